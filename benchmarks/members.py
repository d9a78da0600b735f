"""From an edit to new odds, with and without a thousand members that nobody holds."""

import json
import tempfile
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path

from timing import Figure, python, same, side_by_side

# Each has entries, an `on use` and a hook. No two are alike, so none can share its code.
_BLOCKS = """
## Shout, and gain temporary hit points.
feature cry_{n}:
    takes: bonus_action
    uses: 1 + who.level / {n}
    back_on: short_rest
    on use:
        do grant_temp_hp(target: who, amount: {n} + who.level)
    on attack.damage(attacker: who) when melee:
        add {n} to bonus_damage

item cloak_{n}:
    takes: action
    uses: 3
    ac_bonus: 1
    on use:
        roll mending = 2d4 + {n} by who
        do heal(target: who, amount: mending)
    before saving_throw(who):
        add {n} to bonus

effect reeling_{n}:
    takes: action
    ac_bonus: -2
    on use:
        remove reeling_{n} from who.effects
    before attack(attacker: who) when who.hp < {n}:
        set disadvantage to yes

spell lance_{n}:
    level: 1
    takes: action
    at: foe
    on use:
        for target in targets:
            roll frost = 6d6 by who
            do damage(target, amount: frost, type: cold, source: who)
            add reeling_{n} to target.effects until next turn_ends(who: target)
    after damage(target: who) when amount > {n}:
        say "{{who}} shivers."
"""
_THOUSAND = "".join(_BLOCKS.format(n=n) for n in range(1, 251))
_EDIT = "rule inspired before attack when attacker.hero:\n    add 1 to bonus  # edit {}\n"
_PARTY = """
cast:
  ann: {from: fighter-5}
  bo: {from: wizard-5}
  cy: {from: cleric-5}
  di: {from: rogue-5}
  ogre: {from: ogre, count: 5}
events:
  - event: fight
"""


def figures() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as cache, tempfile.TemporaryDirectory() as name:
        folder, edits, found = Path(name), count(), list[object]()
        (folder / "party.yaml").write_text(_PARTY, encoding="utf-8")

        def edit(base: str, own: str) -> Callable[[], None]:
            """A job that edits a variant of `base`, and then works out its odds."""
            variant = folder / f"variant-{next(edits)}.house"
            below = variant.with_stem(f"{variant.stem}-base")
            below.write_text(f"extends srd-encounters\n{base}", encoding="utf-8")
            words = ["odds", str(variant), str(folder / "party.yaml"), "--seed", "1"]
            # Whether more processes are started depends on the clock, and so would their cost.
            words += "--jobs", "1"
            odds = python("-m", "houserule", *words, "--format", "json", cache=cache)

            def job() -> None:
                text = f'extends "{below.name}"\n{_EDIT.format(next(edits))}{own}'
                variant.write_text(text, encoding="utf-8")
                found.append(json.loads(odds())["of"])

            job()
            return job

        jobs = edit("", ""), edit(_THOUSAND, ""), edit("", _THOUSAND)
        without, in_base, in_file = side_by_side(*jobs, rounds=3)
    same(found, "the odds with and without the members")
    work = "From an edit to new odds, with 1,000 unheld members"
    yield f"{work} in a base", "with none", in_base, without, 1.5
    yield f"{work} in the edited file", "with none", in_file, without, None
