"""What an editor is told of a name or a row: its type, its `##` text and its chance."""

import re
from dataclasses import dataclass
from fractions import Fraction

from houserule import dice
from houserule.checker.context import Context
from houserule.diagnostics import Span, printable
from houserule.errors import Invalid
from houserule.handouts.wording import percent
from houserule.ir.code import Variable
from houserule.ir.program import (
    Computed,
    Define,
    Event,
    Field,
    Kind,
    Member,
    Prompt,
    Question,
    Rule,
    Setting,
    Situation,
    Table,
    Track,
)
from houserule.ir.types import MISTAKE, Enum, Shape, Type, innermost, written
from houserule.linker.layers import Layer
from houserule.linker.linker import kind_of
from houserule.lsp.meanings import Meaning, Rows, Written
from houserule.runtime import world

_MARKUP = re.compile(r"(`[^`\n]+`(?!`))|([][\\`*_<>&#|~!])")


@dataclass(frozen=True)
class Description:
    """`code` is in the rule language, and each paragraph is plain words."""

    code: str
    paragraphs: tuple[str, ...]

    def plain(self) -> str:
        return printable("\n\n".join(filter(None, (self.code, *self.paragraphs))))

    def markdown(self) -> str:
        """An author's words stay words: only `code` in backticks is formatted."""
        fence = "`" * max(3, self.code.count("`") + 1)
        words = (
            _MARKUP.sub(lambda found: found[1] or f"\\{found[2]}", each) for each in self.paragraphs
        )
        return printable("\n\n".join(filter(None, (f"{fence}house\n{self.code}\n{fence}", *words))))


def describe(meaning: Meaning, checked: Context) -> Description:
    match meaning:
        case Layer(about):
            return Description(f"extends {about.name}", (about.title, about.description))
        case Rows(table):
            return Description(signature(meaning), (_chance(meaning, checked), table.doc))
        case Variable():
            return Description(signature(meaning), ())
        case Member():
            parts = checked.member_entries[meaning].parts.values()
            lines = [f"    {part.node.span.text}" for part in parts]
            head = signature(meaning) + ":" * bool(lines)
            return Description("\n".join([head, *lines]), (meaning.doc,))
        case Kind(type=type, computed=computed):
            entries = {**getattr(type, "fields", {}), **computed}
            lines = [f"    {signature(each)}" for each in entries.values()]
            return Description("\n".join([f"{signature(meaning)}:", *lines]), (meaning.doc,))
        case Event(view=Shape(fields=fields)) | Shape(fields=fields):
            lines = [f"    {signature(field)}" for field in fields.values()]
            head = signature(meaning) + ":" * bool(lines)
            return Description("\n".join([head, *lines]), (meaning.doc,))
    return Description(signature(meaning), (meaning.doc,))


def signature(meaning: Meaning) -> str:
    """One line, much as a rule file would declare it."""
    match meaning:
        case Layer(about):
            return about.title
        case Rows(table, rows):
            if table.key == "name":
                return rows[0].span.text
            return f"{table.name}[{', '.join(row.key for row in rows)}]"
        case Variable() | Field():
            return f"{meaning.name}{_typed(meaning.type)}"
        case Setting() | Track():
            value = meaning.value.span.text
            return f"{kind_of(meaning)} {meaning.name}{_typed(meaning.type)} = {value}"
        case Question(name):
            return f"question {name}: {written(meaning.value.type)}"
        case Situation(name):
            return f"situation {name}{_parameters(meaning.parameters)}"
        case Computed(name):
            return f"{name}{_typed(meaning.type)}"
        case Define(name):
            return f"define {name}{_parameters(meaning.parameters)}{_typed(meaning.value.type)}"
        case Prompt(name):
            return f"prompt {name}{_parameters(meaning.parameters)}"
        case Enum(name):
            return f"enum {name}: {', '.join(meaning.values)}"
        case Event(name, kind=kind):
            lead = {"internal": "internal event", "threshold": "threshold"}
            return f"{lead.get(kind, 'event')} {name}"
        case Table(name, row=row):
            of = f" of {row.name}" if row.name != name else ""
            key = f"on {meaning.dice or '…'}" if meaning.key == "dice" else f"by {meaning.key}"
            return f"table {name}{of} {key}"
        case Rule() | Member() | Kind() | Written():
            return first_line(meaning.span)
    return f"{kind_of(meaning)} {meaning.name}"


def first_line(span: Span) -> str:
    """The line that a name is declared on."""
    line = span.source.line(span.line).text.strip()
    return line.removeprefix("replace ").removeprefix("amend ").rstrip(":(")


def _typed(type: Type) -> str:
    return "" if innermost(type) == MISTAKE else f": {written(type)}"


def _parameters(shape: Shape) -> str:
    return f"({', '.join(map(signature, shape.fields.values()))})" if shape.fields else ""


def _chance(written: Rows, checked: Context) -> str:
    """Of a roll with nothing added. Empty without dice, or if their odds are past the limits."""
    table = written.table
    if table.dice is None:
        return ""
    try:
        weights = dice.distribution(table.dice, checked.limits).weights
    except Invalid:
        return ""
    rows = world.Table(table, table.rows)
    hits = sum(weight for total, weight in weights.items() if rows.row(total) in written.rows)
    return f"Chance on {table.dice}: {percent(Fraction(hits, sum(weights.values())))}"
