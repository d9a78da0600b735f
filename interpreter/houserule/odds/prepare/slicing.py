"""Copies a program's functions without the statements and the fields that do not matter."""

from collections.abc import Iterator
from dataclasses import replace

from houserule.ir import build, code, walk
from houserule.ir.program import Event, Function, Prompt, Track
from houserule.ir.rewrite import Rewriter
from houserule.ir.types import TEXT, Entity, Record, Shape, has_name, innermost, present
from houserule.odds.prepare.relevance import Relevance


class Slice(Rewriter):
    """`functions` has each that the scenario can start."""

    def __init__(self, relevance: Relevance) -> None:
        super().__init__()
        self._needed = relevance
        # Those whose results an `as` takes.
        self._watched: set[Event | Prompt] = set()
        whole = relevance.functions
        bodies = {owner: self.block(function.body) for owner, function in whole.items()}
        self.functions = {
            owner: replace(function, body=bodies[owner], result=self._result(function))
            for owner, function in whole.items()
        }

    def value(self, node: code.Expression) -> code.Expression:
        needed = self._needed
        match node:
            case code.Build(Shape() as shape, values):
                given = zip(shape.fields.values(), values, strict=True)
                kept = (each if field in needed else build.none(node.span) for field, each in given)
                node = replace(node, values=tuple(kept))
            case code.With(_, changes):
                node = replace(node, changes=tuple(each for each in changes if each[0] in needed))
            case code.Let(bindings):
                node = replace(node, bindings=tuple(each for each in bindings if each[0] in needed))
        return super().value(node)

    def statement(self, node: code.Statement) -> Iterator[code.Statement]:
        needed = self._needed
        kept = self._kept(node) if node in needed else None
        worked_out = walk.expressions(kept) if kept else ()
        for check in needed.checks.get(node, ()):
            if not any(part is check for value in worked_out for part in walk.parts(value)):
                place = build.local("_", check.type, check.span)
                yield code.Set(place, self.value(check), span=node.span)
        if kept:
            yield from super().statement(kept)

    def _result(self, function: Function) -> code.Expression:
        is_watched = function.owner in self._watched
        return self.value(function.result) if is_watched else build.none(function.owner.span)

    def _kept(self, node: code.Statement) -> code.Statement:
        needed = self._needed
        match node:
            case code.Roll():
                return replace(node, by=None)
            case code.Do(started, values, result) | code.Ask(started, values, result):
                given = tuple(
                    value if field.variable in needed else build.none(node.span)
                    for field, value in zip(started.fields.values(), values, strict=True)
                )
                result = result if result in needed else None
                if result:
                    self._watched.add(started)
                return replace(node, values=given, result=result, secret=False)
            case code.If(branches):
                return replace(node, branches=tuple(each for each in branches if each in needed))
            case code.Require(_, text):
                is_joined = isinstance(text, code.Apply) and text.operation == "text"
                parts = map(self._words, walk.operands(text) if is_joined else [text])
                return replace(node, text=build.apply("text", TEXT, *parts))
        return node

    def _words(self, part: code.Expression) -> code.Expression:
        """A part of a refusal's text, unless showing it would make more of the state matter."""
        if isinstance(shape := present(part.type), Record | Entity) and has_name(shape):
            part = build.field_of(part, shape.fields["name"])
        is_shown = not isinstance(innermost(part.type), Record) and self._is_at_hand(part)
        return part if is_shown else build.constant("…", TEXT, part.span)

    def _is_at_hand(self, part: code.Expression) -> bool:
        needed = self._needed
        match part:
            case code.FieldOf(owner, field):
                is_fixed = isinstance(present(owner.type), Entity) and field not in needed.written
                return (is_fixed or field in needed) and self._is_at_hand(owner)
            case code.Read(Track() as track):
                return track in needed or track not in needed.written
            case code.Read(what):
                return what in needed or not isinstance(what, code.Variable)
        return isinstance(part, code.Constant)
