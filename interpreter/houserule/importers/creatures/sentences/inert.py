"""What cannot change a fight that has no map, no weather and no aftermath.

That is: senses, speech, ways of moving and of being moved, light and water, disguises, harm to
objects, and whatever takes hours to act. Anything not named here is taken to matter.
"""

import re

_FEATURES = re.compile(
    r"keen [a-z, ]+|[a-z]+ camouflage|camouflage|(?:ignited |variable )?illumination"
    r"|(?:limited |shark |probing )?telepathy|telepathic bond|(?:hellish )?rejuvenation"
    r"|(?:eldritch|diabolical|demonic|celestial|elemental|fiendish|exalted) restoration"
    r"|(?:limited )?amphibious(?:ness)?|water breathing|hold breath|(?:standing|running) leap"
    r"|(?:air|water|immutable) form|(?:undead|construct|ooze|elemental|immortal) nature"
    r"|false appearance|transparent|shapechanger?|shape-shift|change shape|illusory appearance"
    r"|spider climb|web walker|web sense|ice walk|earth glide|tunneler|tree stride|amorphous"
    r"|incorporeal movement|flyby|aggressive|move|teleport|reel|ethereal sight|jumper"
    r"|devil's sight|echolocation|blind senses|sense magic|iron scent|treasure sense|detect"
    r"|heart sight|read thoughts|divine awareness|faultless tracker|labyrinthine recall|wakeful"
    r"|inscrutable|shielded mind|mimicry|speak with [a-z ]+|shriek|siege monster|beast of burden"
    r"|elemental demise|ephemeral|antimagic susceptibility|water susceptibility|rock catching"
    r"|light sensitivity|night hag items|nightmare haunting|confer fire resistance|bound"
    r"|tail spike regrowth|reactive heads|ink cloud|freeze"
)
_SENTENCES = re.compile(
    r"if the target is a flammable object\b.*|(?:the \w+ ignites )?flammable objects\b.*"
    r"|the \w+ (?:also )?ignites (?:any )?flammable objects\b.*"
    r"|(?:failure or success: )?being underwater\b.*"
    r"|.{1,40} has \w+ [\w ]+, each of which can grapple (?:only )?one \w+(?: at a time)?"
    r"|.{1,40} can (?:then )?(?:fly|move) up to half its (?:flying |fly )?speed"
    r"|.{1,30} spreads? around corners|the webbing (?:has ac|can also be attacked)\b.*"
    r"|the effect ends if the webbing is destroyed"
    r"|another creature can use an action to shake the target awake"
    r"|in addition, .{1,20} can (?:use|take) either an action or a bonus action\b.*"
    r"|if the target is a humanoid, .* be cursed with \w+ lycanthropy"
    r"|every \d+ hours that elapse\b.*|the disease is cured on a success"
    r"|(?:otherwise, )?(?:the|this) (?:reduction|curse|poison)\b[\w' ]* lasts until\b.*"
    r"|the \w+ dies if (?:this|the) \w+ reduces its hit point maximum to 0"
    r"|if the curse reduces the target's hit point maximum to 0\b.*"
    r"|a humanoid slain\b.* rises\b.*|.{1,40} can have no more than \w+ \w+ under its control\b.*"
    r"|if the target is killed by this damage, it is absorbed\b.*"
    r"|.{1,40} can have only one \w+ swallowed at a time"
    r"|if the \w+ dies, a swallowed creature is no longer restrained\b.*"
    r"|if the target is [\w ]+, it must succeed on a strength contest [\w ]+ or be pulled [\w ]+"
    r"|if (?:a thrown target strikes an object|the target is thrown at|no unoccupied space)\b.*"
    r"|emptying a \w+ of holy water\b.*"
)
_SPELLS = re.compile(
    r"(?:detect|locate|speak with|commune|create food|purify|comprehend|control w|water)\b.*"
    r"|control weather|light|dancing lights|thaumaturgy|druidcraft|prestidigitation|mage hand"
    r"|mending|message|minor illusion|identify|tongues|zone of truth|scrying|clairvoyance|dream"
    r"|divination|legend lore|sending|nondetection|disguise self|animal messenger|creation"
    r"|feather fall|longstrider|pass without trace|wind walk|raise dead|resurrection|geas"
    r"|heroes' feast|animate dead|elementalism|augury|alarm|jump|guidance|gentle repose"
    r"|misty step|dimension door|remove curse"
)


def is_inert_feature(name: str) -> bool:
    return _FEATURES.fullmatch(name.partition(" (")[0].lower().replace("’", "'")) is not None


def is_inert_sentence(sentence: str) -> bool:
    return _SENTENCES.fullmatch(sentence) is not None


def is_inert_spell(name: str) -> bool:
    return _SPELLS.fullmatch(name) is not None
