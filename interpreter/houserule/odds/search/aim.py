"""What a search is for: the goal, and who plays for it and against it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from houserule.errors import Invalid
from houserule.game.ruleset import Ruleset
from houserule.ir.program import Query
from houserule.ir.types import FLAG, NUMBER, described
from houserule.names import suggestion
from houserule.odds import asking
from houserule.runtime.reading import quoted
from houserule.runtime.world import Entity, slot
from houserule.scenarios.plans import GAME_MASTER, members
from houserule.scenarios.scenario import Scenario

# `usual` finds only how to use what the usual tactics cannot judge, and `plain` not even that.
Level = Literal["plain", "usual", "best", "both"]


@dataclass(frozen=True)
class Tactics:
    """`goal` is an expression, in place of the rules' own. `side` names the players, by id."""

    level: Level = "usual"
    goal: str | None = None
    side: Sequence[str] = ()

    def __post_init__(self) -> None:
        if self.level not in get_args(Level):
            cure = suggestion(str(self.level), get_args(Level))
            raise Invalid(f"there are no tactics called {quoted(self.level)}", cure=cure)
        if not isinstance(self.goal, str | None):
            raise Invalid(f"a goal is text, not {quoted(self.goal)}")

    @classmethod
    def given(cls, level: Level | None, goal: str | None, side: Sequence[str]) -> "Tactics":
        """To name a goal or a side is to ask for the best way to play."""
        return cls(level or ("best" if goal is not None or side else "usual"), goal, tuple(side))

    @property
    def seeks_best(self) -> bool:
        return self.level in ("best", "both")

    def asked_instead(
        self, sides: Sequence[tuple[str, Scenario]], count: Sequence[str]
    ) -> list[str]:
        """Where nothing else is asked, by the user or by the rules, the goal is."""
        if count or not self.seeks_best or any(e.rules.program.questions for _, e in sides):
            return []
        return [self.goal or goal_of(sides[0][1], None)[0]]


def own_goal(rules: Ruleset) -> str | None:
    is_named = "goal" in rules.program.questions or "goal" in rules.program.defines
    written = (each.goal for each in reversed(rules.compiled.abouts))
    return next(filter(None, written), "goal" if is_named else None)


def scale_of(rules: Ruleset) -> str:
    """What the numbers of the rules' own goal mean."""
    return next((each.goal_scale for each in reversed(rules.compiled.abouts) if each.goal), "")


def goal_of(scenario: Scenario, text: str | None) -> tuple[str, Query]:
    """Its words, and its checked form. Raises `Invalid`."""
    text = own_goal(scenario.rules) if text is None else text
    if text is None:
        cure = 'add `--goal EXPR`, as in `--goal "hero.hp > 0"`, or declare `question goal = …`'
        raise Invalid("these rules do not say what it is to play well", cure=cure)
    query = asking.asked(scenario, text, "--goal")
    if query.expression.type not in (FLAG, NUMBER):
        message = (
            f"a goal is a number, or yes or no, but this is {described(query.expression.type)}"
        )
        raise Invalid(message, query.expression.span, "compare it, or give it an `otherwise`")
    return " ".join(text.split()), query


def signs(scenario: Scenario, cast: Sequence[Entity], side: Sequence[str]) -> dict[str, int]:
    """By id: 1 for one who plays for the goal, and -1 for one who plays against it.

    The game master's own choices are the players' only where nothing says who the players are.
    """
    if side:
        named = {id for name in side for id in _named(name, scenario)}
        others = dict.fromkeys(scenario.types, -1)
        return others | dict.fromkeys(named, 1)
    abouts = scenario.rules.compiled.abouts[::-1]
    if not (flag := next((each.player for each in abouts if each.player), "")):
        return dict.fromkeys(["", *scenario.types], 1)
    shared = next((each.side for each in abouts if each.side), "")
    ours = {_field(each, shared) for each in cast if _field(each, flag)} - {None}
    return {e.id: 1 if _field(e, flag) or _field(e, shared) in ours else -1 for e in cast}


def _named(name: str, scenario: Scenario) -> list[str]:
    if found := members(name, scenario.types) or (members(name, [GAME_MASTER]) and [""]):
        return found
    cure = suggestion(name, [*scenario.types, GAME_MASTER])
    raise Invalid(f"there is no `{name}` in the cast to be on the players' side", cure=cure)


def _field(entity: Entity, name: str) -> object:
    field = entity.declared.fields.get(name)
    return field and getattr(entity, slot(field.index))
