"""What cannot change a fight that has no map, no weather and no aftermath.

That is: senses that are no substitute for sight, speech, climbing, swimming and being pushed,
light, disguises, harm to objects, and whatever takes hours to act. Anything not named here is taken
to matter. So is a way of getting out of a foe's reach, though there is no map.
"""

import re

from houserule.importers.creatures.sentences.wording import SELF, sentences_in

_FEATURES = re.compile(
    r"keen [a-z, ]+|[a-z]+ camouflage|camouflage|(?:ignited |variable )?illumination"
    r"|(?:limited |shark |probing )?telepathy|telepathic bond|(?:hellish )?rejuvenation"
    r"|(?:eldritch|diabolical|demonic|celestial|elemental|fiendish|exalted|hellish|undead) "
    r"restoration"
    r"|(?:limited )?amphibious(?:ness)?|water breathing|hold breath|(?:standing|running) leap"
    r"|(?:air|water) form|(?:undead|construct|ooze|elemental|immortal) nature"
    r"|false appearance|illusory appearance|spider climb|web walker|web sense|ice walk|tunneler"
    r"|amorphous|move|ethereal sight|jumper"
    r"|echolocation|blind senses|sense magic|iron scent|treasure sense|detect"
    r"|heart sight|read thoughts|divine awareness|faultless tracker|labyrinthine recall|wakeful"
    r"|inscrutable|shielded mind|mimicry|speak with [a-z ]+|siege monster|beast of burden"
    r"|elemental demise|ephemeral|night hag items|nightmare haunting|soul bag|spirit jar"
    r"|troll spawn|vampiric connection|(?:incubus|succubus) form|training|forbiddance|earth glide"
    r"|destroy metal"
)
_DISGUISES = re.compile(r"shapechanger?|shape-shift|change shape")
_SAME_FIGURES = re.compile(r"statistics(?:, other than its (?:size|ac|and| )+,)? are the same")
# Homebrew may give a harmless name to something else.
_HARMS = re.compile(
    r"\dd\d[^.]* damage|attack rolls?|\bmakes? (?:one|an?) [^.]*attack|\bsave\b[^.]* or "
    r"|\b(?:failure(?!: the \w+ knows)|failed save)\b"
)
_SENTENCES = re.compile(
    r"if the target is a flammable object\b.*|(?:the \w+ ignites )?flammable objects\b.*"
    r"|the \w+ (?:also )?ignites (?:any )?flammable objects\b.*"
    r"|(?:failure or success: )?being underwater\b.*"
    r"|.{1,40} can (?:then )?(?:fly|move) up to half its (?:flying |fly )?speed"
    r"|.{1,30} spreads? around corners|the webbing (?:has ac|can also be attacked)\b.*"
    r"|the effect ends if the webbing is destroyed"
    r"|in addition, .{1,20} can (?:use|take) either an action or a bonus action\b.*"
    r"|every \d+ hours that elapse\b.*|the disease is cured on a success"
    r"|(?:otherwise, )?(?:the|this) (?:reduction|curse|poison)\b[\w' ]* lasts until\b.*"
    r"|the \w+ dies if (?:this|the) \w+ reduces its hit point maximum to 0"
    r"|if the curse reduces the target's hit point maximum to 0\b.*"
    r"|a humanoid slain\b.* rises\b.*|.{1,40} can have no more than \w+ \w+ under its control\b.*"
    r"|if the target is killed by this damage, it is absorbed\b.*"
    r"|if the \w+ dies, a swallowed creature is no longer restrained\b.*"
    r"|if the target is [\w ]+, it must succeed on a strength contest [\w ]+ or be pulled [\w ]+"
    r"|if (?:a thrown target strikes an object|the target is thrown at|no unoccupied space)\b.*"
    r"|emptying a \w+ of holy water\b.*"
    r"|hit or miss: the \w+ magically returns\b.*|success: the \w+ disappears"
    r"|failure or success: (?:if the \w+ dies outside the|the \w+ gains the target's memories)\b.*"
    r"|if the \w+ dies, any swallowed creature no longer has\b.*"
    r"|when the [\w ]+ moves, the \w+ target moves with it\b.*|its body is then absorbed\b.*"
    r"|the tentacle can be damaged\b.*|damaging the tentacle deals no damage\b.*"
    r"|while poisoned, the target's hit point maximum doesn't return\b.* every 24 hours\b.*"
    r"|subsequent failures: the poisoned target's hit point maximum decreases by [\d ()d]+"
    r"|while the target has any exhaustion levels, it appears\b.*"
    r"|(?:if a humanoid is slain|a humanoid reduced to 0 hit points) by this\b.* rises\b.*"
)
# Features that only cover ground, move another, or make a noise.
_IDLE = re.compile(
    rf"{SELF} (?:moves|swims) up to [\w ]+ straight toward an enemy it can \w+"
    rf"|{SELF} jumps up to \d+ feet by spending \d+ feet of movement"
    rf"|{SELF} needn't spend extra movement to move a creature it is grappling"
    rf"|{SELF} pulls (?:one|each) creature [\w ]+ up to \d+ feet straight toward it(?:self)?"
    r"|the ground in a [\w -]+ is difficult terrain"
    rf"|trigger: [\w ]+ moves within \d+ feet of {SELF}|response: {SELF} emits a shriek [\w ]+"
    rf"|trigger: another creature {SELF} can see ends its move [\w ]+"
    rf"|response: {SELF} uses teleport, but its destination space must be within 10 feet [\w ]+"
    rf"|{SELF} takes the dash or disengage action"
    rf"|while underwater, {SELF} moves up to (?:half )?its swim speed without provoking [\w ]+"
)
_SPELLS = re.compile(
    r"(?:detect|locate|speak with|commune|create food|purify|comprehend|control w|water)\b.*"
    r"|control weather|light|dancing lights|thaumaturgy|druidcraft|prestidigitation|mage hand"
    r"|mending|message|minor illusion|identify|tongues|zone of truth|scrying|clairvoyance|dream"
    r"|divination|legend lore|sending|nondetection|disguise self|animal messenger|creation"
    r"|feather fall|longstrider|pass without trace|wind walk|raise dead|resurrection|geas"
    r"|heroes' feast|animate dead|elementalism|augury|alarm|jump|guidance|gentle repose"
    r"|remove curse|animal friendship|create undead|find familiar|unseen servant|modify memory"
    r"|project image|major image"
)


def is_inert_feature(name: str, text: str) -> bool:
    """`text` is in its normal form."""
    title = name.partition(" (")[0].lower().replace("’", "'")
    if _DISGUISES.fullmatch(title):
        return _SAME_FIGURES.search(text) is not None
    if title == "coven magic" and (spells := re.search(r"\): ([^.]+)", text)):
        return all(map(is_inert_spell, re.split(r", (?:or )?", spells[1])))
    if text and all(map(_IDLE.fullmatch, sentences_in(text))):
        return True
    return bool(_FEATURES.fullmatch(title)) and not _HARMS.search(text)


def is_inert_sentence(sentence: str) -> bool:
    return _SENTENCES.fullmatch(sentence) is not None


def is_inert_spell(name: str) -> bool:
    return _SPELLS.fullmatch(name) is not None
