"""The files of presets in the folder that hold nobody but players' entities."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from houserule.errors import Error
from houserule.game.ruleset import Ruleset
from houserule.loader.presets import with_presets
from houserule.session.plan import plan_of
from houserule.web.drafts import Draft
from houserule.web.encounters.examples import own_scenarios
from houserule.web.encounters.members import entered
from houserule.web.encounters.stat_blocks import file_of
from houserule.web.folder import Folder

# A longer file is a bestiary, which is slow to read.
_LONGEST = 60_000


@dataclass(frozen=True)
class Party:
    """`heroes` has the name of each, by its preset's key."""

    file: str
    heroes: dict[str, str]


def parties_in(folder: Folder, draft: Draft, rules: Ruleset) -> Iterator[Party]:
    player, others = plan_of(rules).player, {*own_scenarios(folder), file_of(rules)}
    names = map(folder.own_name, folder.files((".yaml", ".yml")) if player else ())
    for name in (each for each in names if each not in others):
        with suppress(Error):
            source = draft.files(folder).read(folder.place(name))
            if len(source.text) > _LONGEST:
                continue
            joined, heroes = with_presets(Ruleset(rules.compiled), [source]), {}
            for key in joined.added_presets:
                values = entered(joined, {"event": "enter", "id": key, "from": key})
                if not values.get(player or ""):
                    break
                heroes[key] = values["name"]
            if heroes and len(heroes) == len(joined.added_presets):
                yield Party(name, heroes)
