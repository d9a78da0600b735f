import pytest

TYPO = 'track t: text = "😀é" + nmae\ntrack name: text = ""\n'


def places(problems):
    return [(p.range.start.line, p.range.start.character, p.range.end.character) for p in problems]


@pytest.mark.parametrize(
    ("text", "place"),
    [
        (TYPO, (0, 24, 28)),
        ("\ufeff" + TYPO, (0, 25, 29)),
        ("\ufeff# a\n" + TYPO, (1, 24, 28)),
        (("# a\n\n" + TYPO).replace("\n", "\r\n"), (2, 24, 28)),
        ("# a\u2028b\x0cc\n" + TYPO, (1, 24, 28)),
    ],
)
def test_a_mistake_is_on_its_columns_and_goes_when_mended(editor, file, text, place):
    editor.type(file, text)
    assert places(editor.problems(file)) == [place]
    assert "did you mean `name`?" in editor.problems(file)[0].message
    editor.type(file, text.replace("nmae", "name"))
    assert editor.problems(file) == []


def test_an_editor_that_counts_bytes_gets_bytes(start_editor, file):
    from lsprotocol import types as lsp

    general = lsp.GeneralClientCapabilities(position_encodings=["utf-8"])
    editor = start_editor(lsp.ClientCapabilities(general=general))
    editor.type(file, TYPO)
    editor.quit()
    assert places(editor.problems(file)) == [(0, 27, 31)]


def test_a_warning_is_a_warning(editor, file):
    editor.type(file, "setting unread: number = 1\n")
    assert [each.severity for each in editor.problems(file)] == [2]


def test_a_buffer_without_a_file_is_checked(editor):
    editor.type("untitled:Untitled-1", "extends srd-5e\nremove rule nonesuch\n")
    assert places(editor.problems("untitled:Untitled-1")) == [(1, 12, 20)]


def test_a_file_is_checked_with_its_folder_as_the_editor_has_it(editor, write, tmp_path):
    write({"ruleset.yaml": "name: x\nrules: [a.house, ab.house]", "a.house": "", "ab.house": ""})
    a, ab, stray = (tmp_path / f"{name}.house" for name in ("a", "ab", "b"))
    editor.type(a, "track t: number = other\n")
    assert len(editor.problems(a)) == 1
    editor.type(ab, "define other = 1\n")
    assert editor.problems(a) == []
    editor.type(stray, "track t: number = other\n")
    assert len(editor.problems(stray)) == 1
    editor.close(ab)
    editor.until(lambda: editor.problems(a))


def test_a_mistake_in_a_base_shows_there_and_at_extends_until_it_is_dropped(editor, file):
    base = file.with_name("base.house")
    base.write_text("\ntrack t: number = yes\n")
    editor.type(file, 'extends "base"\n')
    assert places(editor.problems(base)) == [(1, 18, 21)]
    [echo] = editor.problems(file)
    assert echo.message.startswith("base.house:2: ")
    assert echo.related_information[0].location.uri == base.as_uri()
    editor.type(file, "")
    assert editor.problems(base) == editor.problems(file) == []


def test_a_mistake_in_a_spreadsheet_shows_there_and_follows_its_unsaved_text(editor, file):
    sheet = file.with_name("rows.csv")
    sheet.write_text("roll,n: number\n1,3\n2,lots\n")
    editor.type(file, 'table t on d2 from "rows.csv"\n')
    assert places(editor.problems(sheet)) == [(2, 2, 6)]
    assert places(editor.problems(file)) == [(0, 6, 7)]
    editor.type(sheet, "roll,n: number\n1,3\n2,4\n")
    assert editor.problems(sheet) == editor.problems(file) == []


def test_a_change_on_disk_is_noticed(editor, file):
    editor.type(file, 'extends "base"\nset lives to 3\n')
    assert editor.problems(file) == []
    file.with_name("base.house").write_text("")
    editor.tell("workspace_did_change_watched_files", editor.lsp.DidChangeWatchedFilesParams([]))
    editor.until(lambda: editor.problems(file))


def test_closing_a_file_clears_its_mistakes(editor, file):
    editor.type(file, TYPO)
    editor.close(file)
    editor.until(lambda: not editor.problems(file))


def test_a_broken_manifest_and_a_wrong_preset_are_shown(editor, write, tmp_path):
    rules, manifest = tmp_path / "a.house", tmp_path / "ruleset.yaml"
    preset = write({"ruleset.yaml": "rules: [a.house", "presets/p.yaml": "tom:\n  naps: many"})
    editor.type(rules, "entity cat:\n    naps: number\n")
    assert editor.problems(manifest)
    assert editor.problems(rules)[0].message.startswith("ruleset.yaml:1: ")
    manifest.write_text("name: x\nrules: [a.house]")
    editor.tell(
        "text_document_did_save", editor.lsp.DidSaveTextDocumentParams(editor.document(rules))
    )
    editor.until(lambda: editor.problems(preset) and not editor.problems(manifest))
    assert editor.problems(preset)[0].range.start.line == 1


@pytest.mark.parametrize(
    ("text", "title", "new"),
    [
        ("track t: number = liv¦s", "Change `livs` to `lives`", "lives"),
        ("remove rule pur¦", "Change `pur` to `purr`", "purr"),
    ],
)
def test_did_you_mean_is_a_quick_fix(editor, file, text, title, new):
    lsp, at = editor.lsp, editor.type(file, f'extends "base"\n{text}\n')
    asked = lsp.CodeActionParams(
        editor.document(file), lsp.Range(at, at), lsp.CodeActionContext([])
    )
    [action] = editor.ask("code_action", asked)
    [edit] = action.edit.changes[file.as_uri()]
    assert (action.title, edit.new_text, edit.range) == (title, new, editor.problems(file)[0].range)


def test_a_mistake_in_a_migration_is_shown(editor, file):
    editor.type(file, 'track t: number = 0\nmigration "m":\n    rule r on migrate: add 1 to nope\n')
    editor.tell(
        "text_document_did_save", editor.lsp.DidSaveTextDocumentParams(editor.document(file))
    )
    editor.until(lambda: any("nope" in each.message for each in editor.problems(file)))
