"""Hover, definitions, the outline, colours and formatting."""

import random
from pathlib import Path

import pytest

RULE = "rule mine on stroke:\n    "
# Every file here has a broken declaration in it.
HEAD = 'extends "base"\nrule broken on (:\n    stop\n'


@pytest.fixture
def hover(editor, file):
    def hover(text):
        at = editor.type(file, HEAD + text)
        found = editor.ask("hover", editor.lsp.HoverParams(editor.document(file), at))
        return found and found.contents.value

    return hover


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        (RULE + 'say "😀{who.na¦ps}"', "naps: number"),
        (RULE + "let xs = [who]\n    say x¦s", "xs: list of cat"),
        (RULE + "do str¦oke(who)", "event stroke:\n    who: cat\n    gently: flag"),
        (RULE + "add 1 to who.naps until str¦oke", "event stroke:\n    who: cat"),
        ("## How often?\nquestion of¦ten = times(stroke)", "How often?"),
        (RULE + "ask fl¦ee(who)", "prompt flee(who: cat)"),
        (RULE + "set who.toy to red_¦dot", "| red dot  | 3 "),
        ("set li¦ves to 3", "setting lives: number = 3\n```\n\nHow many a cat starts with."),
        ("## Twice.\ndefine dou¦ble(n: number) = n * 2", "(n: number): number\n```\n\nTwice."),
        ("amend table luck:\n    | roll | text |\n    | 7 | fi¦ne |", "Chance on 2d6: 16.7%"),
        ("table t on d20:\n    | roll | text |\n    | 1¦-7 | a |\n    | 8+ | b |", "1d20: 35%"),
        (RULE + "say who.mo¦od", r"Shown by the \*tail\*, \<b\>always\</b\>."),
    ],
)
def test_hover_tells_the_type_the_text_and_the_chance(hover, text, wanted):
    assert wanted in hover(text)


def test_there_is_no_hover_on_nothing(hover):
    assert hover("# no¦thing") is None


@pytest.mark.parametrize(
    ("text", "name", "line"),
    [
        (HEAD + RULE + "say who.mo¦od", "base.house", "mood: mood = calm"),
        (HEAD + RULE + "set who.mood to cr¦oss", "base.house", "cross"),
        (HEAD + RULE + "set who.toy to ba¦ll", "base.house", "| ball     | 1           |"),
        (HEAD + "replace rule pu¦rr on feed: stop", "base.house", "purr on stroke:"),
        (HEAD + "remove rule bl¦ink", "base.house", "blink on stroke:"),
        (HEAD + "amend entity c¦at:\n    age: number = 1", "base.house", "cat:"),
        ('extends "ba¦se"', "base.house", "## How many a cat starts with."),
        ("extends srd-5e\ntrack t: list of crea¦ture = []", "creatures.house", "creature:"),
    ],
)
def test_a_definition_is_found_in_its_base(editor, file, text, name, line):
    from pygls.uris import to_fs_path

    at = editor.type(file, text)
    found = editor.ask("definition", editor.lsp.DefinitionParams(editor.document(file), at))
    path, start = Path(to_fs_path(found.uri)), found.range.start
    assert path.name == name
    assert path.read_text("utf-8").split("\n")[start.line][start.character :] == line


def test_the_outline_has_every_declaration_and_its_parts(editor, file):
    editor.type(file, HEAD + "enum size: big, small\nreplace rule purr after feed:\n    stop\n")
    found = editor.ask("document_symbol", editor.lsp.DocumentSymbolParams(editor.document(file)))
    assert [(each.name, each.detail) for each in found] == [
        ("broken", "rule"),
        ("size", "enum"),
        ("purr", "replace rule after feed"),
    ]
    assert [each.name for each in found[1].children] == ["big", "small"]
    assert (found[2].range.start.line, found[2].range.end.line) == (4, 5)


def test_a_name_is_coloured_by_its_meaning(editor, file):
    text = HEAD + RULE + 'if "😀" is "" and who.mood is calm: do feed'
    editor.type(file, text)
    asked = editor.lsp.SemanticTokensParams(editor.document(file))
    data, found, line, column = editor.ask("semantic_tokens_full", asked).data, {}, 0, 0
    legend = editor.capabilities.semantic_tokens_provider.legend.token_types
    for down, across, length, kind, _ in zip(*[iter(data)] * 5, strict=True):
        line, column = line + down, across + (0 if down else column)
        units = text.split("\n")[line].encode("utf-16-le")[2 * column : 2 * (column + length)]
        found[units.decode("utf-16-le")] = legend[kind]
    wanted = {"😀": "string", "mood": "property", "calm": "enumMember", "feed": "event"}
    assert found.items() >= {**wanted, "do": "keyword"}.items()


def formatted(editor, file, text):
    editor.type(file, text)
    lsp = editor.lsp
    asked = lsp.DocumentFormattingParams(editor.document(file), lsp.FormattingOptions(4, True))
    return list(editor.ask("formatting", asked))


def test_formatting_keeps_the_line_ends_and_the_byte_order_mark(editor, file):
    [edit] = formatted(editor, file, "\ufeffentity  cat :\r\n\tnaps:number\r\n")
    assert edit.new_text == "entity cat:\r\n    naps: number\r\n"
    assert str(edit.range) == "0:1-2:0"


@pytest.mark.parametrize("text", ["event feed\n", "entity  cat (:\n"])
def test_a_neat_or_a_broken_file_is_left_alone(editor, file, text):
    assert formatted(editor, file, text) == []


def test_every_request_is_answered_however_the_file_is_cut_up(editor, file):
    whole = (Path(__file__).parents[1] / "syntax" / "everything.house").read_text("utf-8")
    rng, lsp, document = random.Random(1), editor.lsp, editor.document(file)
    for _ in range(12):
        cut = rng.randrange(len(whole))
        junk = rng.choice(["", "(", '"', "\x00", "\t|", "😀."])
        at = editor.type(file, whole[:cut] + junk + "¦" + whole[cut + rng.choice([0, 30, 9999]) :])
        assert not any("fault in houserule" in each.message for each in editor.problems(file))
        for place in at, lsp.Position(9999, 9999):
            editor.ask("completion", lsp.CompletionParams(document, place))
            editor.ask("hover", lsp.HoverParams(document, place))
            editor.ask("definition", lsp.DefinitionParams(document, place))
        assert editor.ask("document_symbol", lsp.DocumentSymbolParams(document)) is not None
        assert editor.ask("semantic_tokens_full", lsp.SemanticTokensParams(document)).data
