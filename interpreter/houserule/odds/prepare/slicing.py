"""Copies a program's events and prompts without the statements that do not matter."""

from collections.abc import Iterator
from copy import copy
from dataclasses import replace
from typing import Any

from houserule.diagnostics import Span
from houserule.graphs import components
from houserule.ir import code, effects, walk
from houserule.ir.program import Event, Program, Prompt
from houserule.ir.types import NONE
from houserule.odds.prepare.relevance import Relevance, shape_of


def blank(span: Span) -> code.Expression:
    """Stands for a value that nothing will read."""
    return code.Constant(None, type=NONE, span=span)


class Slice:
    """`program` has the copies. They share their fields and variables with the originals."""

    def __init__(self, whole: Program, relevance: Relevance) -> None:
        self._relevance = relevance
        self.copies: dict[Any, Any] = {owner: copy(owner) for owner in relevance.reachable}
        # The copies whose results an `as` takes.
        self.watched: set[Event | Prompt] = set()
        for owner in self.copies.values():
            if isinstance(owner, Event):
                self._event(owner)
            else:
                self._prompt(owner)
        events = {each.name: each for each in self.copies.values() if isinstance(each, Event)}
        prompts = {each.name: each for each in self.copies.values() if isinstance(each, Prompt)}
        self.program = replace(whole, events=events, prompts=prompts)

    def chancy(self) -> set[Event | Prompt]:
        """The copies that can roll, themselves or through what they start."""
        found: set[Event | Prompt] = set()
        for ring in components(self.copies.values(), effects.raises):
            if any(_rolls(owner) or found.intersection(effects.raises(owner)) for owner in ring):
                found.update(ring)
        return found

    def _event(self, event: Event) -> None:
        needed = self._relevance
        event.blows = {
            name: replace(blow, body=self._block(blow.body))
            for name, blow in event.blows.items()
            if blow in needed
        }
        event.rules = [
            replace(rule, body=self._block(rule.body)) for rule in event.rules if rule in needed
        ]
        kept = {
            threshold: replace(threshold, event=self.copies[threshold.event])
            for threshold in event.thresholds
            if threshold in needed
        }
        for threshold in kept.values():
            threshold.unless = [kept[other] for other in threshold.unless]
        event.thresholds = list(kept.values())

    def _prompt(self, prompt: Prompt) -> None:
        def words(value: code.Expression | None) -> code.Expression:
            return value if value and self._relevance.risks(value) else blank(prompt.span)

        prompt.to, prompt.text = words(prompt.to), words(prompt.text)
        prompt.options = tuple(
            replace(option, text=words(option.text), body=self._block(option.body))
            for option in prompt.options
        )
        if prompt.answer:
            prompt.answer = replace(prompt.answer, body=self._block(prompt.answer.body))

    def _block(self, block: code.Block) -> code.Block:
        return tuple(each for statement in block for each in self._statement(statement))

    def _statement(self, node: code.Statement) -> Iterator[code.Statement]:
        needed = self._relevance
        kept = self._kept(node) if node in needed else None
        worked_out = walk.expressions(kept) if kept else ()
        for check in needed.checks.get(node, ()):
            if not any(part is check for value in worked_out for part in walk.parts(value)):
                spare = code.Variable("_", check.type, check.span)
                place = code.Read(spare, type=check.type, span=check.span)
                yield code.Set(place, check, span=node.span)
        if kept:
            yield kept

    def _kept(self, node: code.Statement) -> code.Statement:
        needed = self._relevance
        match node:
            case code.Roll():
                return replace(node, by=None)
            case code.Do(started, values, result) | code.Ask(started, values, result):
                given = tuple(
                    value if field.variable in needed else blank(node.span)
                    for field, value in zip(shape_of(started).fields.values(), values, strict=True)
                )
                result = result if result in needed else None
                if result:
                    self.watched.add(self.copies[started])
                return type(node)(self.copies[started], given, result, False, span=node.span)
            case code.If(branches):
                kept = (replace(b, body=self._block(b.body)) for b in branches if b in needed)
                return replace(node, branches=tuple(kept))
            case code.For() | code.Repeat():
                return replace(node, body=self._block(node.body))
        return node


def _rolls(owner: Event | Prompt) -> bool:
    bodies = effects.bodies(owner)
    return any(isinstance(each, code.Roll) for body in bodies for each in walk.statements(body))
