"""Kinds, members and steps, as the code behind an editor sees them."""

from types import SimpleNamespace

import pytest

from houserule.diagnostics import Source
from houserule.lsp.analysis import analyse
from houserule.lsp.completion import complete
from houserule.lsp.descriptions import describe
from houserule.lsp.meanings import Meanings
from houserule.syntax.tokens import classify

BASE = """\
entity cat:
    tricks: list of trick = []
    private grudge: number = 0
event pounce:
    who: cat
step aim on pounce
## What a cat has learnt.
kind trick or knack(who: cat) in who.tricks:
    ## In treats.
    cost: number = 1
    reach(who): number = 0
## All four feet.
trick high_jump:
    cost: 3
    on pounce.aim(who):
        say "Up."
"""


@pytest.fixture
def at(tmp_path):
    """A variant of the base, with a cursor at `¦`."""
    (tmp_path / "base.house").write_text(BASE)
    file = (tmp_path / "mine.house").resolve()

    def at(text):
        before, after = f'extends "base"\n{text}\n'.split("¦")

        def view(text=before + after, blank=None):
            return analyse(file, {file: text}, blank).view(file)

        return SimpleNamespace(offset=len(before), text=before + after, view=view)

    return at


@pytest.mark.parametrize(
    ("text", "wanted", "line"),
    [
        ("tr¦ick nap", "kind trick or knack(who: cat) in who.tricks:\n    name: text", 8),
        ("kn¦ack nap", "What a cat has learnt.", 8),
        ("amend trick high¦_jump:\n    cost: 4", "trick high_jump:\n    cost: 4\n\nAll four", 13),
        ("trick nap:\n    co¦st: 2", "cost: number\n\nIn treats.", 10),
        ("trick nap:\n    rea¦ch: 2", "reach: number", 11),
        ("define d(c: cat) = high_¦jump in c.tricks", "All four feet.", 13),
        ("trick nap:\n    on pounce.a¦im(who):\n        stop", "step aim on pounce", 6),
    ],
)
def test_hover_and_definition(at, text, wanted, line):
    cursor = at(text)
    meanings = Meanings(view := cursor.view())
    assert wanted in describe(meanings.at(cursor.offset)[1], view.checked).plain()
    found = meanings.definition(cursor.offset)
    assert (found.source.name.endswith("base.house"), found.line) == (True, line)


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("tr¦", "trick"),
        ("amend ¦", "trick"),
        ("amend trick ¦", "high_jump"),
        ("remove trick ¦", "high_jump"),
        ("trick nap:\n    ¦", "cost"),
        ("trick nap:\n    cost: 1\n    ¦", "after"),
        ("trick nap:\n    on ¦", "pounce"),
        ("trick nap:\n    on pounce.¦", "aim"),
        ("rule r on pounce.¦", "aim"),
        ("trick nap:\n    reach: who.¦", "tricks"),
        ("trick nap:\n    on pounce(who):\n        add ¦ to who.tricks", "high_jump"),
    ],
)
def test_completion(at, text, wanted):
    cursor = at(text)
    offers = [e.text for e in complete(Source("", cursor.text), cursor.offset, cursor.view)[1]]
    assert (wanted in offers, "grudge" in offers) == (True, False), offers


def test_the_outline_has_a_members_parts(editor, file):
    editor.type(file, BASE)
    found = editor.ask("document_symbol", editor.lsp.DocumentSymbolParams(editor.document(file)))
    assert [each.detail for each in found[-3:]] == ["step on pounce", "kind", "trick"]
    assert [each.name for each in found[-1].children] == ["cost", "on pounce.aim"]


def test_the_outline_has_a_broken_member_once(editor, file):
    editor.type(file, BASE + "trick nap:\n    define a = 1\n    define b = 2\n    cost: (\n")
    found = editor.ask("document_symbol", editor.lsp.DocumentSymbolParams(editor.document(file)))
    assert [each.name for each in found[-2:]] == ["high_jump", "nap"]


def test_colours():
    kinds = {span.text: kind for span, kind in classify(Source("", BASE))}
    words = ["private", "grudge", "step", "kind", "trick", "high_jump", "cost", "on"]
    wanted = [
        "keyword",
        "field",
        "keyword",
        "keyword",
        "keyword",
        "declaration",
        "field",
        "keyword",
    ]
    assert [kinds[word] for word in words] == wanted
