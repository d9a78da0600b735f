import subprocess
import sys

from houserule.columns import bar, columns
from houserule.diagnostics import Diagnostic, Source, Span

FAMILY = "👨\u200d👩\u200d👧\u200d👦"


def test_cells_are_aligned_as_a_terminal_draws_them():
    rows = [("火", "1", "a"), (FAMILY, "100", ""), ("e\u0301", "", "[red]b\n\x1b"), ("", "", "")]
    assert columns(rows, right=[1]) == [
        "火    1  a",
        f"{FAMILY}  100",
        "e\u0301        [red]b \\x1b",
        "",
    ]


def test_no_cell_is_wrapped_or_cut(monkeypatch):
    monkeypatch.setenv("COLUMNS", "20")
    monkeypatch.setenv("TERM", "dumb")
    monkeypatch.setenv("FORCE_COLOR", "1")
    assert columns([("a " * 200, "b")]) == ["a " * 200 + "  b"]


def test_the_least_chance_has_a_bar():
    assert [bar(0), bar(1e-9), bar(2.5)] == ["", "▏", "██▌"]


def test_carets_stand_under_what_follows_an_emoji():
    source = Source("a", f"{FAMILY} x")
    told = str(Diagnostic("no", Span(source, len(FAMILY) + 1, len(FAMILY) + 2)))
    assert told.endswith("\n  |    ^")


def test_a_command_that_prints_no_table_does_not_import_rich():
    code = """if True:
        import sys
        from houserule.cli.main import main
        for words in "run giving-quarter alley-fight", "dice 2d6", "check srd-5e":
            assert main(words.split()) == 0
        sys.exit("rich" in sys.modules)
    """
    assert subprocess.run([sys.executable, "-c", code], capture_output=True).returncode == 0
