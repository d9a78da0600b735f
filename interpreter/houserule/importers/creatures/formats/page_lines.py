"""The lines of a pasted text or a Markdown page, without their markup but with what it told."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from houserule.diagnostics import Source, Span
from houserule.importers.creatures.markup import bbcode_as_html, plain

LABELS = {
    "ac": r"Armou?r Class|AC",
    "hp": r"Hit Points|HP",
    "speed": r"Speed",
    "initiative": r"Initiative|Init",
    "saves": r"Saving Throws|Saves",
    "skills": r"Skills",
    "condition_immunities": r"Condition Immunit(?:y|ies)",
    "resistances": r"(?:Damage )?Resistances|Damage Resistance|Resist(?:s|ant|ance)?(?=:)",
    "vulnerabilities": r"(?:Damage )?Vulnerabilities|Damage Vulnerability|Vulnerable(?=:)",
    "immunities": r"(?:Damage )?Immunities|Damage Immunity|Immun(?:e|ity)(?=:)",
    "challenge": r"Challenge(?: Rating)?|CR",
    "proficiency": r"Proficiency(?: Bonus)?|PB",
    "hit_dice": r"Hit Dice",
    "size": r"Size",
    "kind": r"(?:Creature )?Type",
    "senses": r"Senses",
    "other": r"Languages?|Gear|Alignment|Habitat|Treasure|Environment|Source|XP",
}
_ANY = "|".join(LABELS.values())
_LABEL = re.compile(
    f"(?:{'|'.join(f'(?P<{name}>{words})' for name, words in LABELS.items())})"
    r"(?![a-z])(?:[.: ]+|(?=\d)|$)",
    re.I,
)
# In `AC 12 Initiative +2`. A label's own second word, and the XP of a challenge, begin nothing.
_NEXT_LABEL = re.compile(
    rf"(?<!Damage)(?<!Condition)[ ,;]+(?=(?!XP)(?:{_ANY})\b[.: ]+\S|STR (?:DEX|\d))"
)
# Some PDFs give a whole stat block on one line.
_NEXT_ATTACK = re.compile(
    r"(?<=[a-z)]\.) (?=[A-Z][\w'’ ()-]{0,40}(?:\. (?:Melee|Ranged) | \(Recharge [^()]*\)\. ))"
    r"|(?<=[.)]) (?=(?:Actions|ACTIONS) [A-Z])|(?<=[.)] (?:Actions|ACTIONS)) (?=[A-Z])"
    r"|(?:(?<=XP\))|(?<=Bonus \+\d)) (?=[A-Z][\w'’ -]{0,40}\. )"
)
_UNSHOWN = re.compile(r"\A---\n.*?\n---$|<!--.*?-->|<style\b.*?</style>", re.M | re.S)
# Wikidot's `##red|words##`, which is no heading, and Obsidian's two kinds of colour.
_COLOUR = re.compile(r"##\w+\|(.*?)##|~=\{[^{}]*\}|=~|==", re.I)
# A wrapped line may begin with the `+ 2` of `1d4 + 2`, which is no bullet.
_OPENING = re.compile(r"([>\s]*)(?:(#{1,6})(?!#)|<h(\d)[^<>]*>)?\s*(?:[-+•*]\s+(?!\d+\b|\d+d\d))?")
# Homebrewery's blocks and breaks, Obsidian's callouts and block ids, and code fences.
_LAYOUT = re.compile(
    r'\{\{(?:"[^"{}]*"|[^\s{}])*|\}\}|\{(?:[#.]|[\w-]*:)[^{}]*\}'
    r"|\\(?:column|page)\w*|\[![\w|-]+\][-+]?|^\^[\w-]+|^(?:```|~~~).*|::+"
    r"|!\[[^\[\]]*\](?:\([^()]*\))?|!\[\[[^\[\]]*\]\]"
)
_EMPHASISED = re.compile(r"(?:\*\*|__|<(?:b|strong)>|<(?:p|em|i)>|[*_](?=\*\*|__))+[*_]?([^*_<]+)")


@dataclass(frozen=True)
class Line:
    text: str
    span: Span
    # From 1 to 6, or 0 if it is no heading.
    heading: int = 0
    # The words in bold that it begins with.
    bold: str = ""
    after_gap: bool = False
    # How many quotations and Homebrewery blocks it stands in.
    depth: int = 0

    @property
    def labelled(self) -> tuple[str, str]:
        """`Armor Class 12` is `ac` and `12`. Both are empty if it has no label."""
        found = _LABEL.match(self.text)
        return (found.lastgroup or "", self.text[found.end() :]) if found else ("", "")


def lines_of(source: Source) -> list[Line]:
    lines: list[Line] = []
    for line in _written(source):
        if lines and _is_value_of(lines[-1], line):
            lines[-1] = replace(lines[-1], text=f"{lines[-1].text} {line.text}", heading=0)
            continue
        pieces = _NEXT_LABEL.split(line.text) if line.labelled[0] else [line.text]
        first, *others = (each for piece in pieces for each in _NEXT_ATTACK.split(piece))
        lines += [replace(line, text=first)]
        lines += [Line(each, line.span, depth=line.depth) for each in others]
    return lines


def _is_value_of(above: Line, line: Line) -> bool:
    """Some pages put each value on the line under its label."""
    label, value = above.labelled
    begins_more = line.labelled[0] or line.heading or line.bold or line.text.upper() == "STR"
    return bool(label and not value and not begins_more)


def _written(source: Source) -> Iterator[Line]:
    text = _UNSHOWN.sub(lambda found: re.sub(r"[^\n]", " ", found[0]), source.text)
    blocks, gap = 0, True
    for row in re.finditer(r"^.*$", text, re.M):
        uncoloured = _COLOUR.sub(r"\1", bbcode_as_html(row[0]))
        opening = _OPENING.match(uncoloured)
        assert opening
        rest = uncoloured[opening.end() :]
        depth = blocks + (">" in opening[1])
        blocks = max(0, blocks + rest.count("{{") - rest.count("}}"))
        bold = _EMPHASISED.match(rest)
        line = Line(
            "",
            Span(source, row.start() + opening.end(), row.end()),
            heading=len(opening[2] or "") or int(opening[3] or 0),
            bold=plain(bold[1]) if bold else "",
            after_gap=gap,
            depth=depth,
        )
        words = plain(_LAYOUT.sub(" ", rest)).replace("|", " ").splitlines()
        words = [" ".join(each.split()).rstrip(" #\\") for each in words if re.search(r"\w", each)]
        gap = not words
        for index, each in enumerate(words):
            yield replace(line, text=each, bold="" if index else line.bold)
