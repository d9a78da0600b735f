"""Parse trees of statements, as AST nodes. One that holds a mistake becomes a `BrokenStatement`."""

import re
import unicodedata
from collections.abc import Callable
from typing import Any, TypeVar, cast

from houserule.diagnostics import Diagnostic, Span
from houserule.errors import Invalid
from houserule.syntax import nodes
from houserule.syntax.expressions import Expressions
from houserule.syntax.grammar import Part, pattern
from houserule.syntax.layout import Layout, Line

_T = TypeVar("_T")

_LOCAL = re.compile(r"^(?:let|roll|var|const|local)\s+|\bas\s+(?=\w+$)|^(?=\w+\s*:?=)", re.I)
_ROLLS = {"=": "total", "each": "each", "on": "on", "among": "among"}


class Statements(Expressions):
    """`unread` holds the lines that the grammar was given stand-ins for, by their start."""

    def __init__(self, layout: Layout, unread: dict[int, Line]) -> None:
        super().__init__(layout.source, layout.limits)
        self._diagnostics = layout.diagnostics
        self._unread = unread

    def _name_at(self, line: Line, index: int) -> nodes.Name | None:
        found = pattern("NAME").match(line.text, index)
        if found is None:
            return None
        span = Span(self.source, line.offset(found.start()), line.offset(found.end()))
        return nodes.Name(unicodedata.normalize("NFC", found[0]), span=span)

    def _attempt(self, build: Callable[[Part], _T], part: Part) -> _T | None:
        try:
            return build(part)
        except Invalid as mistake:
            self._diagnostics += mistake.diagnostics
        except RecursionError:
            # Only where a host has raised the limits beyond what Python can follow.
            cure = "split it up, or lower the limits on expression depth and nested blocks"
            self._diagnostics.append(Diagnostic("this nests too deeply", self.span(part), cure))
        return None

    def _block(self, blocks: list[Part], depth: int = 0) -> nodes.Block:
        """The statements of a block, if there is one."""
        statements = []
        for part in blocks[0].children if blocks else ():
            heads = part.children if part.kind == "if" else [part]
            unread = [self._unread.pop(head.start) for head in heads if head.start in self._unread]
            statement = self._attempt(lambda each: self._statement(each, depth), part)
            if statement is None or unread:
                statement = nodes.BrokenStatement(self._locals(part, unread), span=self.span(part))
            statements.append(statement)
        return tuple(statements)

    def _locals(self, part: Part, unread: list[Line]) -> tuple[nodes.Name, ...]:
        span = self.span(part)
        line = unread[0] if unread else Line(span.start, span.end, span.text)
        found = _LOCAL.search(line.text[:1000])
        name = found and self._name_at(line, found.end())
        return (name,) if name else ()

    def _statement(self, part: Part, depth: int) -> nodes.Statement:
        span, secretly = self.span(part), "secretly" in part.words
        if part.kind in ("if", "for", "repeat") and depth >= self.limits.nested_blocks:
            raise Invalid(
                self.limits.passed("nested_blocks", "blocks nest too deeply here"),
                span,
                "move the inner part to a rule on an event of its own",
            )
        match part.kind, part.children:
            case "let", [name, value]:
                return nodes.Let(self.new_value(name), self.expression(value), span=span)
            case "change", [first, second, *until]:
                verb: Any = part.words[0]
                place, value = map(self.expression, (first, second))
                if verb != "set":
                    place, value = value, place
                moments = self.moments(until[0].children[0] if until else None)
                return nodes.Change(verb, place, value, secretly, moments, span=span)
            case "roll", [name, chance, by]:
                source, *plus = chance.children
                return nodes.Roll(
                    self.new_value(name),
                    cast(Any, _ROLLS[chance.words[-1]]),
                    self.expression(source),
                    self.clause(plus[0] if plus else None),
                    self.clause(by),
                    secretly,
                    span=span,
                )
            case "do", [name, arguments, *clauses]:
                ending = {clause.kind: clause.children for clause in clauses}
                at, *_, unless = ending.get("at", (None, None))
                return nodes.Do(
                    self.name(name),
                    self.arguments(arguments),
                    secretly,
                    self.new_value(ending["as"][0]) if "as" in ending else None,
                    "able" in part.words,
                    self.moments(at),
                    self.moments(unless),
                    span=span,
                )
            case "ask", [name, arguments, result]:
                return nodes.Ask(
                    self.name(name),
                    self.arguments(arguments),
                    secretly,
                    result and self.new_value(result.children[0]),
                    span=span,
                )
            case "skip", [moments, *place]:
                names = map(self.name, filter(None, place))
                return nodes.Skip(self.moments(moments), *names, span=span)
            case "say", [text]:
                return nodes.Say(self.expression(text), secretly, span=span)
            case "require", [condition, text]:
                return nodes.Require(self.expression(condition), self.expression(text), span=span)
            case "stop", _:
                return nodes.Stop(span=span)
            case "cancel", _:
                return nodes.Cancel(span=span)
            case "if", branches:
                return nodes.If(tuple([self._branch(each, depth) for each in branches]), span=span)
            case "for", [variable, source, where, order, body]:
                return nodes.For(
                    self.new_value(variable),
                    self.expression(source),
                    self.clause(where),
                    self._block([body], depth + 1),
                    self.order(order),
                    span=span,
                )
            case "repeat", [times, condition, body]:
                return nodes.Repeat(
                    self.expression(times),
                    self.clause(condition),
                    self._block([body], depth + 1),
                    span=span,
                )
        raise AssertionError(part.kind)

    def _branch(self, part: Part, depth: int) -> nodes.Branch:
        condition = None if part.kind == "last_branch" else self.expression(part.children[0])
        body = self._block(part.children[-1:], depth + 1)
        return nodes.Branch(condition, body, span=self.span(part))
