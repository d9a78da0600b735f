"""Semantic colours: each word by its place in the line, and each name by what it means."""

from lsprotocol import types as lsp

from houserule.ir.code import Variable
from houserule.ir.program import (
    Blow,
    Define,
    Event,
    Field,
    Option,
    Prompt,
    Question,
    Rule,
    Setting,
    Situation,
    Table,
    Track,
)
from houserule.ir.types import Entity, Enum, Record
from houserule.lsp.analysis import View
from houserule.lsp.meanings import Meaning, Meanings, Rows
from houserule.lsp.positions import Ruler
from houserule.syntax.tokens import Kind, classify

_BY_PLACE: dict[Kind, str] = {
    "keyword": "keyword", "declaration": "function", "type": "type", "field": "property",
    "name": "variable", "constant": "enumMember", "number": "number", "dice": "number",
    "text": "string", "escape": "operator", "operator": "operator", "heading": "property",
    "comment": "comment", "doc": "comment",
}  # fmt: skip
_BY_MEANING: dict[type, str] = {
    Field: "property", Setting: "variable", Track: "variable", Variable: "variable",
    Question: "function", Situation: "function",
    Define: "function", Prompt: "function", Rule: "function", Event: "event", Enum: "enum",
    Record: "struct", Table: "struct", Entity: "class", Blow: "enumMember", Option: "enumMember",
    Rows: "enumMember",
}  # fmt: skip
_NAMES = ("declaration", "type", "name")
_TYPES = sorted({*_BY_PLACE.values(), *_BY_MEANING.values()})

LEGEND = lsp.SemanticTokensLegend(_TYPES, ["documentation"])


def colours(view: View, ruler: Ruler) -> lsp.SemanticTokens:
    meanings = dict([*Meanings(view).each()][::-1])
    data: list[int] = []
    last = lsp.Position(0, 0)
    for span, kind in classify(view.source):
        colour = (kind in _NAMES and _colour(meanings.get(span))) or _BY_PLACE.get(kind)
        if not colour:
            continue
        place = ruler.range(span)
        start, down = place.start, place.start.line - last.line
        across = start.character - (0 if down else last.character)
        length = place.end.character - start.character
        data += [down, across, length, _TYPES.index(colour), int(kind == "doc")]
        last = start
    return lsp.SemanticTokens(data)


def _colour(meaning: Meaning | None) -> str | None:
    match meaning:
        case Variable(name, Enum(values=values), span) if values.get(name) == span:
            return "enumMember"
    return _BY_MEANING.get(type(meaning))
