"""What could be typed at a cursor: the grammar gives the keywords, and the checker the names."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, Literal

from houserule import bundled
from houserule.checker.calls import FUNCTIONS
from houserule.checker.context import Blank
from houserule.diagnostics import Source, Span
from houserule.ir.code import Variable
from houserule.ir.program import Define, Event, Field, Prompt, Setting, Situation, Table, Track
from houserule.ir.types import FLAG, Enum, OrNone, Record, present
from houserule.linker.linker import Entry, kind_of
from houserule.lsp.analysis import View
from houserule.lsp.cursor import BLANK, Cursor, read_cursor
from houserule.lsp.descriptions import first_line, signature
from houserule.lsp.meanings import Meaning, Meanings, Rows
from houserule.names import fold
from houserule.syntax import nodes

# As the protocol names them. The workbench completes too, and does not load its library.
Kind = Literal[
    "Class", "Constant", "Enum", "EnumMember", "Event", "Field", "Function", "Keyword", "Method",
    "Module", "Reference", "Struct", "TypeParameter", "Value", "Variable",
]  # fmt: skip
# Checks the file as it would be with that text.
Trial = Callable[[str, Blank], View | None]

_TYPES = ("number", "flag", "text", "dice")
_CHANGE = re.compile(r"(?:(replace|amend|remove)(?: +default)? +(\w+)|set) +")
_HINT = re.compile(r"(?:replace +)?(rule|threshold) +(\w+) +\w+ +(\w+)\b.*\b(?:of|behind|unless) +")
_TRIGGER = re.compile(r"\A(?:replace +|private +)?(?:rule +\w+ +)?(?:before|on|after) +\Z")
_OPENING = re.compile(r"(?:(?:replace|amend|remove) +)?")
_STEP = re.compile(r"\b(?:before|on|after) +(\w+)\.\Z")
_AMENDED_PROMPT = re.compile(r"amend +prompt +(\w+)")
_KINDS: dict[type, Kind] = {
    Field: "Field", Variable: "Variable", Setting: "Constant", Track: "Variable",
    Define: "Function", Situation: "Function",
    Event: "Event", Prompt: "Method", Enum: "Enum",
    Record: "Struct", Table: "Struct", Rows: "Value",
}  # fmt: skip


@dataclass(frozen=True)
class Offer:
    text: str
    kind: Kind
    detail: str = ""
    doc: str = ""


_FUNCTIONS = [Offer(name, "Function", usage) for name, usage in FUNCTIONS.items()]


def complete(source: Source, offset: int, trial: Trial) -> tuple[Span, list[Offer]]:
    """The word that an offer would take the place of, and the offers, likeliest first."""
    line = source.line(source.position(offset)[0])
    letters = re.compile(r"[\w-]*" if line.text.startswith("extends") else r"\w*")
    before, after = source.text[line.start : offset], source.text[offset : line.end]
    back, on = (len(letters.findall(text)[0]) for text in (before[::-1], after))
    word = Span(source, offset - back, offset + on)
    cursor = None if word.text[:1].isdigit() else read_cursor(source.text, word.start, word.end)
    offers: dict[str, Offer] = {}
    for offer in _offers(cursor, trial) if cursor else ():
        offers.setdefault(offer.text, offer)
    return word, list(offers.values())


def _offers(cursor: Cursor, trial: Trial) -> Iterator[Offer]:
    if "BUNDLED" in cursor.expected:
        yield from (Offer(name, "Module") for name in bundled.rulesets())
    blank = Blank(BLANK)
    opens_line = _OPENING.fullmatch(cursor.before) and {"rule", "table"} & cursor.expected
    if (cursor.in_row or opens_line or "NAME" in cursor.expected) and (
        view := trial(cursor.text, blank)
    ):
        for kind in view.checked.program.kinds.values() if opens_line else ():
            if view.checked.kind_entries[kind].is_seen_by(view.layer):
                yield _offer(kind.name, kind, "Keyword")
        for entry in _declared(cursor, view):
            yield Offer(entry.node.name.text, "Reference", first_line(entry.span), entry.node.doc)
        yield from _names(cursor, view, blank)
        if _TRIGGER.search(cursor.before) and view.checked.program.entities:
            yield from (Offer(name, "Event", "built in") for name in ("enter", "leave"))
        if blank.members and not {"list", "held"} & cursor.expected:
            return
    keywords = sorted(each for each in cursor.expected if each.isalpha() and each.islower())
    yield from (Offer(each, "Keyword") for each in keywords)


def _names(cursor: Cursor, view: View, blank: Blank) -> Iterator[Offer]:
    meanings = Meanings(view)
    if "list" in cursor.expected or (cursor.in_row and blank.members):
        yield from (Offer(name, "TypeParameter") for name in _TYPES)
    yield from (_offer(name, thing) for name, thing in blank.members.items())
    if blank.members:
        is_call = "this" in cursor.expected and f"{BLANK}(" in cursor.text
        yield from _FUNCTIONS if is_call else ()
        return
    for name, thing in blank.words.items():
        text = name if cursor.in_row or isinstance(thing, Variable) else _row_word(name)
        kind: Kind | None = "EnumMember" if isinstance(thing, Variable) else None
        yield _offer(text, meanings.of(thing, name), kind)
    if blank.expected and present(blank.expected) == FLAG and cursor.in_row:
        yield from (Offer(word, "Keyword") for word in ("yes", "no"))
    if isinstance(blank.expected, OrNone):
        yield Offer("none", "Keyword")
    if "this" not in cursor.expected:
        return
    yield from (_offer(name, meanings.of(thing, name)) for name, thing in blank.values.items())
    records = view.checked.program.records
    yield from (_offer(name, records[name]) for name in view.checked.visible(view.layer, records))
    yield from _FUNCTIONS


def _offer(text: str, meaning: Meaning, kind: Kind | None = None) -> Offer:
    kind = kind or _KINDS.get(type(meaning), "Class")
    return Offer(text, kind, signature(meaning), getattr(meaning, "doc", ""))


def _row_word(key: str) -> str:
    """A row's key as a bare word, or else as a text."""
    return fold(key) if fold(key).isidentifier() else '"' + re.sub(r'(["{\\])', r"\\\1", key) + '"'


def _declared(cursor: Cursor, view: View) -> list[Entry[Any]]:
    """What this line could replace, amend, remove, set, or be ordered against."""
    linked = view.checked.linked
    entries = list(linked.entries.values())
    if step := _STEP.search(cursor.before):
        kind = "step"
        entries = [each for each in linked.each(nodes.Step) if each.node.event.text == step[1]]
    elif hint := _HINT.fullmatch(cursor.before):
        kind, name, event = hint.groups()
        entries = [
            entry
            for entry in entries
            if isinstance(entry.node, nodes.Rule | nodes.Threshold)
            and entry.node.event.text == event
            and entry.node.name.text != name
        ]
    elif (change := _CHANGE.fullmatch(cursor.before)) is None:
        return []
    else:
        kind = change[2] or "setting"
        if kind == "option" and (prompt := _AMENDED_PROMPT.match(cursor.head)):
            amended = linked.entries.get(("prompt", prompt[1]))
            entries = list(amended.parts.values()) if amended else []
        elif not cursor.head.startswith(cursor.before + BLANK):
            return []
        entries = [entry for entry in entries if entry.layer is not view.layer]
    return [
        entry
        for entry in entries
        if kind_of(entry.node) == kind
        and entry.is_seen_by(view.layer)
        and "@" not in entry.node.name.text
    ]
