"""What a ruleset says of itself."""

from dataclasses import dataclass

LANGUAGE_VERSION = 1

# The events that tick, and each unit of time with how many ticks it takes, the largest first.
Clock = tuple[tuple[str, ...], tuple[tuple[str, int], ...]]


@dataclass(frozen=True)
class About:
    """A manifest's descriptive keys. A lone rule file has a name, and its opening `##` text."""

    name: str
    title: str = ""
    version: str = ""
    description: str = ""
    licence: str = ""
    credit: str = ""
    # The field in which an entity lists what the rules leave out.
    not_modelled: str = ""
    # For the odds: the event that plays a whole fight, and the track that says that one stalled.
    whole_fight: str = ""
    stalemate: str = ""
    # For the search: what it is to play well and how that is scored, and the note that marks,
    # among the things that are not modelled, those that the usual tactics cannot judge.
    goal: str = ""
    goal_scale: str = ""
    unjudged: str = ""
    # From its `table`: the flag that marks a player's entity, and the field that friends share.
    player: str = ""
    side: str = ""
    # Players know these rules, so the handout of a variant leaves them out.
    familiar: bool = False
    # The steps that one of its events needs, where that is more than the usual limit.
    steps: int = 0
    # Of its `table`, the keys that say what players do not see: `entity`, `player` and `private`.
    screen: tuple[str | None, str | None, tuple[str, ...] | None] = (None, None, None)
    # And its `tells` and `clock`.
    tells: tuple[str, ...] = ()
    clock: Clock | None = None
