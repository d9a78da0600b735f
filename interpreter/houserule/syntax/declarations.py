"""Parse trees of declarations and statements, as AST nodes.

A statement or declaration that holds a mistake becomes a `BrokenStatement` or a `Broken`.
"""

import re
import unicodedata
from collections.abc import Callable
from typing import Any, TypeVar, cast

from houserule.diagnostics import Diagnostic, Span
from houserule.errors import Invalid
from houserule.syntax import nodes
from houserule.syntax.columns import parse_column
from houserule.syntax.expressions import Expressions
from houserule.syntax.grammar import Part, pattern
from houserule.syntax.layout import MOST_MISTAKES, Layout, Line
from houserule.syntax.rows import is_separator, split_row
from houserule.syntax.words import KINDS, any_of

_T = TypeVar("_T")

_HEAD = re.compile(
    rf"(?:(?:replace|amend|remove|internal|default)\s+)*({any_of(KINDS | {'extends'})})?\s*",
    re.IGNORECASE,
)
_LOCAL = re.compile(r"^(?:let|roll|var|const|local)\s+|\bas\s+(?=\w+$)|^(?=\w+\s*:?=)", re.I)
_ROLLS = {"=": "total", "each": "each", "on": "on", "among": "among"}


class Declarations(Expressions):
    """`unread` holds the lines that the grammar was given stand-ins for, by their start."""

    def __init__(self, layout: Layout, unread: dict[int, Line]) -> None:
        super().__init__(layout.source, layout.limits)
        self._docs = layout.docs
        self._diagnostics = layout.diagnostics
        self._unread = unread
        self._spoilt = False

    def read(self, file: Part, lines: list[Line]) -> list[nodes.Declaration]:
        """What one declaration's lines declare: one thing, or with `extends` one for each base."""
        part = file.children[0]
        if part.kind == "extends":
            return [self._base(base.children[0]) for base in part.children]
        declaration = self._attempt(self._declaration, part)
        if declaration is None or self._spoilt or self._unread:
            return [self.broken(lines)]
        return [declaration]

    def broken(self, lines: list[Line]) -> nodes.Broken:
        head = lines[0]
        found = cast(re.Match[str], _HEAD.match(head.text))
        kind = found[1] and found[1].lower()
        name = self._name_at(head, found.end()) if kind and kind != "extends" else None
        if kind is None and (guess := re.match(r"\w+\s+(?=\w)", head.text)):
            name = self._name_at(head, guess.end())
        return nodes.Broken(kind, name, span=Span(self.source, head.start, lines[-1].end))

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

    def _each(self, build: Callable[[Part], _T], parts: list[Part]) -> tuple[_T, ...]:
        """Parts that a declaration cannot do without. A mistake in one does not hide the next."""
        built = [self._attempt(build, part) for part in parts]
        self._spoilt |= any(each is None for each in built)
        return tuple(each for each in built if each is not None)

    def _where(self, part: Part) -> dict[str, Any]:
        return {"span": self.span(part), "doc": self._docs.get(part.start, "")}

    def _base(self, word: Part) -> nodes.Extends:
        return nodes.Extends(word.words[0].strip('"'), word.kind == "PATH", span=self.span(word))

    def _declaration(self, part: Part) -> nodes.Declaration:
        if part.kind == "language":
            return nodes.Language(self.number(part.children[0]), span=self.span(part))
        is_value = part.kind in ("setting", "track", "define", "question")
        name = (self.new_value if is_value else self.name)(part.children[0])
        words: list[Any] = part.words
        where = self._where(part)
        named = {**where, "replaces": words[0] == "replace"}
        match part.kind, part.children[1:]:
            case "setting", [type_, value]:
                return nodes.Setting(name, self.type(type_), self.expression(value), **named)
            case "track", [type_, value]:
                first, internal = self.expression(value), "internal" in words
                return nodes.Track(name, self.type(type_), first, internal, **named)
            case "enum", values:
                return nodes.Enum(name, tuple(map(self.name, values)), **named)
            case "fields", fields if "event" in words:
                internal = "internal" in words
                return nodes.Event(name, self._each(self._field, fields), internal, **named)
            case "fields", fields:
                kind = nodes.Record if "record" in words else nodes.Entity
                return kind(name, self._each(self._field, fields), **named)
            case "define", [parameters, value]:
                taken = self._parameters(parameters)
                return nodes.Define(name, taken, self.expression(value), **named)
            case "rule", [event, hints, when, body]:
                ahead_of, behind = self._hinted(hints, "ahead_of"), self._hinted(hints, "behind")
                return nodes.Rule(
                    name,
                    words[words.index("rule") + 1],
                    self.name(event),
                    ahead_of[0] if ahead_of else None,
                    behind[0] if behind else None,
                    self.clause(when),
                    self._block([body]),
                    ahead_of[1:],
                    behind[1:],
                    **named,
                )
            case "blow", [event, *body]:
                default = "default" in words
                return nodes.Blow(name, self.name(event), default, self._block(body), **named)
            case "threshold", [event, crossing, unless, when]:
                value, level = map(self.expression, crossing.children)
                return nodes.Threshold(
                    name,
                    self.name(event),
                    value,
                    crossing.words[0],
                    level,
                    tuple(map(self.name, unless.children)) if unless else (),
                    self.clause(when),
                    **named,
                )
            case "table", [record, key, grid]:
                dice = self.clause(key) if key.children else None
                keyed: Any = "dice" if key.children else key.words[1]
                rows = self._grid(grid)
                return nodes.Table(name, self._named_in(record), keyed, dice, rows, **named)
            case "prompt", [parameters, to, text, *replies]:
                answers = replies[0].kind == "answer"
                return nodes.Prompt(
                    name,
                    self._parameters(parameters),
                    self.clause(to),
                    self.expression(text),
                    () if answers else self._each(self._option, replies),
                    self._answer(replies[0]) if answers else None,
                    **named,
                )
            case "question", [value]:
                return nodes.Question(name, self.expression(value), **named)
            case "section", [title, *topics]:
                told = tuple(map(self.name, topics))
                return nodes.Section(name, self.expression(title), told, **named)
            case "set_default", [value]:
                return nodes.SetDefault(name, self.expression(value), **where)
            case "amend_fields", fields:
                return nodes.AmendFields(words[1], name, self._each(self._field, fields), **where)
            case "amend_enum", values:
                return nodes.AmendEnum(name, tuple(map(self.name, values)), **where)
            case "amend_table", [grid]:
                return nodes.AmendTable(name, self._grid(grid), **where)
            case "amend_prompt", changes:
                options = [each for each in changes if each.kind == "option"]
                removed = tuple(self.name(each) for each in changes if each.kind != "option")
                return nodes.AmendPrompt(name, self._each(self._option, options), removed, **where)
            case "remove", _:
                return nodes.Remove(words[1], name, **where)
        raise AssertionError(part.kind)

    def _named_in(self, clause: Part | None) -> nodes.Name | None:
        return None if clause is None else self.name(clause.children[0])

    def _hinted(self, hints: Part | None, kind: str) -> tuple[nodes.Name, ...]:
        given = [hint for hint in hints.children if hint.kind == kind] if hints else []
        return tuple(self.name(rule) for hint in given for rule in hint.children)

    def _parameters(self, part: Part | None) -> tuple[nodes.Field, ...]:
        return self._each(self._field, part.children) if part else ()

    def _field(self, part: Part) -> nodes.Field:
        name, type_, choices, default = part.children
        is_field = part.kind == "field"
        return nodes.Field(
            self.name(name) if is_field else self.new_value(name),
            self.type(type_),
            self.clause(choices),
            self.clause(default),
            "internal" in part.words,
            "replace" in part.words,
            **self._where(part),
        )

    def _option(self, part: Part) -> nodes.Option:
        name, text, when, *body = part.children
        return nodes.Option(
            self.name(name),
            self.expression(text),
            self.clause(when),
            self._block(body),
            "default" in part.words,
            "replace" in part.words,
            **self._where(part),
        )

    def _answer(self, part: Part) -> nodes.Answer:
        name, type_, allowed, default, *body = part.children
        low = high = choices = None
        if allowed is not None and allowed.kind == "bounds":
            low, high = map(self.expression, allowed.children)
        else:
            choices = self.clause(allowed)
        return nodes.Answer(
            self.new_value(name),
            self.type(type_),
            low,
            high,
            choices,
            self.clause(default),
            self._block(body),
            **self._where(part),
        )

    def _grid(self, part: Part) -> nodes.Grid | nodes.GridFile:
        if part.kind == "grid_file":
            path = part.children[0]
            return nodes.GridFile(path.words[0].strip('"'), span=self.span(path))
        header, *rows = (
            nodes.Row(split_row(self.span(row)), span=self.span(row)) for row in part.children
        )
        if not header.cells or is_separator(header.cells):
            cure = "start with a row of headings, such as `| roll | effect |`"
            raise Invalid("this table has no headings", header.span, cure)
        columns = []
        for index, cell in enumerate(header.cells):
            try:
                columns.append(parse_column(cell, self.limits, key=index == 0))
            except Invalid as mistake:
                self._diagnostics += mistake.diagnostics
                self._spoilt = True
                if len(self._diagnostics) > MOST_MISTAKES:
                    break
        kept = (
            row
            for row in rows
            if any(cell.text for cell in row.cells) and not is_separator(row.cells)
        )
        span = Span(self.source, header.span.start, part.end)
        return nodes.Grid(tuple(columns), tuple(kept), span=span)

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
