import gc
import io
import os
import re
import shutil
import tempfile
import textwrap
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace

import pytest
from openpyxl import Workbook

import houserule
from houserule.cli.main import main
from houserule.diagnostics import Source
from houserule.session.session import Session

SHARED = Path(__file__).resolve().parents[2] / "shared"
BROWSER_FIXTURES = {"playwright", "firefox", "site"}


def pytest_configure(config):
    """One empty cache for the run. The workers of `-n` inherit it, and fill it for each other."""
    # As the command does: at Python's rate, half the time of a large ruleset goes on collecting.
    gc.set_threshold(200_000, 20, 20)
    if hasattr(config, "workerinput"):
        return
    scratch = tempfile.TemporaryDirectory(prefix="houserule-")
    config.add_cleanup(scratch.cleanup)
    os.environ["HOUSERULE_CACHE"] = os.path.join(scratch.name, "cache")
    # Without bytecode, each command that a test starts would compile the package again.
    if os.environ.pop("PYTHONDONTWRITEBYTECODE", None):
        os.environ["PYTHONPYCACHEPREFIX"] = os.path.join(scratch.name, "bytecode")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if BROWSER_FIXTURES.intersection(item.fixturenames):
            item.add_marker(pytest.mark.browser)


@pytest.fixture
def symlink():
    """Windows lets only some users make one, and Wine pretends to."""

    def make(link, target):
        with suppress(OSError):
            link.symlink_to(target)
        if not link.is_symlink():
            pytest.skip("symbolic links cannot be made here")

    return make


@pytest.fixture
def shared():
    """The design's examples and other people's files, which stand beside some checkouts."""
    if not SHARED.is_dir():
        pytest.skip("there is no ../shared folder")
    return SHARED


@pytest.fixture
def cli(capsys):
    """Run a command in this process; the result has `status`, `out` and `err`."""

    def run(*words):
        try:
            status = main([str(word) for word in words])
        except SystemExit as stopped:
            status = stopped.code
        out, err = capsys.readouterr()
        return SimpleNamespace(status=status, out=out, err=err)

    return run


@pytest.fixture
def marked():
    """Compare a check with the `# error: words` and `# warning: words` on a file's own lines.

    `check(source)` gives diagnostics. The result is what is missing, and what is surplus.
    """

    def compare(path, check):
        lines, missing, surplus = [], [], []
        for number, line in enumerate(path.read_text(encoding="utf-8").split("\n"), 1):
            # The marks are taken off, since a table row or an open quote would swallow them.
            code, *marks = re.split(r" +# (?=error: |warning: )", line)
            lines.append(code)
            missing += [(number, *mark.split(": ", 1)) for mark in marks]
        for found in check(Source(path.name, "\n".join(lines))):
            said = f"{found.message}; {found.cure}"
            place = found.span.line, found.severity
            mark = next((each for each in missing if each[:2] == place and each[2] in said), None)
            missing.remove(mark) if mark else surplus.append((*place, said))
        return missing, surplus

    return compare


@pytest.fixture
def write(tmp_path):
    """Write files into the test's folder, without their common indentation; gives the last."""

    def write(files):
        for name, text in files.items():
            path = tmp_path / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
        return path

    return write


DUEL = """
setting toughness: number = 10
track noise: number = 0

entity duellist:
    max_wind: number = toughness
    wind: number = max_wind
    scars: list of text = []

event lunge:
    attacker: duellist
    target: duellist

rule land on lunge:
    say "{attacker} lunges at {target}."
    roll force = 2d4 by attacker
    subtract force from target.wind
    add 1 to noise
    ask riposte(who: target)

prompt riposte(who: duellist) to who:
    "Does {who} answer?"
    option wait "Wait"
    option lunge "Lunge back":
        add note to who.scars
        roll luck = d6 by who
        require luck > 1 else "{who} slips."
"""


@pytest.fixture
def duel_text():
    return DUEL


@pytest.fixture
def duel():
    return houserule.load_text(DUEL)


@pytest.fixture
def seated():
    """A session under some rules, in which Ann and Bob have entered."""

    def seat(rules, journal=None, **options):
        session = Session(rules, journal, seed=1, **options)
        for id in "ann", "bob":
            session.send({"event": "enter", "id": id})
        return session

    return seat


@pytest.fixture(scope="session")
def quarter():
    return houserule.load("giving-quarter")


@pytest.fixture
def game(quarter):
    game = quarter.start(seed=1)
    game.send({"event": "enter", "id": "jenny", "from": "cleric"})
    game.send({"event": "enter", "id": "mo", "from": "wizard", "name": "Old Mo"})
    game.send({"event": "enter", "id": "skeleton", "from": "skeleton"})
    game.send({"event": "enter", "id": "big rat", "from": "stirge"})
    return game


@pytest.fixture
def workbook():
    """The bytes of an .xlsx file with a sheet for each keyword."""

    def make(**sheets):
        book = Workbook()
        book.remove(book.active)
        for title, rows in sheets.items():
            sheet = book.create_sheet(title)
            for row in rows:
                sheet.append(row)
        saved = io.BytesIO()
        book.save(saved)
        return saved.getvalue()

    return make


CAST = "cast:\n  ann: {name: Ann}\n  bo: {name: de Bo}\n"


@pytest.fixture
def play(cli, tmp_path, monkeypatch):
    """Run a scenario under `spar.house`. The cast takes lines 1 to 3, and `text` follows."""
    monkeypatch.chdir(tmp_path)
    shutil.copy(Path(__file__).parent / "scenarios" / "spar.house", tmp_path)

    def run(text, *flags, cast=CAST):
        Path("bout.yaml").write_text(cast + textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
        return cli("run", "spar.house", "bout.yaml", "--seed", 1, *flags)

    return run
