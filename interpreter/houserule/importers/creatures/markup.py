"""Takes the Markdown, HTML, BBCode and 5etools tags out of a stat block's words.

Stat blocks are full of emphasis that Markdown would not accept, such as `_Hit:_5`, so the marks
are dropped wherever they stand and are not parsed.
"""

import html
import re

from houserule.importers.creatures.statblock import ability_called
from houserule.tablefiles.sheets import tidy

_BREAK = re.compile(r"<(?:br|/p|/li|/div|/h\d|/tr)\b[^<>]*>|\\n", re.I)
_CELL = re.compile(r"</t[dh]>", re.I)
_ELEMENT = re.compile(r"</?[a-zA-Z][^<>]*>")
_WIKI_LINK = re.compile(r"\[\[(?:[^\[\]|]*\||[^\[\]|#]*#)?([^\[\]|]*)\]\]")
_LINK = re.compile(r"\[([^\[\]]*)\]\((?:[^()]|\([^()]*\))*\)")
# Obsidian's dice roller, with what it shows in place of the dice.
_ROLLER = re.compile(r"`dice: ?([^`|]*)(?:\|[^`]*?text\(([^`()]*)\))?[^`]*`( \(`[^`]*`\))?")
_EMPHASIS = re.compile(r"[*`]+|(?<![^\W_])_+|_++(?![^\W_])|\\(?=[^\w\s])")
_TAG = re.compile(r"\{@(\w+) ?([^{}]*)\}")
# Forums' tags, and the tooltips of D&D Beyond.
_BBCODE = re.compile(
    r"\[(/?)(b|i|u|s|em|strong|h[1-6]?|heading|size|font|colou?r|url|center|centre|left|right"
    r"|justify|indent|quote|spoiler|sblock|code|pre|list|[ou]l|li|\*|table|tr|t[dh]|hr|br|p|su[bp]"
    r"|highlight|condition|spell|skill|sense|action|item|monster|magicitem|wprop|rules?|rollable)"
    r"(?:[= ][^\[\]]*)?\](?!\(\w+:)|;\{[^{}]*\}(?=\[/rollable)|"
    r"\[img\b[^\[\]]*\][^\[\]]*\[/img\]",
    re.I,
)
_LONGEST_QUOTE = 110
_DEEPEST_TAG = 4
_REACHES = {"m": "Melee", "r": "Ranged"}
_LABELS = {
    "h": "Hit: ",
    "m": "Miss: ",
    "hom": "Hit or Miss: ",
    "actSaveSuccess": "Success:",
    "actSaveSuccessOrFail": "Failure or Success:",
    "actTrigger": "Trigger:",
    "actResponse": "Response:",
    "hitYourSpellAttack": "your spell attack modifier",
}


def plain(text: str) -> str:
    """Tidy lines, none of them empty."""
    for _ in range(_DEEPEST_TAG if "{@" in text else 0):
        text = _TAG.sub(_tag, text)
    text = _ELEMENT.sub("", _CELL.sub(" ", _BREAK.sub("\n", bbcode_as_html(text))))
    text = _ROLLER.sub(lambda found: (found[2] or found[1]) + (found[3] or ""), text)
    text = _EMPHASIS.sub("", unlinked(html.unescape(text)))
    # Such a colon would seem to end a feature's name.
    text = re.sub(r"(?i)\b(recharges?): ?(?=\d)", r"\1 ", text)
    return "\n".join(filter(None, map(tidy, text.splitlines())))


def quoted(text: str) -> str:
    """Words as a notice shows them."""
    text = " ".join(text.split())
    if len(text) > _LONGEST_QUOTE:
        text = text[:_LONGEST_QUOTE].rsplit(" ", 1)[0] + "…"
    return f"“{text}”"


def unlinked(text: str) -> str:
    return _LINK.sub(r"\1", _WIKI_LINK.sub(r"\1", text))


def bbcode_as_html(text: str) -> str:
    """Only the tags that give a stat block its shape are kept."""

    def element(found: re.Match[str]) -> str:
        tag = (found[2] or "").lower()
        if tag in ("*", "hr", "br"):
            return "<br>" * (found.start() > 0)
        return f"<{found[1]}{tag}>" if re.fullmatch(r"[bi]|h\d|t[rdh]|li|p", tag) else ""

    return _BBCODE.sub(element, text)


def _tag(found: re.Match[str]) -> str:
    kind, (value, *more) = found[1], found[2].split("|")
    match kind:
        case "atk" | "atkr":
            reach = " or ".join(word for letter, word in _REACHES.items() if letter in value)
            if kind == "atkr":
                return f"{reach} Attack Roll:"
            return f"{reach} {'Spell' if 's' in value else 'Weapon'} Attack:"
        case "hit":
            return value if value.startswith(("+", "-")) else f"+{value}"
        case "dc":
            return f"DC {value}"
        case "recharge":
            return f"(Recharge {value or 6})"
        case "actSave":
            return f"{(ability_called(value) or value).title()} Saving Throw:"
        case "actSaveFail":
            return {"": "Failure:", "1": "First Failure:"}.get(value, "Second Failure:")
        case "actSaveFailBy":
            return f"Failure by {value} or More:"
        case "damage" | "dice" | "filter" | "book" | "adventure":
            return value
    return _LABELS.get(kind) or (more[-1] if len(more) > 1 and more[-1] else value)
