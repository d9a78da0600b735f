"""Stat blocks as they are printed: pasted as plain text, or in Markdown, one or many to a page."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import takewhile

from houserule.diagnostics import Source, Span
from houserule.errors import Invalid
from houserule.importers.creatures.formats.figures import (
    challenge_in,
    number_in,
    other_armour,
    saves_in,
    skills_in,
)
from houserule.importers.creatures.formats.page_lines import Line, lines_of
from houserule.importers.creatures.formats.paragraphs import features_of, is_section, name_in
from houserule.importers.creatures.sentences.attacks import is_attack
from houserule.importers.creatures.sentences.lines import type_in
from houserule.importers.creatures.statblock import (
    ABILITIES,
    DEFENCES,
    SIZES,
    Feature,
    StatBlock,
    ability_called,
)

_KIND = re.compile(rf"(?:{'|'.join(SIZES)})\b", re.I)
_ABILITY = "|".join(f"{each[0]} ?{each[1:3]}(?:{each[3:]})?" for each in ABILITIES)
_SCORE_WORD = re.compile(
    rf"(?:{_ABILITY}|mod(?:ifier)?s?|sav(?:es?|ing throws?)|scores?|abilit(?:y|ies))(?![a-z])"
    r"|\( ?[-+−–]* ?\d+ ?\)|(?:[-+−–]+ ?)?\d{1,3}",
    re.I,
)
# How far apart the armour class and the hit points may be, and how far above them the name.
_NEAR = 8


def find_blocks(source: Source) -> list[list[Line]]:
    """The lines of each stat block, beginning with its name."""
    lines = lines_of(source)
    figures = [at for at, line in enumerate(lines) if _figure(line)]
    groups: list[list[int]] = []
    for at in figures:
        last = groups[-1] if groups else []
        if (
            len(last) == 1
            and at - last[0] <= _NEAR
            and _figure(lines[last[0]]) != _figure(lines[at])
        ):
            last.append(at)
        else:
            groups.append([at])
    # One that lacks a figure is kept for its error, unless it may be a line of prose.
    tops = [each[0] for each in groups if len(each) == 2 or _has_neighbour(lines, each[0])]
    starts = [_start(lines, top, floor + 1) for floor, top in zip([-1, *tops], tops, strict=False)]
    ends = [*starts[1:], len(lines)]
    return [lines[start:end] for start, end in zip(starts, ends, strict=False)]


def _figure(line: Line) -> str:
    label, value = line.labelled
    is_figure = label in ("ac", "hp") and (value[:1].isdecimal() or line.bold)
    return label if is_figure and line.text[0].isupper() else ""


def _has_neighbour(lines: list[Line], at: int) -> bool:
    near = (*lines[max(0, at - 1) : at], *lines[at + 1 : at + 2])
    return any(each.labelled[0] or _is_kind(each) for each in near)


def _is_kind(line: Line) -> bool:
    """`Large Rat` is a name, and `Large beast` is not."""
    known = type_in(line.text) or "," in line.text
    return bool(_KIND.match(line.text) and known) and len(line.text) < 120


def _start(lines: list[Line], top: int, floor: int) -> int:
    """The line with the name: the nearest title above the figures, or else the nearest heading."""
    above = range(top - 1, max(floor, top - _NEAR) - 1, -1)
    for at in above:
        line = lines[at]
        if (
            line.labelled[1]
            or _is_scores(line)
            or re.fullmatch(r"stat ?block|stats", line.text, re.I)
        ):
            continue
        if _is_kind(line) and at > floor and not any(map(_is_kind, lines[at + 1 : top])):
            continue
        titled = (each for each in range(at, above.stop, -1) if lines[each].heading)
        if line.heading or not (line.text.endswith(".") or type_in(line.text)):
            return at
        return next((each for each in titled if not is_section(lines[each])), at)
    return above[-1] if above else top


def read_block(lines: list[Line]) -> StatBlock:
    title = lines[0]
    if _figure(title) or (_is_kind(title) and "," in title.text):
        raise Invalid("this stat block has no name", title.span, "put one on the line above")
    unread: list[str] = []
    head, body = _halves(lines, unread)
    values: defaultdict[str, str] = defaultdict(str)
    spans: defaultdict[str, Span] = defaultdict(lambda: title.span)
    label, rows = "", []
    for line in head:
        # A list of bonuses may be wrapped so that its end, `Wis +3` or `+3`, looks like scores.
        wrapped = label in ("saves", "skills") and not values[label][-1:].isdecimal()
        if _is_scores(line) and not (wrapped and re.search(r"[-+−–] ?\d+$", line.text)):
            label = ""
            rows.append(line.text)
        elif line.labelled[0]:
            label = line.labelled[0]
            values[label], spans[label] = line.labelled[1], line.span
        elif _is_kind(line) or ("ac" not in values and type_in(line.text) and len(line.text) < 60):
            values["kind"] = line.text
        elif label and not line.after_gap:
            values[label] += f" {line.text}"
    if rolled := re.fullmatch(r"(\d{1,3})d(\d{1,3})(?: ?([-+]) ?(\d{1,4}))?", values["hp"]):
        mean = int(rolled[1]) * (int(rolled[2]) + 1) // 2 + int("".join(rolled.groups("0")[2:]))
        values["hp"] = f"{mean} ({rolled[0]})"
    hit_points, hit_dice = number_in(values["hp"], "hit points", lambda: spans["hp"], 1)
    armour, aside = number_in(values["ac"], "armour class", lambda: spans["ac"])
    scores, saves = _scores(rows, unread)
    return StatBlock(
        name=re.sub(r"(?i)^(?:title|name): ", "", title.text),
        kind=values["kind"],
        size=values["size"],
        hit_points=hit_points,
        hit_dice=hit_dice or values["hit_dice"],
        armour_class=armour,
        other_armour=other_armour(aside),
        speed=values["speed"],
        senses=values["senses"],
        initiative=_bonus(values["initiative"]),
        scores=scores,
        challenge=challenge_in(values["challenge"], unread),
        proficiency=_bonus(values["proficiency"]),
        saves=saves | saves_in(values["saves"], unread),
        skills=skills_in(values["skills"]),
        defences={kind: values[kind] for kind in DEFENCES},
        condition_immunities=values["condition_immunities"],
        features=features_of(body),
        unread=tuple(unread),
    )


def _halves(lines: list[Line], unread: list[str]) -> tuple[list[Line], list[Line]]:
    """The figures, and the features. The block ends with its box, or at a heading like its own."""
    title = lines[0]
    top = next(at for at, line in enumerate(lines) if _figure(line))
    box = min(lines[top].depth, 1)

    def belongs(line: Line) -> bool:
        outside = line.depth < box and (line.after_gap or line.heading)
        return not outside and (is_section(line) or not 0 < line.heading <= title.heading)

    rest = list(takewhile(belongs, lines[top:]))
    # A heading may only be too large, so an attack that it cuts off is not dropped unsaid.
    for line in takewhile(lambda each: each.depth >= box, lines[top + len(rest) :]):
        if is_attack(Feature("action", "", line.text)):
            unread.append(
                f"an attack under a heading as large as the name: “{line.text}” "
                "(make that heading smaller)"
            )
    features = (at for at, line in enumerate(rest) if _ends_head(line))
    end = next(features, len(rest))
    # Some pages put the challenge or the senses under a heading of their own, or last.
    late = [
        each for each in rest[end:] if each.labelled[1] and each.bold.strip(":") in each.text[:24]
    ]
    late = [each for each in late if each.bold and not _ends_head(each)]
    return [*lines[1:top], *rest[:end], *late], [each for each in rest[end:] if each not in late]


def _ends_head(line: Line) -> bool:
    if _is_scores(line) or "Hit:" in line.text:
        return "Hit:" in line.text
    label, value = line.labelled
    if label and value:
        # `Speed Burst. The cat…` only begins like a label.
        return re.match(r"[A-Za-z][\w ()/]*\. [A-Z]\w* \w+ ", value) is not None
    return is_section(line) or name_in(line) is not None


def _bonus(text: str) -> int | None:
    found = re.match(r"([-+−–]*) ?(\d{1,3})", text)
    return int(found[2]) * (-1 if found[1].strip("+") else 1) if found else None


def _is_scores(line: Line) -> bool:
    if line.labelled[0] == "saves" and re.search("[a-z]", line.labelled[1], re.I):
        return False
    return not _SCORE_WORD.sub("", line.text).strip(" ,.:;/")


def _scores(rows: list[str], unread: list[str]) -> tuple[dict[str, int], dict[str, int | None]]:
    """Scores may stand beside their names or under them. From 2024 a modifier and a save follow."""
    waiting: list[str] = []
    figures: dict[str, list[int]] = {}
    saves: dict[str, int | None] = {}
    for row in rows:
        words = list(_score_words(row))
        numbers = [number for word in words if (number := _bonus(word)) is not None]
        if figures and not waiting and len(numbers) == len(words) - 1 == len(ABILITIES):
            saves |= dict(zip(figures, numbers, strict=False)) if "sav" in row.lower() else {}
            continue
        for word in words:
            number = _bonus(word)
            if ability := ability_called(word.replace(" ", "")):
                waiting.append(ability)
            elif number is not None and waiting and word.isdecimal():
                figures[waiting.pop(0)] = [number]
            elif number is not None and figures:
                figures[next(reversed(figures))].append(number)
    if waiting:
        unread.append(f"the ability scores “{' '.join(rows)}”")
        return {}, {}
    saves |= {ability: each[2] for ability, each in figures.items() if len(each) == 3}
    return {ability: each[0] for ability, each in figures.items()}, saves


def _score_words(row: str) -> Iterator[str]:
    return (word for word in _SCORE_WORD.findall(row) if not word.startswith("("))
