"""A spreadsheet with a row for each creature, whose columns are known by their headings."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial

from houserule.errors import Invalid, Unreadable
from houserule.importers.creatures.formats.figures import (
    challenge_in,
    is_blank,
    number_in,
    other_armour,
    saves_in,
    skills_in,
)
from houserule.importers.creatures.formats.paragraphs import features_in_line
from houserule.importers.creatures.markup import plain, quoted
from houserule.importers.creatures.sentences.damage import damage_at
from houserule.importers.creatures.statblock import (
    ABILITIES,
    DEFENCES,
    Feature,
    Section,
    StatBlock,
    ability_called,
)
from houserule.importers.creatures.vocabulary import vocabulary
from houserule.names import fold, listed
from houserule.syntax.nodes import Cell
from houserule.tablefiles.sheets import Line, Sheet, filled, padded, whole

_SAVE = r"(saves?|saving_throws?|st)(_(bonus|mod(ifier)?))?"
_HEADINGS = {
    field: re.compile(pattern)
    for field, pattern in {
        "name": r"((creature|monster|npc|character)_?)?name|creature|monster|npc|character",
        "index": r"index|id|key|slug",
        "max_hp": r"((max|maximum|avg|average)_?)?(hp|hit_?points)(_(max|maximum|avg|average))?",
        "ac": r"ac|armou?r(_?class)?",
        "type": r"((creature|monster)_)?type",
        "size": r"size",
        "speed": r"speeds?|move(ment)?",
        "proficiency": r"prof(iciency)?(_bonus)?|pb",
        "challenge": r"cr|challenge(_rating)?",
        "saves": r"saves|saving_throws",
        **{
            f"{each}_save": rf"({each}|{each[:3]})_?{_SAVE}|{_SAVE}_({each}|{each[:3]})"
            for each in ABILITIES
        },
        **{each: rf"({each}|{each[:3]})_score" for each in ABILITIES},
        "initiative": r"init(iative)?(_(bonus|mod(ifier)?))?",
        "hit_dice": r"hit_dice|hd",
        "senses": r"senses",
        "skills": r"skills",
        "text": r"(full_)?text|stat_?block",
        "bonus action": r"bonus_actions?",
        "reaction": r"reactions?",
        "legendary action": r"legendary_actions?",
        "resistances": r"(damage_)?resist(ances?|s)?",
        "vulnerabilities": r"(damage_)?vulnerab(le|ility|ilities)",
        "immunities": r"(damage_)?immun(e|ity|ities)",
        "condition_immunities": r"condition_immun(e|ity|ities)",
        "traits": r"traits?|special_abilities",
        "multiattack": r"multi_?attack",
        "hero": r"hero|pc",
        "side": r"side",
        "ammo": r"ammo|ammunition",
        "attack": r"(attack|weapon|action)s?(_name)?",
        "to_hit": r"(attack_)?to_?hit(_bonus)?|(attack|atk|hit)_(bonus|mod(ifier)?)|atk|hit",
        "damage": r"(attack_)?(damage|dmg)(_dice|_roll)?",
        "damage_type": r"(attack_)?(damage|dmg)_type",
    }.items()
}
_ATTACK_PARTS = ("attack", "to_hit", "damage", "damage_type")
_PARAGRAPHS: dict[str, Section] = {
    "text": "trait",
    "bonus action": "bonus action",
    "reaction": "reaction",
    "legendary action": "legendary action",
}
_NAME_IT = "begin each feature with its name and a full stop"
_NEEDED = {"name": "`name`", "max_hp": "`hp`", "ac": "`ac`"}
_FLAGS = {"yes": True, "y": True, "true": True, "x": True, "1": True}
_FLAGS |= {"no": False, "n": False, "false": False, "0": False}
_NEXT_ACTION = re.compile(r"(?<=\.) (?=[A-Z][\w'’ -]{0,40}(?: \([^()]*\))?[.:] )")
_SHORT = re.compile(r"([^.:,(+]+?)[:,]? \(?([-+−]\d+)(?: to hit)?,? \(?(.+?)\)?")
_SENTENCE = re.compile(r"([^.:]+)[.:] (.+)")

# A field, and for the parts of an attack the number in `Damage 2`.
_Column = tuple[str, str]


def read_sheets(
    sheets: list[Sheet], name: str
) -> tuple[list[Callable[[], StatBlock]], tuple[str, ...]]:
    """A reader for each row, and the headings that no preset has a place for."""
    readers: list[Callable[[], StatBlock]] = []
    unused: list[str] = []
    for sheet in sheets:
        lines = [line for line in sheet.lines if filled(line)]
        top = next((index for index, line in enumerate(lines) if not _lacking(line)), None)
        if top is None:
            continue
        width = max(map(len, lines[top:]))
        header, *rows = (padded(line, width) for line in lines[top:])
        columns = _columns(header)
        rows = [row for row in rows if _lacking(row) and not row[0].text.startswith("```")]
        unused += [
            header[index].text or f"column {index + 1}"
            for index in range(width)
            if index not in columns.values() and any(row[index].text for row in rows)
        ]
        if rows and filled(rows[-1])[0].text.lower() in ("total", "totals", "sum"):
            unused.append(f"the row {filled(rows.pop())[0].text}")
        readers += [partial(_creature, row, columns) for row in rows]
    if not readers:
        raise _no_roster(sheets, name)
    return readers, tuple(dict.fromkeys(unused))


def _no_roster(sheets: list[Sheet], name: str) -> Unreadable:
    lines = [line for sheet in sheets for line in sheet.lines if filled(line)]
    nearest = min(lines, key=lambda line: len(_lacking(line)), default=None)
    if nearest is None or len(_lacking(nearest)) in (0, len(_NEEDED)):
        cure = (
            "a stat block needs lines like `AC 12` and `HP 11` under its name, "
            "and a sheet needs columns `name`, `hp` and `ac`"
        )
        return Unreadable(f"there are no creatures in `{name}`", cure=cure)
    return Unreadable(
        f"`{name}` has no column for {listed(_lacking(nearest))}",
        whole(nearest),
        "the header needs at least `name`, `hp` and `ac`",
    )


def _lacking(line: Line) -> list[str]:
    columns = _columns(line)
    named = ("index", "") in columns
    return [
        heading
        for field, heading in _NEEDED.items()
        if (field, "") not in columns and not (field == "name" and named)
    ]


def _columns(header: Line) -> dict[_Column, int]:
    columns: dict[_Column, int] = {}
    for index, each in enumerate(header):
        heading = fold(re.sub(r"\(.*\)|[.:]", " ", each.text))
        number = "".join(re.findall(r"\d", heading))
        heading = fold(re.sub(r"[\d_]+", " ", heading))
        matching = (field for field, pattern in _HEADINGS.items() if pattern.fullmatch(heading))
        field = ability_called(heading) or next(matching, None)
        if field in _ATTACK_PARTS:
            columns.setdefault((field, number or "1"), index)
        elif field and not number:
            columns.setdefault((field, ""), index)
    return columns


def _creature(row: Line, columns: dict[_Column, int]) -> StatBlock:
    every = {field: row[index] for (field, number), index in columns.items() if not number}
    cells = {field: each for field, each in every.items() if not is_blank(each.text)}
    text = defaultdict(str, {field: each.text for field, each in cells.items()})
    if not (text["name"] or text["index"]):
        raise Invalid("this row has no name", whole(row))
    hit_points, hit_dice = _number(every["max_hp"], "hit points", 1)
    armour, aside = _number(every["ac"], "armour class")
    figures = {
        field: _number(cells[field], field)[0]
        for field in (*ABILITIES, "proficiency", "ammo", "initiative")
        if field in cells
    }
    unread: list[str] = []
    features = [Feature("action", "Multiattack", text["multiattack"])] * ("multiattack" in cells)
    for number in sorted({number for _, number in columns if number}):
        parts = {field: row[index] for (field, each), index in columns.items() if each == number}
        given = {part: each for part, each in parts.items() if not is_blank(each.text)}
        features += _attacks(given, unread)
    features += _traits(text["traits"])
    for field, section in _PARAGRAPHS.items():
        if field in cells:
            said = features_in_line(text[field], cells[field].span, section)
            had = {(each.section, fold(each.name)) for each in features}
            features += [each for each in said if (each.section, fold(each.name)) not in had]
            unread += [f"the cell {quoted(text[field])} ({_NAME_IT})"] * (not said)
    saves = [f"{each} {text[f'{each}_save']}" for each in ABILITIES if text[f"{each}_save"]]
    return StatBlock(
        name=text["name"] or text["index"],
        key=text["index"] if text["index"].strip("0123456789") else "",
        kind=text["type"],
        size=text["size"],
        hit_points=hit_points,
        hit_dice=hit_dice or text["hit_dice"],
        armour_class=armour,
        other_armour=other_armour(aside),
        speed=text["speed"],
        senses=text["senses"],
        initiative=figures.get("initiative"),
        skills=skills_in(text["skills"]),
        scores={each: figures[each] for each in ABILITIES if each in figures},
        challenge=challenge_in(text["challenge"], unread),
        proficiency=figures.get("proficiency"),
        saves=saves_in(", ".join([text["saves"], *saves]), unread),
        defences={kind: text[kind] for kind in DEFENCES},
        condition_immunities=text["condition_immunities"],
        features=tuple(features),
        hero=_flag(cells["hero"]) if "hero" in cells else None,
        side=text["side"],
        ammo=figures.get("ammo"),
        unread=tuple(unread),
    )


def _number(cell: Cell, what: str, least: int | None = None) -> tuple[int, str]:
    return number_in(cell.text, what, lambda: cell.span, least)


def _flag(cell: Cell) -> bool:
    if cell.text.lower() not in _FLAGS:
        raise Invalid(
            f"`{cell.text}` does not say whether this is a hero", cell.span, "write yes or no"
        )
    return _FLAGS[cell.text.lower()]


def _traits(text: str) -> Iterator[Feature]:
    """`Pack Tactics, Keen Smell`, or traits with their sentences and a semicolon between them."""
    for piece in filter(None, re.split(r" ?; ?" if ". " in text else r" ?[,;] ?", text)):
        name, _, words = piece.partition(". ")
        yield Feature("trait", name, words)


def _attacks(parts: dict[str, Cell], unread: list[str]) -> Iterator[Feature]:
    text = parts["attack"].text if "attack" in parts else ""
    if re.fullmatch(r"[-+−]?\d+", text) and "to_hit" not in parts:
        parts["to_hit"], text = parts.pop("attack"), ""
    if "damage" in parts or "to_hit" in parts:
        yield _attack_in_columns(text or "attack", parts, unread)
        return
    in_sentences = re.search(r"Hit:|Attack(?: Roll)?:", text)
    if in_sentences and (said := features_in_line(text, parts["attack"].span, "action")):
        yield from said
        return
    for piece in _NEXT_ACTION.split(plain(text)):
        for each in piece.split(";"):
            yield from _attack_in_words(each.strip())


def _attack_in_words(text: str) -> Iterator[Feature]:
    """`scimitar, shortbow`, `Bite +4 (1d6+2 piercing)`, or a stat block's own sentence."""
    if short := _SHORT.fullmatch(text):
        yield Feature("action", short[1], f"{short[2]} to hit. Hit: {short[3]}")
    elif sentence := _SENTENCE.fullmatch(text):
        yield Feature("action", sentence[1], sentence[2])
    else:
        names = (
            [text] if fold(text) in vocabulary().weapons else re.split(r" ?, ?| and | or ", text)
        )
        yield from (Feature("action", name, from_cells=True) for name in names if name)


def _attack_in_columns(name: str, parts: dict[str, Cell], unread: list[str]) -> Feature:
    to_hit = _number(parts["to_hit"], "bonus to hit")[0] if "to_hit" in parts else None
    if "damage" not in parts:
        unread.append(f"{name} at {to_hit:+} to hit, which has no damage")
        return Feature("action", name, from_cells=True)
    damage = parts["damage"].text
    first = damage_at(damage, 0)
    if not first:
        cure = "write it like `1d6+2 piercing`"
        raise Invalid(f"`{damage}` is not damage", parts["damage"].span, cure)
    kind = parts["damage_type"].text.lower() if "damage_type" in parts else ""
    if kind in vocabulary().damage_types:
        damage = f"{first.parts[0].damage} {kind} damage{damage[first.end :]}"
    elif kind:
        unread.append(f"{name}: the damage type “{kind}”")
    return Feature("action", name, to_hit=to_hit, damage=damage, from_cells=True)
