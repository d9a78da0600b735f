"""A spreadsheet with a row for each creature, whose columns are known by their headings."""

import re
from collections.abc import Callable
from functools import partial

from houserule import dice
from houserule.errors import Invalid, Unreadable
from houserule.importers.creatures.attacks import Weapon, add_attack, quoted, read_damage
from houserule.importers.creatures.blocks import (
    Creature,
    ability_called,
    is_blank,
    number_in,
    read_defences,
    read_save,
    read_speed,
    read_type,
)
from houserule.importers.creatures.vocabulary import vocabulary
from houserule.names import fold, listed
from houserule.syntax.nodes import Cell
from houserule.tablefiles.keys import is_date
from houserule.tablefiles.sheets import Line, Sheet, filled, padded, whole

_HEADINGS = {
    field: re.compile(pattern)
    for field, pattern in {
        "name": r"((creature|monster|npc|character)_?)?name|creature|monster|npc|character",
        "index": r"index|id|key|slug",
        "max_hp": r"((max|maximum|avg|average)_?)?(hp|hit_?points)(_(max|maximum|avg|average))?",
        "ac": r"ac|armou?r(_?class)?",
        "type": r"((creature|monster)_)?type",
        "speed": r"speeds?|move(ment)?",
        "proficiency": r"prof(iciency)?(_bonus)?|pb",
        "challenge": r"cr|challenge(_rating)?",
        "saves": r"saves|saving_throws",
        "resistances": r"(damage_)?resist(ances?|s)?",
        "vulnerabilities": r"(damage_)?vulnerab(le|ility|ilities)",
        "immunities": r"(damage_)?immun(e|ity|ities)",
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
_NEEDED = {"name": "`name`", "max_hp": "`hp`", "ac": "`ac`"}
_FLAGS = {"yes": True, "y": True, "true": True, "x": True, "1": True}
_FLAGS |= {"no": False, "n": False, "false": False, "0": False}
# Where `Bite. Melee Weapon Attack: …` begins, after the attack before it.
_NEXT_ATTACK = re.compile(r"(?<=[.;]) (?=[A-Z][\w'’ ()-]{0,40}[.:] (?:Melee|Ranged)\b)")

# A field, and for the parts of an attack the number in `Damage 2`.
_Column = tuple[str, str]


def read_rosters(sheets: list[Sheet], name: str) -> tuple[list[Callable[[], Creature]], list[str]]:
    """A reader for each row, and the headings that no preset has a place for."""
    readers: list[Callable[[], Creature]] = []
    unused: list[str] = []
    for sheet in sheets:
        lines = [line for line in sheet.lines if filled(line)]
        top = next((index for index, line in enumerate(lines) if not _lacking(line)), None)
        if top is None:
            continue
        width = max(map(len, lines[top:]))
        header, *rows = (padded(line, width) for line in lines[top:])
        columns = _columns(header)
        rows = [row for row in rows if _lacking(row)]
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
    return readers, list(dict.fromkeys(unused))


def _no_roster(sheets: list[Sheet], name: str) -> Unreadable:
    lines = [line for sheet in sheets for line in sheet.lines if filled(line)]
    nearest = min(lines, key=lambda line: len(_lacking(line)), default=None)
    if nearest is None or not _lacking(nearest):
        return Unreadable(f"there are no creatures in `{name}`")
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


def _creature(row: Line, columns: dict[_Column, int]) -> Creature:
    every = {field: row[index] for (field, number), index in columns.items() if not number}
    cells = {field: each for field, each in every.items() if not is_blank(each.text)}
    named = cells.get("name") or cells.get("index")
    if named is None:
        raise Invalid("this row has no name", whole(row))
    key = cells["index"].text if "index" in cells else ""
    creature = Creature(key if key.strip("0123456789") else named.text, named.text, named.span)
    fields = creature.fields
    if "type" in cells:
        read_type(creature, cells["type"].text)
    fields["max_hp"], _ = number_in(every["max_hp"].text, "hit points", every["max_hp"].span, 1)
    fields["ac"], aside = number_in(every["ac"].text, "armour class", every["ac"].span)
    if re.search(r"\d", aside):
        creature.left_out.append(f"armour class “{aside}”")
    if "speed" in cells:
        read_speed(creature, cells["speed"].text)
    for field in (*vocabulary().abilities, "proficiency", "ammo"):
        if field in cells:
            fields[field], _ = number_in(cells[field].text, field, cells[field].span)
    if "challenge" in cells and "proficiency" not in cells:
        _challenge(creature, cells["challenge"].text)
    if "saves" in cells:
        for save in filter(None, re.split(r" ?[,;] ?", cells["saves"].text)):
            found = re.fullmatch(r"(\w+) ?([-+]\d{1,3})", save)
            read_save(creature, found[1] if found else save, int(found[2]) if found else None)
    if "hero" in cells:
        fields["hero"] = _flag(cells["hero"])
    if "side" in cells:
        fields["side"] = cells["side"].text
    for kind in "resistances", "vulnerabilities", "immunities":
        if kind in cells:
            read_defences(creature, kind, cells[kind].text)
    for number in sorted({number for _, number in columns if number}):
        parts = {field: row[index] for (field, each), index in columns.items() if each == number}
        _attacks(creature, {part: each for part, each in parts.items() if not is_blank(each.text)})
    return creature


def _challenge(creature: Creature, text: str) -> None:
    """Proficiency goes up by one for every four challenge ratings."""
    # A spreadsheet turns 1/2, 1/4 and 1/8 into dates.
    if is_date(text) or re.match(r"0[.,]|1/|[½¼⅛]", text):
        creature.fields["proficiency"] = 2
    elif rating := re.match(r"\d\d?\b", text):
        creature.fields["proficiency"] = 2 + max(0, int(rating[0]) - 1) // 4
    else:
        creature.left_out.append(f"the challenge rating “{text}”")


def _flag(cell: Cell) -> bool:
    if cell.text.lower() not in _FLAGS:
        raise Invalid(
            f"`{cell.text}` does not say whether this is a hero", cell.span, "write yes or no"
        )
    return _FLAGS[cell.text.lower()]


def _attacks(creature: Creature, parts: dict[str, Cell]) -> None:
    text = parts["attack"].text if "attack" in parts else ""
    if re.fullmatch(r"[-+−]?\d+", text) and "to_hit" not in parts:
        parts["to_hit"], text = parts.pop("attack"), ""
    if "damage" in parts or "to_hit" in parts:
        _attack_in_columns(creature, text or "attack", parts)
        return
    for piece in _NEXT_ATTACK.split(text):
        for each in [piece] if "Hit:" in piece else piece.split(";"):
            _attack_in_words(creature, each.strip())


def _attack_in_words(creature: Creature, text: str) -> None:
    """`scimitar, shortbow`, `Bite +4 (1d6+2 piercing)`, or a stat block's own sentence."""
    weapons = vocabulary().weapons
    short = re.fullmatch(r"([^.:,(+]+?)[:,]? \(?([-+−]\d+)(?: to hit)?,? \(?(.+?)\)?", text)
    sentence = re.fullmatch(r"([^.:]+)[.:] (.*Hit:.*)", text)
    if sentence and add_attack(creature, sentence[1], sentence[2]):
        return
    if short and add_attack(creature, short[1], f"{short[2]} to hit. Hit: {short[3]}"):
        return
    for name in [text] if fold(text) in weapons else re.split(r" ?, ?| and | or ", text):
        if fold(name) in weapons:
            creature.fields.setdefault("attacks", []).append(weapons[fold(name)]["name"])
        elif name:
            creature.left_out.append(f"the attack “{quoted(name)}”, which has no numbers")


def _attack_in_columns(creature: Creature, name: str, parts: dict[str, Cell]) -> None:
    known = vocabulary().weapons.get(fold(name), {})
    weapon: Weapon = {"name": name.lower()}
    if "to_hit" in parts:
        weapon["to_hit"], _ = number_in(parts["to_hit"].text, "bonus to hit", parts["to_hit"].span)
    if "damage" not in parts:
        if known:
            creature.fields.setdefault("attacks", []).append(known["name"])
        creature.left_out.append(f"{name} at {weapon['to_hit']:+} to hit, which has no damage")
        return
    damage = parts["damage"]
    rest = read_damage(weapon, damage.text)
    if "damage" not in weapon:
        raise Invalid(
            f"`{damage.text}` is not damage", damage.span, "write it like `1d6+2 piercing`"
        )
    kind = parts["damage_type"].text.lower() if "damage_type" in parts else ""
    if kind in vocabulary().damage_types:
        weapon["type"] = kind
    elif kind:
        creature.left_out.append(f"{name}: the damage type “{kind}”")
    if rest:
        creature.left_out.append(f"{name}: “{quoted(rest)}”")
    plain = dice.parse(str(weapon["damage"])).plain
    if "to_hit" not in weapon and plain and plain[0] and plain[2]:
        # Without `to_hit`, the ability's modifier would be added to the damage a second time.
        weapon["to_hit"] = creature.fields.get("proficiency", 2) + plain[2]
        creature.left_out.append(
            f"{name} has no bonus to hit; {weapon['to_hit']:+} fits its damage"
        )
    for field, value in known.items():
        if field not in ("damage", "versatile"):
            weapon.setdefault(field, int(value) if value.isdigit() else _FLAGS.get(value, value))
    creature.fields.setdefault("attacks", []).append(weapon)
