"""Runs every example in the manual, each page from top to bottom in an empty folder of its own.

A fence's language says what is asked of it:

    house             a whole ruleset, which checks
    house mistaken    one that does not
    house fragment    declarations that parse
    yaml json jsonl   data that parses
    console           `$ ` commands and their output, where `…` stands for anything
    python, pycon     code that runs, and a session; a page has one namespace
    sh text csv …     only shown

`title="name"` also saves the block, in the folder that the last `cd` led to. With `append` it is
added to the end of that file.
"""

import doctest
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
import yaml
from markdown_it import MarkdownIt

from houserule.diagnostics import Source
from houserule.errors import CheckFailed
from houserule.linker.files import ruleset_of
from houserule.loader import load
from houserule.syntax.parser import parse

ROOT = Path(__file__).resolve().parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
MARKDOWN = MarkdownIt("commonmark").enable("table")
ONLY_SHOWN = {"sh", "text", "csv", "tsv", "markdown", "toml", "lua", "elisp", "js"}
# A command may fail only where the page shows it failing, and not behind a `…`.
SHOWN_FAILING = re.compile("error|fail|refused|would change", re.IGNORECASE)

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))


@dataclass
class Reader:
    """Someone who types in all that a page shows."""

    namespace: dict = field(default_factory=lambda: {"__name__": "__main__"})
    # Rules are checked when they could first be used, as the files that they name may follow them.
    unchecked: dict[Path, tuple[str, bool]] = field(default_factory=dict)

    def follow(self, page):
        if page.name == "README.md":
            # Its first command is typed in a clone.
            shutil.copytree(ROOT / "rulesets/example", "rulesets/example")
        for token in MARKDOWN.parse(page.read_text("utf-8")):
            if token.type in ("fence", "code_block"):
                self.take(f"{page.name}:{token.map[0] + 1}", token.info, token.content)
        self.check_rules()

    def take(self, place, info, text):
        language, *marks = shlex.split(info) or [""]
        title = next((mark[6:] for mark in marks if mark.startswith("title=")), None)
        marks = {mark for mark in marks if not mark.startswith("title=")}
        assert marks <= {"fragment", "mistaken", "append"}, f"{place}: unknown marks {marks}"
        if title:
            self.save(Path(title), text, "append" in marks)
        match language:
            case "house" if "fragment" in marks:
                mistakes = parse(Source(place, text))[1]
                assert not mistakes, "\n".join(map(str, mistakes))
            case "house":
                # Not a .house file, which would change the rules that a scenario beside it takes.
                file = Path(title) if title else self.save(Path(f".{place}"), text, False)
                self.unchecked[file] = place, "mistaken" in marks
            case "yaml":
                yaml.compose(text)
            case "json":
                json.loads(text)
            case "jsonl":
                for line in text.splitlines():
                    json.loads(line)
            case "console":
                self.check_rules()
                self.type_commands(place, text)
            case "python":
                self.check_rules()
                exec(compile(text, place, "exec"), self.namespace)
            case "pycon":
                self.check_rules()
                self.type_python(place, text)
            case _:
                assert language in ONLY_SHOWN, f"{place}: unknown fence language `{language}`"

    def save(self, file, text, append):
        if file in self.unchecked:
            self.check_rules()
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(f"{file.read_text('utf-8')}\n{text}" if append else text, "utf-8")
        return file

    def check_rules(self):
        while self.unchecked:
            file, (place, mistaken) = self.unchecked.popitem()
            try:
                load(ruleset_of(file.resolve()))
            except CheckFailed as error:
                assert mistaken, f"{place}: these rules have mistakes\n{error}"
            else:
                assert not mistaken, f"{place}: these rules have no mistake"

    def type_commands(self, place, text):
        before, *commands = re.split(r"^\$ ((?:.*\\\n)*.*)\n", text, flags=re.MULTILINE)
        assert commands and not before, f"{place}: a console block begins with `$ `"
        for command, shown in zip(commands[::2], commands[1::2], strict=True):
            if folder := re.fullmatch(r"cd (\S+)", command):
                os.chdir(folder[1])
                continue
            status, printed = run(command)
            told = f"{place}: $ {command}\n--- the page shows\n{shown}--- it printed\n{printed}"
            assert matches(shown, printed), told
            assert status == 0 or SHOWN_FAILING.search(shown), f"{told}--- and failed"

    def type_python(self, place, text):
        session = doctest.DocTestParser().get_doctest(text, {}, place, place, 0)
        session.globs, report = self.namespace, []
        runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS)
        failed, tried = runner.run(session, out=report.append, clear_globs=False)
        assert tried and not failed, f"{place}: {''.join(report)}"


def run(command):
    """The exit status, and both streams in the order that a terminal would show them."""
    if not shutil.which("sh"):
        pytest.skip("the manual's commands are written for a POSIX shell")
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    done = subprocess.run(
        ["sh", "-c", command],
        env={**os.environ, "PATH": path, "PYTHONUNBUFFERED": "1", "COLUMNS": "100"},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        timeout=120,
    )
    return done.returncode, done.stdout


def matches(shown, printed):
    """A line of only `…` stands for any lines, and `…` within a line for any part of it."""
    pattern = "".join(
        r"(?:.*\n)*?" if line.strip() == "…" else ".*".join(map(re.escape, line.split("…"))) + "\n"
        for line in lines_of(shown)
    )
    return re.fullmatch(pattern, "".join(f"{line}\n" for line in lines_of(printed))) is not None


def lines_of(text):
    return [line.rstrip() for line in text.rstrip().splitlines()]


def anchors(page):
    """The names that GitHub gives a page's headings."""
    tokens, found = MARKDOWN.parse(page.read_text("utf-8")), []
    for opening, heading in pairwise(tokens):
        if opening.type == "heading_open":
            words = "".join(child.content for child in heading.children).lower()
            found.append(re.sub(r"[^\w\- ]", "", words).replace(" ", "-"))
    repeats = [found[:index].count(name) for index, name in enumerate(found)]
    return {f"{name}-{n}" if n else name for name, n in zip(found, repeats, strict=True)}


def broken_links(page):
    for token in MARKDOWN.parse(page.read_text("utf-8")):
        for child in token.children or ():
            address = child.attrs.get("href") or child.attrs.get("src")
            if not address or (link := urlsplit(address)).scheme:
                continue
            target = page.parent / unquote(link.path) if link.path else page
            if not target.exists() or (
                link.fragment
                and target.suffix == ".md"
                and unquote(link.fragment) not in anchors(target)
            ):
                yield address


@pytest.fixture
def follow(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Reader().follow


def _marked(page):
    """The examples that play whole fights take long."""
    is_slow = re.search("srd-encounters|srd-2024", page.read_text("utf-8"))
    marks = [pytest.mark.slow] if is_slow else []
    return pytest.param(page, id=str(page.relative_to(ROOT)), marks=marks)


@pytest.mark.parametrize("page", [_marked(each) for each in PAGES])
def test_every_example_does_what_the_page_shows(page, follow):
    follow(page)


@each_page
def test_every_link_leads_somewhere(page):
    assert list(broken_links(page)) == []


@pytest.mark.parametrize(
    ("example", "complaint"),
    [
        ("```rust\nfn main() {}\n```", "unknown fence language"),
        ("```\nhouserule list\n```", "unknown fence language"),
        ("```house fragmnet\nevent e\n```", "unknown marks"),
        ("```house\nrule r on nothing:\n    stop\n```", "have mistakes"),
        ("```house mistaken\nevent e\n```", "have no mistake"),
        ("```house fragment\nrule r on e\n```", "error"),
        ("```console\n$ echo one\ntwo\n```", "it printed"),
        ("```console\n$ printf 'one\\ntwo\\n'\none\n```", "it printed"),
        ("```console\n$ echo one; exit 1\n…\n```", "and failed"),
        ("```pycon\n>>> 1 + 1\n3\n```", "Expected"),
    ],
)
def test_a_wrong_example_is_caught(example, complaint, follow, tmp_path):
    (page := tmp_path / "page.md").write_text(f"{example}\n", "utf-8")
    with pytest.raises(AssertionError, match=complaint):
        follow(page)


def test_a_missing_page_or_heading_is_caught(tmp_path):
    (page := tmp_path / "page.md").write_text("# A `b`\n[x](#a-b) [y](#c) [z](gone.md)\n", "utf-8")
    assert list(broken_links(page)) == ["#c", "gone.md"]
