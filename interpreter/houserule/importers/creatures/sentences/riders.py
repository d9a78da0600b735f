"""Clauses of the 2024 wording that each give some fields of an `Effect`, whatever came before."""

import re
from collections.abc import Callable
from typing import Any

from houserule.importers.creatures.sentences.damage import AMOUNT, damage_at, dice_in
from houserule.importers.creatures.sentences.meanings import Lingering
from houserule.importers.creatures.sentences.wording import SELF

Fields = dict[str, Any]
# Nothing is given back if a figure cannot be read.
Rider = Callable[[re.Match[str]], Fields | None]

_IT = r"(?:it|the target|the creature)"
_DAMAGE = rf"{AMOUNT} \w+ damage"
_EACH_TURN = r"at the start of each of [\w' ]+ turns"
_ON_A_SUCCESS = "ending the effect on itself on a success"
_WOKEN = r"a creature within 5 feet of it takes an action to wake it"
_SAVES_AGAIN = (
    r"incapacitated condition until the end of its next turn, (?:at which point|when) it repeats "
    r"the save\. second failure: the target has the"
)


def _gives(*conditions: str, **fields: Any) -> Rider:
    return lambda _: {"conditions": conditions, **fields}


def _rolls(name: str, *conditions: str, **fields: Any) -> Rider:
    """An effect with rules of its own, whose dice are the first group."""

    def read(found: re.Match[str]) -> Fields | None:
        dice = dice_in(found[1])
        effect = Lingering(name, dice)
        return {"conditions": conditions, "effect": effect, **fields} if dice else None

    return read


def _hurts(*conditions: str, **fields: Any) -> Rider:
    """Damage in each turn, which is the first group. A second is more, and is not read."""

    def read(found: re.Match[str]) -> Fields | None:
        if not (amounts := damage_at(found[1], 0)):
            return None
        harm = {"ongoing": amounts.parts[0].damage, "ongoing_type": amounts.parts[0].type}
        more = tuple(each.strip() for each in found.groups()[1:] if each)
        return {"conditions": conditions, "unread": more, **harm, **fields}

    return read


def _fells(found: re.Match[str]) -> Fields:
    fate = "dies" if found[2] == "dies" else "drops" if "drops" in found[2] else "sleeps"
    return {"frail_at": int(found[1]), "frail_fate": fate}


# These run over several sentences.
_PASSAGES: dict[str, Rider] = {
    r"restrained condition(?: and|\. the target) repeats the save at the end of its next turn if "
    rf"it is still restrained, {_ON_A_SUCCESS}\. second failure: the target has the petrified "
    r"condition,? instead of the restrained condition(?:, for 24 hours)?": _gives(
        "restrained", save_ends=True, worsens_to="petrified"
    ),
    rf"{_SAVES_AGAIN} unconscious condition for 10? minutes?\. this effect ends for the target "
    rf"if it takes damage or {_WOKEN}": _gives("incapacitated", effect=Lingering("nodding off")),
    rf"{_SAVES_AGAIN} paralyzed condition, and it repeats the save at the end of each of its "
    rf"turns, {_ON_A_SUCCESS}\. after 1 minute, it succeeds automatically": _gives(
        "incapacitated", effect=Lingering("stiffening")
    ),
    r"receives an infernal wound(?: if it doesn't have one)?\. while wounded, the target loses "
    rf"({AMOUNT}) hit points {_EACH_TURN}\. the wound closes after 1 minute, after a spell "
    r"restores [^.]* \(medicine\) check": _rolls("infernal wound", rounds=10),
    rf"(?:{SELF} swallows the target, which is no longer grappled|swallowed(?: by {SELF})?, and "
    r"the grappled condition ends)\. (?:while swallowed, a|a swallowed) creature has the blinded "
    r"and restrained conditions(?: and can't teleport)?, (?:it )?has total cover [^,]+, and "
    rf"(?:it )?takes ({_DAMAGE})( plus {_DAMAGE})? {_EACH_TURN}": _hurts("blinded", "restrained"),
    rf"{SELF} attaches to the target\. while attached, {SELF} can't make \w+ attacks, and the "
    rf"target takes ({_DAMAGE}) {_EACH_TURN}\. {SELF} can detach itself [^.]*\. the target or a "
    rf"creature within 5 feet of it can detach {SELF} as an action": _hurts(
        effect=Lingering("latched onto"), escape_dc=0
    ),
    r"cursed\. while cursed, the target can't regain hit points, (?:its hit point maximum doesn't "
    r"return to normal when|it gains no benefit from) finishing a long rest, and its hit point "
    r"maximum decreases by [\d ()d]+ every 24 hours that elapse": _gives(stops_healing=True),
    r"cursed for 1 hour\. until the curse ends": _gives(rounds=600),
    r"cursed\. if the cursed target drops to 0 hit points, it instead becomes a were\w+ under the "
    r"gm's control and has 10 hit points": _gives(effect=Lingering("lycanthropy")),
    rf"if {_IT} has (\d{{1,3}}) hit points or fewer, it (dies|drops to 0 hit points|has the "
    rf"unconscious condition for 1 hour, until it takes damage, or until {_WOKEN})\. "
    r"(?:otherwise,|it otherwise)": _fells,
    r"charmed condition until the song ends and repeats the save at the end of each of its turns\. "
    r"while charmed, the target has the incapacitated condition [^.]*\. if the target is more than "
    r"5 feet [^.]*\. it doesn't avoid [^.]* whenever it takes damage [^.]* repeats the "
    r"save": _gives("charmed", "incapacitated", save_ends=True, effect=Lingering("lured")),
    rf"the target's strength score decreases by ({AMOUNT})\. the target dies if this reduces that "
    r"score to 0": _rolls("strength drained"),
    r"whenever the poisoned target finishes a long rest, .* success: the poisoned condition ends": (
        _gives()
    ),
}
_CLAUSES: dict[str, Rider] = {
    r"can't take a bonus action or reaction": _gives("numbed"),
    r"can't take reactions(?!, its speed is halved, and)": _gives("off_balance"),
    r"can take either an action or a bonus action on its turn, not both": _gives("dazed"),
    r"can't cast spells with a verbal component": _gives("stifled"),
    r"speed decreases by 10 feet": _gives("hampered"),
    r"speed is halved": _gives("hobbled"),
    r"speed is 0": _gives("rooted"),
    r"disadvantage on the next attack roll it makes before the end of its next turn": _gives(
        "sapped", rounds=1
    ),
    rf"next attack roll made against the target before the start of {SELF}'s next turn has "
    r"advantage": _gives("exposed", rounds=1, ends_at="source_turn_starts"),
    r"disadvantage on saves to maintain concentration": _gives("distracted"),
    r"disadvantage on ability checks and attack rolls": _gives("rattled"),
    r"takes a -2 penalty to ac": _gives("sickened"),
    rf"rolls ({AMOUNT}) whenever it makes an ability check or attack roll and subtracts the "
    r"number rolled from the d20 test": _rolls("giggling"),
    rf"disadvantage on strength-based d20 tests and subtracts ({AMOUNT}) from its damage rolls": (
        _rolls("enfeebled")
    ),
    r"failure or success: the target's hit point maximum decreases by an amount equal to the "
    r"damage taken": _gives(drains=True, always_drains=True),
    r"if the target is a creature that isn't an undead or elf": _gives(
        spares_types=("undead",), spares_species=("elf",)
    ),
    r"gains 1 exhaustion level": _gives("exhaustion"),
    r"transported to a harmless demiplane": _gives("elsewhere"),
    r"starts? burning": _gives(ongoing="1d4", ongoing_type="fire", escape_dc=0),
    # One attack is taken to destroy it.
    r"until the web is destroyed \([^()]*\)": _gives(escape_dc=0),
    r"from (?:both|all \w+)(?: of the [\w -]+'s)?(?: front)? \w+": _gives(max_held=1),
    rf"{SELF} can have only one creature grappled by this action at a time": _gives(max_held=1),
    rf"{SELF} can grapple one large creature or up to two [\w ]+": _gives(max_held=2),
    rf"at the end of each of its turns, {_IT} repeats the save, {_ON_A_SUCCESS}": _gives(
        save_ends=True
    ),
    rf"which ends early if the target takes damage or {_WOKEN}"
    r"|until it takes damage, or until it ends its turn with [\w ]+ out of line of sight": _gives(
        damage_ends=True
    ),
    # These change nothing without a map, or only join other clauses.
    rf"{SELF} (?:pulls|pushes|moves) the target (?:up to )?\d+ feet straight (?:toward|away from) "
    r"itself|pulled into the [\w ]+'s space|it can move or take one action on its turn, not both"
    r"|at which point (?:it reappears in an unoccupied space .*|the \w+ disappears)"
    r"|(?:is )?suffocating(?: unless it can breathe water)?|this effect lasts"
    r"|must make the following save": _gives(),
}

_PASSAGE = re.compile("|".join(_PASSAGES))
RIDERS = {words.replace(r"\. ", "; "): rider for words, rider in _PASSAGES.items()} | _CLAUSES


def with_passages_joined(text: str) -> str:
    """Each passage becomes one sentence, which is how `RIDERS` has it."""
    return _PASSAGE.sub(lambda found: found[0].replace(". ", "; "), text)
