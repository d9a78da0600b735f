"""Says what is wrong where the grammar stopped, in words, and mends the line if it can."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from houserule.diagnostics import NO_STATEMENT, Diagnostic, Source, Span
from houserule.names import closest, fold, listed
from houserule.syntax.errors.member_slips import MEMBER_SLIPS
from houserule.syntax.errors.slips import CURSOR, EXAMPLES, SLIPS, Slip
from houserule.syntax.grammar import keywords
from houserule.syntax.layout import MEMBER_HEAD, Line
from houserule.syntax.words import INFIX

# The patterns of slips look this far each way, so that a huge line costs no more than a long one.
_REACH = 300
_NEXT_WORD = re.compile(r'\w{1,60}|"[^"]{0,60}"|[<>=]=|\S|')
_OPERATORS = {*"+-*/<>.[(", "<=", ">=", "DICE", "d", *(INFIX - {"else", "for", "where"})}
_RARE = ("internal", "private", "cumulative")
_PREFIXES = re.compile(r"(?:(?:replace|private|internal|default)\s+)*(\w*)")
_SPACED_VALUE = re.compile(r"\w+ *: *([^\W\d]+(?: +[^\W\d]+){1,2})\Z")
_DESCRIPTIONS = {
    "NAME": "a name",
    "NUMBER": "a number",
    "ORDINAL": "a place in order, such as `2nd`",
    "PATH": "a path in quotes",
    "BUNDLED": "a ruleset's name",
    '"': "a text in quotes",
    "_NL": "the end of the line",
}


@dataclass(frozen=True)
class Finding:
    diagnostic: Diagnostic
    # The line as it was surely meant, if that is known.
    mended: Line | None = None
    # Whether nothing is known but what the grammar expected.
    vague: bool = False


@dataclass(frozen=True)
class Scene:
    """A line that could not be read from index `at` on, where `expected` could have come."""

    source: Source
    line: Line
    at: int
    expected: set[str]
    # Whether the line stands directly under the head of a member's block.
    in_member: bool
    # Where the grammar would stop in another line put in this one's place; None if nowhere.
    stops: Callable[[Line], int | None]

    @property
    def word(self) -> str:
        found = _NEXT_WORD.match(self.line.text, self.at)
        return found[0] if found else ""

    def span(self, start: int, end: int) -> Span:
        return Span(self.source, self.line.offset(start), self.line.offset(end))

    def mend(self, start: int, end: int, text: str, *moves: tuple[int, int, int]) -> Line | None:
        """The line with this change, if the grammar then gets past it."""
        mended = self.line.edited(start, end, text, *moves)
        stop = self.stops(mended)
        passed = max(start + len(text), self.at + len(text) - (end - start))
        return mended if stop is None or stop >= passed + (end <= self.at) else None


def diagnose(scene: Scene) -> Finding:
    start = max(0, scene.at - _REACH)
    before, after = scene.line.text[start : scene.at], scene.line.text[scene.at :]
    view = "…" * bool(start) + before.replace(CURSOR, " ") + CURSOR
    view += after[:_REACH].replace(CURSOR, " ") + "…" * (len(after) > _REACH)
    if finding := _spaced_name(scene):
        return finding
    for slip in (*MEMBER_SLIPS, *SLIPS) if scene.in_member else SLIPS:
        fits = slip.expecting is None or slip.expecting in scene.expected
        found = fits and re.search(slip.pattern, view)
        if found and (finding := _known(scene, slip, found, scene.at - view.index(CURSOR))):
            return finding
    return _wrong_word(scene) or _missing_word(scene) or _unexpected(scene)


def missing_colon(source: Source, line: Line) -> Diagnostic:
    span = Span(source, line.end, line.end)
    return Diagnostic("a colon is missing at the end of this line", span, "add `:`", fix=":")


def _spaced_name(scene: Scene) -> Finding | None:
    """A member's name, or the value of its entry, that is written as several words."""
    text = scene.line.text
    head = MEMBER_HEAD.match(text) if scene.line.kind else None
    if head and head.start("name") <= scene.at < head.end("name") and head["name"][0] not in '"“':
        (start, end), words = head.span("name"), head["name"]
        is_plain = re.fullmatch(r"[^\W\d][\w -]*", words) and words.islower()
        fix = fold(words) if is_plain else f'"{words}"'
    elif scene.in_member and (entry := _SPACED_VALUE.match(text)) and "_NL" in scene.expected:
        (start, end), fix = entry.span(1), fold(entry[1])
    else:
        return None
    message = "a name is one word" + ", unless it is in quotes" * fix.startswith('"')
    found = Diagnostic(message, scene.span(start, end), f"write `{fix}`", fix=fix)
    return Finding(found, scene.line.edited(start, end, fix))


def _known(scene: Scene, slip: Slip, found: re.Match[str], shift: int) -> Finding | None:
    groups = ["", *((group or "").replace(CURSOR, "") for group in found.groups())]
    start, end = (index + shift - (index + shift > scene.at) for index in found.span(1))
    mended = fix = None
    if slip.fix is not None:
        fix = _spaced(scene.line.text, start, end, slip.fix.format(*groups))
        moves = _moves(scene.line.text, start, end, slip.fix, groups)
        if slip.sure and (mended := scene.mend(start, end, fix, *moves)) is None:
            # A slip that is told by its whole shape still stands, with another mistake inside it.
            if end - start < len(scene.line.text):
                return None
            fix = None
    span = scene.span(start, end)
    # A fix is for the source, so it cannot be built from text that was itself mended.
    if slip.partial or span.text != scene.line.text[start:end]:
        fix = None
    cure = slip.cure.format(*groups)
    return Finding(Diagnostic(slip.message.format(*groups), span, cure, fix=fix), mended)


def _moves(
    text: str, start: int, end: int, fix: str, groups: list[str]
) -> Iterator[tuple[int, int, int]]:
    """Where the pieces that a fix copies come from, so that the checker can point at them."""
    for found in re.finditer(r"\{(\d)\}", fix):
        piece = groups[int(found[1])]
        at_start = text.startswith(piece, start)
        if piece and (old := start if at_start else text.rfind(piece, start, end)) >= 0:
            yield start + len(fix[: found.start()].format(*groups)), old, len(piece)


def _spaced(text: str, start: int, end: int, fix: str) -> str:
    """`fix` without the spaces at its ends that the line has already."""
    fix = fix.lstrip(" ") if text[start - 1 : start] == " " else fix
    return fix.rstrip(" ") if text[end : end + 1] == " " else fix


def _wanted(scene: Scene) -> list[str]:
    """The keywords and signs that could come next, apart from those that carry a value on."""
    expected = scene.expected - _OPERATORS if "*" in scene.expected else scene.expected
    return sorted(expected & {*keywords().values()})


def _wrong_word(scene: Scene) -> Finding | None:
    """A keyword in capitals, misspelt, or in the place of another."""
    word, start = scene.word, scene.at
    end = start + len(word)
    options = [each for each in sorted(scene.expected) if each.isalpha() and each.islower()]
    if word.lower() in options:
        guesses, message = [word.lower()], "keywords are written in small letters"
    elif word.isalpha() and word not in keywords().values() and (near := closest(word, options)):
        guesses, message = [near], f"`{word}` is not a keyword that can stand here"
    elif word in keywords().values() and start and "yes" not in scene.expected:
        guesses = [each for each in _wanted(scene) if each not in ("secretly", ",")]
        guesses = [each for each in guesses if _reads(scene, start, end, each)]
        message = f"`{word}` cannot stand here"
    else:
        return None
    if len(guesses) != 1:
        return None
    fix = _spaced(scene.line.text, start, end, f" {guesses[0]} " if start else guesses[0])
    if guesses[0] == ":" or word.isalpha():
        fix = guesses[0]
    if (mended := scene.mend(start, end, fix)) is None:
        return None
    cure = f"did you mean `{guesses[0]}`?"
    return Finding(Diagnostic(message, scene.span(start, end), cure, fix=fix), mended)


def _missing_word(scene: Scene) -> Finding | None:
    """One keyword or sign, without which the line would be whole."""
    at = len(scene.line.text[: scene.at].rstrip())
    guesses = [each for each in _wanted(scene) if at and _reads(scene, at, at, each)]
    # A field's `in` is too rare to guess at, and in a call a comma is likelier than a colon.
    guesses = [each for each in guesses if each != "in" or "for " in scene.line.text]
    guesses = [","] if "," in guesses else guesses
    if len(guesses) != 1 or "yes" in scene.expected:
        return None
    if re.search(rf"\s{re.escape(guesses[0])}$", scene.line.text[:at]) and guesses[0].isalpha():
        # The keyword is there, but was taken for the name or value that should come before it.
        span = scene.span(at - len(guesses[0]), at)
        return Finding(
            Diagnostic(f"something is missing before `{guesses[0]}`", span, "add a name or a value")
        )
    fix = guesses[0] if guesses[0] in ":," else f" {guesses[0]}"
    if at == scene.at and scene.word[:1].isalnum():
        fix += " "
    mended = scene.line.edited(at, at, fix)
    if fix == ":" and not scene.word:
        return Finding(missing_colon(scene.source, scene.line), mended)
    what = {":": "a colon", ",": "a comma"}.get(guesses[0], f"`{guesses[0]}`")
    where = f"before `{scene.word}`" if scene.word else "at the end of this line"
    cure = f"add `{guesses[0]}`"
    return Finding(
        Diagnostic(f"{what} is missing {where}", scene.span(at, at), cure, fix=fix), mended
    )


def _reads(scene: Scene, start: int, end: int, word: str) -> bool:
    return scene.stops(scene.line.edited(start, end, f" {word} ")) is None


def _unexpected(scene: Scene) -> Finding:
    word, expected = scene.word, scene.expected
    span = scene.span(scene.at, scene.at + len(word))
    if not scene.at and (expected & {"let", "setting"}):
        if "let" in expected:
            what, common = "statement", "set add subtract let roll do ask say require if for"
        else:
            what, common = "declaration", "rule event entity table setting define extends"
        cure = f"start with {listed(f'`{each}`' for each in common.split())}, or `#` for a comment"
        message, code = f"a {what} cannot start with `{word}`", NO_STATEMENT * ("let" in expected)
        return Finding(Diagnostic(message, span, cure, code=code), vague=True)
    if "yes" in expected:
        wanted = "a value"
    elif "list" in expected:
        wanted = "a type"
    elif "let" in expected:
        wanted = "a statement"
    else:
        signs = [f"`{each}`" for each in _wanted(scene) if each not in ('"', *_RARE)]
        wanted = listed(
            [*signs, *(_DESCRIPTIONS[each] for each in _DESCRIPTIONS if each in expected)]
        )
    keyword = _PREFIXES.match(scene.line.text)
    example = EXAMPLES.get(keyword[1] if keyword else "")
    if word:
        message = f"`{word}` cannot stand here"
        cure = f"expected {wanted}" if wanted else "put an operator such as `and` before it"
    else:
        message, cure = "this stops too soon", f"expected {wanted} next"
    cure += f", as in `{example}`" if example and not expected & {")", "]", "}"} else ""
    return Finding(Diagnostic(message, span, cure), vague=True)
