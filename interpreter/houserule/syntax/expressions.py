"""Parse trees of expressions and types, as AST nodes. Past a limit comes Invalid."""

import re
import unicodedata
from typing import Literal, cast

from houserule.diagnostics import Source, Span
from houserule.errors import Invalid
from houserule.limits import Limits
from houserule.syntax import nodes
from houserule.syntax.grammar import Part, pattern
from houserule.syntax.layout import NAME_A_PART
from houserule.syntax.words import RESERVED

_CONSTANTS = {"yes": True, "no": False, "none": None}
_ESCAPE = re.compile(r"\\.|\{\{|\}\}")
_ESCAPED = {"n": "\n", "t": "\t", '"': '"', "'": "'", "\\": "\\", "{": "{", "}": "}"}


class Expressions:
    def __init__(self, source: Source, limits: Limits) -> None:
        self.source = source
        self.limits = limits

    def span(self, part: Part) -> Span:
        return Span(self.source, part.start, part.end)

    def name(self, part: Part) -> nodes.Name:
        word = part.children[0].words[0] if part.children else part.words[0]
        return nodes.Name(unicodedata.normalize("NFC", word), span=self.span(part))

    def new_value(self, part: Part) -> nodes.Name:
        """The name of a value that expressions will look up, which must not read as another."""
        name = self.name(part)
        if name.text in RESERVED:
            meaning = "is a word of the language"
        elif name.text[0] in "dD" and pattern("DICE").fullmatch(name.text):
            meaning = "means dice"
        else:
            return name
        raise Invalid(
            f"`{name.text}` {meaning}, so it cannot be used as a name",
            name.span,
            "choose another name",
        )

    def number(self, part: Part) -> int:
        digits = part.words[0].rstrip("stndrh").lstrip("0") or "0"
        # Python refuses to read an integer of thousands of digits.
        if len(digits) > 4000 or int(digits) > self.limits.number:
            words = self.limits.passed("number", "this number is too large")
            raise Invalid(words, self.span(part), "write a smaller one")
        return int(digits)

    def type(self, part: Part, depth: int = 0) -> nodes.Type:
        part = self._inside(part, depth)
        if part.kind == "NAME":
            return self.name(part)
        inner = self.type(part.children[0], depth + 1)
        if part.kind == "list_of":
            return nodes.ListOf(inner, span=self.span(part))
        return nodes.OrNone(inner, span=self.span(part))

    def clause(self, part: Part | None, depth: int = 0) -> nodes.Expression | None:
        """The expression of an optional clause such as `when …`."""
        return None if part is None else self.expression(part.children[0], depth)

    def arguments(self, part: Part | None, depth: int = 0) -> tuple[nodes.Argument, ...]:
        arguments = []
        for argument in part.children if part else ():
            *label, value = argument.children
            name = self.name(label[0]) if label else None
            span = self.span(argument)
            arguments.append(nodes.Argument(name, self.expression(value, depth), span=span))
        return tuple(arguments)

    def order(self, part: Part | None, depth: int = 0) -> tuple[nodes.SortKey, ...]:
        return tuple(
            nodes.SortKey(
                cast(Literal["lowest", "highest"], key.words[0]),
                self.expression(key.children[0], depth),
                span=self.span(key),
            )
            for key in (part.children if part else ())
        )

    def moments(self, part: Part | None) -> tuple[nodes.Moment, ...]:
        moments = []
        for moment in part.children if part else ():
            *ordinal, event, arguments = moment.children
            count = self.clause(ordinal[0] if ordinal else None)
            given = self.arguments(arguments)
            moments.append(nodes.Moment(self.name(event), given, count, span=self.span(moment)))
        return tuple(moments)

    def expression(self, part: Part, depth: int = 0) -> nodes.Expression:
        part = self._inside(part, depth)
        span, depth, inner = self.span(part), depth + 1, self.expression
        match part.kind, part.children:
            case "NAME", _:
                return self.name(part)
            case "NUMBER" | "ORDINAL", _:
                return nodes.Constant(self.number(part), span=span)
            case "constant", _:
                return nodes.Constant(_CONSTANTS[part.words[0]], span=span)
            case "DICE", _:
                return nodes.Dice(part.words[0], span=span)
            case "counted_dice", [count, dice]:
                if dice.words[0][0].isdigit():
                    cure = "write the count once: `(n)d6` or `2d6`"
                    raise Invalid("these dice have two counts", span, cure)
                return nodes.Dice(dice.words[0], inner(count, depth), span=span)
            case "sided_dice", [count, sides]:
                return nodes.Dice("d", inner(count, depth), inner(sides, depth), span=span)
            case "times", [function, event, where]:
                self._check_takes_where(function, where, "times")
                return nodes.Times(self.name(event), inner(where.children[0], depth), span=span)
            case "total", [function, owner, name, where]:
                self._check_takes_where(function, where, "total")
                whole = Span(self.source, owner.start, name.end)
                summed = nodes.FieldOf(inner(owner, depth), self.name(name), span=whole)
                return nodes.Total(summed, inner(where.children[0], depth), span=span)
            case "text", _:
                return self._text(part, depth)
            case "this", _:
                return nodes.This(span=span)
            case "every", [entity]:
                return nodes.Every(self.name(entity), span=span)
            case "list", items:
                return nodes.List(tuple([inner(item, depth) for item in items]), span=span)
            case "comprehension", [item, variable, source, where, order]:
                return nodes.Comprehension(
                    inner(item, depth),
                    self.new_value(variable),
                    inner(source, depth),
                    self.clause(where, depth),
                    self.order(order, depth),
                    span=span,
                )
            case "field_of", [owner, name]:
                return nodes.FieldOf(inner(owner, depth), self.name(name), span=span)
            case "entry_of", [member, name, holder]:
                held_by = inner(holder, depth)
                return nodes.EntryOf(inner(member, depth), self.name(name), held_by, span=span)
            case "item_of", [owner, index]:
                return nodes.ItemOf(inner(owner, depth), inner(index, depth), span=span)
            case "call", [name, arguments]:
                return nodes.Call(self.name(name), self.arguments(arguments, depth), span=span)
            case "with", [record, arguments]:
                return nodes.With(inner(record, depth), self.arguments(arguments, depth), span=span)
            case "unary", [operand]:
                sign = cast(Literal["-", "not"], part.words[0])
                return nodes.Unary(sign, inner(operand, depth), span=span)
            case "binary", [left, right]:
                operator = cast(nodes.Operator, " ".join(part.words))
                return nodes.Binary(operator, inner(left, depth), inner(right, depth), span=span)
            case "conditional", [then, condition, otherwise]:
                return nodes.Conditional(
                    inner(then, depth), inner(condition, depth), inner(otherwise, depth), span=span
                )
        raise AssertionError(part.kind)

    def _check_takes_where(self, function: Part, where: Part, expected: str) -> None:
        if (name := function.words[0]) == expected:
            return
        cure = {
            "times": "write `times(event where condition)`, or add up a field with `total`",
            "total": "write `total(event.field where condition)`, or count with `times`",
        }.get(name, "pick from a list with `[x for x in xs where …]`")
        raise Invalid("`where` cannot stand here", self.span(where), cure)

    def _inside(self, part: Part, depth: int) -> Part:
        """A part without the round brackets around it."""
        if depth > self.limits.expression_depth:
            raise too_deep(self.span(part), self.limits)
        while part.kind == "group":
            part = part.children[0]
        return part

    def _text(self, part: Part, depth: int) -> nodes.Text:
        pieces = [
            self._wording(piece) if piece.kind == "WORDING" else self.expression(piece, depth)
            for piece in part.children
        ]
        if sum(len(piece) for piece in pieces if isinstance(piece, str)) > self.limits.text:
            words = self.limits.passed("text", "this text is too long")
            raise Invalid(words, self.span(part), "shorten it")
        return nodes.Text(tuple(pieces), span=self.span(part))

    def _wording(self, part: Part) -> str:
        def resolve(found: re.Match[str]) -> str:
            if found[0][1] not in _ESCAPED:
                raise Invalid(
                    f"`{found[0]}` has no meaning in a text",
                    Span(self.source, part.start + found.start(), part.start + found.end()),
                    'write `\\\\` for a backslash, `\\"` for a quote or `\\n` for a new line',
                )
            return _ESCAPED[found[0][1]]

        return _ESCAPE.sub(resolve, part.words[0])


def too_deep(span: Span, limits: Limits) -> Invalid:
    words = limits.passed("expression_depth", "this expression nests too deeply")
    return Invalid(words, span, NAME_A_PART)
