"""The named paragraphs under a printed stat block's figures, whose lines may have been wrapped."""

import re
from dataclasses import replace

from houserule.diagnostics import Span
from houserule.importers.creatures.formats.page_lines import Line
from houserule.importers.creatures.markup import plain
from houserule.importers.creatures.sentences.attacks import is_attack
from houserule.importers.creatures.sentences.headings import limits_in
from houserule.importers.creatures.sentences.meanings import Usage
from houserule.importers.creatures.sentences.spells import is_spellcasting
from houserule.importers.creatures.statblock import CONDITIONS, Feature, Section

_SECTIONS: dict[Section | None, str] = {
    "trait": r"(?:special )?(?:traits|abilities|features)",
    "action": r"actions?|attacks|weapons",
    "bonus action": r"bonus actions?",
    "reaction": r"reactions?",
    "legendary action": r"legendary actions?",
    "lair action": r"(?:lair|mythic|villain|bloodied|enraged|epic|elite|boss|phase \w+) actions?",
    None: r"description|about|lore|tactics|regional effects|variants?|(?:[dg]m )?notes",
}
_NAMED = re.compile(
    r"((?:Variant: )?[^\W\d_][^.:!?()\[]{0,50}?(?:[(\[][^()\[\]]{1,70}[)\]] ?){0,2})"
    r"(?:[.:!?]+(?: |$)|(?<=[)\]])$|(?<=[)\]] )(?=[A-Z][a-z]* |\d+['’ -])"
    r"|(?<= )(?:[-–—] (?=Melee|Ranged)|(?:[-–—] )?(?=\+\d+ to hit)))"
)
_SMALL_WORDS = "a|an|and|at|by|for|from|in|into|of|on|or|the|to|with"
# These are followed by a colon, but within a feature.
_INNER = re.compile(
    r"(?:melee|ranged)\b.* attack(?: roll)?$|hit$|hit or miss|miss$|(?:\w+ )?failures?\b|success"
    r"|trigger$|response$|\w+ saving throw|at[- ]will|cantrips\b|\d|level \d"
    r"|legendary action uses",
    re.I,
)
_ATTACK = re.compile(r"(?:Melee|Ranged)\b")
_UNFINISHED = re.compile(
    rf"(?:[,:\d]|\b(?:{_SMALL_WORDS}|its|uses?|casts?|is|has|be|Melee|Ranged|Weapon|Spell))$"
)
# The 2024 wording gives these capitals, so one may begin a wrapped line.
_TERMS = re.compile(
    rf"{'|'.join(CONDITIONS)}|cone|line|cube|sphere|emanation|(?:hit )?points|(?:dis)?advantage"
    r"|(?:bonus )?action|(?:long |short )?rest|speed|attacks?|bloodied",
    re.I,
)
_TITLES = ("Traits", "Bonus Actions", "Reactions", "Legendary Actions", "Lair Actions", "Actions")
_NEXT_PARAGRAPH = re.compile(
    rf"(?<!Bonus)(?<!Legendary)(?<!Lair)(?:^| )({'|'.join(_TITLES)}|{'|'.join(_TITLES).upper()}):?"
    r" (?=[A-Z])"
    rf"|(?<=[.!);]) (?=[A-Z][\w'’-]+(?: (?:[A-Z][\w'’-]+|{_SMALL_WORDS})){{0,4}}"
    r"(?: [(\[][^()\[\]]*[)\]])?(?:\. [A-Z\d+]|: (?:Melee|Ranged|\+\d)))"
)
_OFFERS_OPTIONS = re.compile(r"\bthe following (?!spells|effect\b)|\bas detailed below")


def _section_of(line: Line) -> list[Section | None]:
    title = re.sub(r" ?\(.*\)$", "", line.text.rstrip(":")).lower()
    title = "variant" if line.heading and title.startswith("variant") else title
    return [section for section, words in _SECTIONS.items() if re.fullmatch(words, title)]


def is_section(line: Line) -> bool:
    return not line.text[0].islower() and bool(_section_of(line))


def name_in(line: Line) -> tuple[str, str] | None:
    """The name and the text, if the line reads like the start of a feature."""
    if line.heading:
        return line.text, ""
    found = _NAMED.match(line.text)
    if line.bold and line.text.startswith(line.bold):
        # The limit may stand outside the bold, or the bold may run on into the sentence.
        end = found.end() if found and found.end() <= len(line.bold) + 1 else len(line.bold)
        limit = re.compile(r"(?: ?[(\[][^()\[\]]*[)\]])+").match(line.text, end)
        end = limit.end() if limit else end
        name, text = line.text[:end].strip(" .:"), line.text[end:].lstrip(" .:-–—")
    elif found and (line.text[0].isupper() or _ATTACK.match(line.text, found.end())):
        name, text = found[1].strip(), line.text[found.end() :]
        title, usage = limits_in(name)
        words = title.partition("(")[0].split()
        if not found[0].rstrip().endswith(tuple(".:!?")) and not (
            usage != Usage() or is_attack(Feature("action", name, text[:40]))
        ):
            return None
        titled = all(not word[0].islower() or re.fullmatch(_SMALL_WORDS, word) for word in words)
        if not (titled or usage.recharge or _ATTACK.match(text)):
            return None
    else:
        return None
    return None if _INNER.match(name) or not limits_in(name)[0] else (name, text)


def features_of(lines: list[Line], section: Section | None = "trait") -> tuple[Feature, ...]:
    features: list[Feature] = []
    fresh = True
    for line in lines:
        if is_section(line):
            (section,), fresh = _section_of(line), True
            if section and (aside := re.search(r"\((.*)\)", line.text)):
                told = ("", aside[1]) if section == "legendary action" else (line.text, "")
                features.append(Feature(section, *told))
            continue
        if section is None:
            continue
        last = None if fresh else features[-1]
        named = name_in(line)
        if last and not (named and _begins(last, line, *named)):
            features[-1] = replace(last, text=_joined(last.text, line))
        else:
            name, text = named or ("", line.text)
            features.append(Feature(section, name, text))
        fresh = False
    return _with_actions(features)


def features_in_line(text: str, span: Span, section: Section) -> tuple[Feature, ...]:
    """From a sheet's cell, where paragraphs run on. Any figures above the features are not read."""
    pieces = [each for each in _NEXT_PARAGRAPH.split(plain(text).replace("\n", " ")) if each]
    if pieces and re.search(r"\b(?:HP|Hit Points):? \d", pieces[0]):
        del pieces[0]
    return features_of([Line(each, span, after_gap=True) for each in pieces], section)


def _begins(last: Feature, line: Line, name: str, text: str) -> bool:
    """Whether a line that reads like a feature is one, and not more of the one before."""
    if last.name and _OFFERS_OPTIONS.search(last.text) and not line.heading:
        is_option = "(" not in name and name.split()[-1:] == ["Breath"]
        if is_option or last.name.partition(" (")[0].rstrip("s") in name:
            return False
    lists_spells = is_spellcasting(last.name, last.text) and not line.heading
    if lists_spells and re.fullmatch(rf"{re.escape(name)}: [^.]+", line.text):
        return _ATTACK.match(text) is not None
    finished = last.text.endswith((".", ")", "!", "”")) or re.search(r"\n[^.]*$", last.text)
    # Well-known traits may be listed by their names alone.
    if not last.text:
        return True
    if finished or line.after_gap or line.bold or line.heading or _ATTACK.match(text):
        return True
    # The paragraph before may only have lost its full stop.
    return bool(text) and not _UNFINISHED.search(last.text) and not _TERMS.fullmatch(name)


def _joined(text: str, line: Line) -> str:
    if re.search(r"[a-z]-$", text) and re.match(r"(?!foot|wide|long|radius|level)[a-z]", line.text):
        return text[:-1] + line.text
    apart = line.after_gap or line.bold or re.match(r"[A-Z\d][\w /()-]{1,30}:", line.text)
    return f"{text}{chr(10) if apart else ' '}{line.text}".strip()


def _with_actions(features: list[Feature]) -> tuple[Feature, ...]:
    """With no heading to say so, the actions begin at the first attack or Multiattack."""
    features = [
        replace(each, name="Attack") if not each.name and is_attack(each) else each
        for each in features
        if each.name or each.section == "legendary action" or re.search(r"\dd\d|DC ?\d", each.text)
    ]
    if any(each.section == "action" for each in features):
        return tuple(features)
    acting = False
    for index, each in enumerate(features):
        acting = acting or is_attack(each) or bool(re.match("(?i)multi-? ?attack", each.name))
        acting = acting or limits_in(each.name)[1].recharge is not None or "Recharge" in each.name
        if acting and each.section == "trait":
            features[index] = replace(each, section="action")
    return tuple(features)
