"""Rules and their encounter as one short text, for the fragment of a link.

It is Base64 of a zlib stream: a line of JSON, which ends with each file's size, and then the files.
"""

import base64
import json
import re
import zlib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise
from pathlib import PurePosixPath
from typing import Any

import dacite

from houserule.errors import Unreadable
from houserule.limits import DEFAULT_LIMITS
from houserule.web.references import following

# What links are likely to say, which therefore costs them little. Links that people have sent
# depend on every byte of it: a better one needs another key in the address.
_LIKELY = b"""question threshold falls to blow on attack: require not else prompt default option
 secretly until next turn_ends(who: target) record enum track define otherwise every creature
 with advantage disadvantage saving throw hit points armour class critical hit exhaustion weapon
 for in repeat times: let do ask if source is not none and target.hero and target.status is
## A variant of that the their when they
extends srd-5e
extends srd-encounters
extends oh-injury
extends giving-quarter\n\n## \nsetting : number = \nreplace table mortal_injuries on d20:
    | roll  | fate   | healing | days | text             |
    |-------|--------|---------|------|------------------|
    | dead | dying | stable | Killed outright. | A grave injury. | A light injury. |
amend entity creature:\n    ## : flag = no

rule after downed when after damage when target.hp > 0:
    roll = 1d6 by target\n    set target.max_hp to \n    subtract from target.\n    add 1 to source.
    say "{target} is ."\npresets: my-creatures.yaml\nsettings:\n  - {event: short_rest}, count:
title: A party's fight\nwith: [srd-encounters]\ncast:\n  brannoc: {from: fighter-5, name: Brannoc}
  ilsa: {from: wizard-5, name: Ilsa}\n  maeve: {from: cleric-5, name: Maeve}
  zoe: {from: rogue-5, name: Zoe}\n  dragon: {from: young-green-dragon, name: Dragon}
events:
  - {event: fight}
[{"rules": "./my-rules.house", "encounter": "./party.yaml", "asking":\
 {"of": [], "given": "", "sweeps": [], "against": null, "unscripted": true}},\
 {"./my-rules.house":"""
_PASSED_ON = re.compile(r"^\./(?:shared(?:-\d+)?(?:/|$))+")


@dataclass(frozen=True)
class OnShow:
    """What was open where an archive or a link was made, and what was asked of the odds."""

    rules: str | None = None
    encounter: str | None = None
    asking: Any = None


def unnested(shown: OnShow, files: Mapping[str, bytes]) -> tuple[OnShow, dict[str, bytes]]:
    """Files that came by link leave their folder, or each passing on would bury them deeper."""
    folders = {f"./{each}" for name in files for each in PurePosixPath(name).parents}
    moves = {name: _PASSED_ON.sub("./", name) for name in (*files, *folders)}
    if len({moves[name] for name in files}) < len(files):
        moves = {name: re.sub(r"^\./shared\b", "./received", name) for name in moves}
    if len({moves[name] for name in files}) < len(files):
        return shown, dict(files)
    moved = {}
    for name, data in files.items():
        text = data.decode(errors="surrogateescape")
        moved[moves[name]] = following(name, text, moves, files).encode(errors="surrogateescape")
    rules, encounter = (moves.get(each or "", each) for each in (shown.rules, shown.encounter))
    return replace(shown, rules=rules, encounter=encounter), moved


def written(shown: OnShow, files: Mapping[str, bytes]) -> str:
    head = json.dumps([vars(shown), {name: len(data) for name, data in files.items()}])
    packer = zlib.compressobj(9, zdict=_LIKELY)
    data = packer.compress(b"".join([head.encode(), b"\n", *files.values()])) + packer.flush()
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def read(link: str) -> tuple[OnShow, dict[str, bytes]]:
    try:
        unpacker = zlib.decompressobj(zdict=_LIKELY)
        data = unpacker.decompress(
            base64.urlsafe_b64decode(link + "=="), DEFAULT_LIMITS.scenario_size
        )
        head, _, rest = data.partition(b"\n")
        shown, sizes = json.loads(head if unpacker.eof else b"")
        places = pairwise(accumulate(map(abs, sizes.values()), initial=0))
        files = {name: rest[start:end] for name, (start, end) in zip(sizes, places, strict=True)}
        return dacite.from_dict(OnShow, shown), files
    except (zlib.error, ValueError, TypeError, AttributeError, RecursionError, dacite.DaciteError):
        raise Unreadable("this link is cut short or damaged", cure="ask for it again") from None
