"""How a game stands in the table's terms: who acts, who is on which side, and who is out."""

from functools import cached_property, lru_cache
from typing import Any

from houserule.errors import Refused
from houserule.game.game import Game
from houserule.ir.effects import Cause, Reads
from houserule.ir.program import Query
from houserule.session.forms import Form, declared_type
from houserule.session.plan import Plan
from houserule.transcript.wording import Wording


class Scene:
    """It holds only until the game moves. What the plan does not say is none, no or empty.

    For `players`, so is whatever a secret could decide.
    """

    def __init__(self, game: Game, plan: Plan, *, players: bool = False) -> None:
        self.game, self.plan, self.players = game, plan, players
        secrets = game.rules.secrets if players else None
        self.secrets = frozenset[Cause](secrets.places if secrets else ())
        # Why any of the plan's expressions could not be worked out. The game goes on without them.
        self.faults: dict[str, None] = {}
        self._form = Form(game, "enter", players=players)

    def form(self, event: str) -> Form:
        return Form(self.game, event, players=self.players, like=self._form)

    @cached_property
    def entities(self) -> dict[str, dict[str, Any]]:
        return dict(self.game.state["entities"])

    @cached_property
    def members(self) -> list[str]:
        """The entities of the kind that the plan tells of."""
        program, kind = self.game.rules.program, self.plan.entity
        return [id for id, each in self.entities.items() if declared_type(program, each) is kind]

    @cached_property
    def order(self) -> list[str]:
        return [id for id in self.value(self.plan.order) or () if id in self.entities]

    @property
    def lineup(self) -> list[str]:
        """Everyone, with those who take turns first."""
        return list(dict.fromkeys([*self.order, *self.entities]))

    @cached_property
    def acting(self) -> str | None:
        return next((id for id in self.members if self.value(self.plan.acting, id)), None)

    @property
    def is_over(self) -> bool:
        """A fight is under way, and has been decided."""
        return bool(self.order and self.value(self.plan.over))

    def is_out(self, id: str) -> bool:
        return bool(self.value(self.plan.out, id))

    def is_gone(self, id: str) -> bool:
        return bool(self.value(self.plan.gone or self.plan.out, id))

    def is_down(self, id: str) -> bool:
        return bool(self.value(self.plan.down, id))

    def is_game_masters(self, id: str | None) -> bool:
        """Whether the plan tells players from others, and this is one of the others."""
        return self.plan.player is not None and not self._field(id, self.plan.player)

    def side(self, id: str) -> Any:
        fields = self.plan.entity.fields if self.plan.entity else {}
        is_secret = fields.get(self.plan.side or "") in self.secrets
        return None if is_secret else self._field(id, self.plan.side)

    def lasting(self, id: str | None) -> list[str]:
        """In words, the durations that are running on an entity, or on none."""
        told, clock = Wording(str).duration, self.game.rules.program.clock
        return [told(each, clock) for each in self.game.durations if each.entity == id]

    def is_open(self, *queries: Query | None, hidden: frozenset[Cause] = frozenset()) -> bool:
        """Whether those who see this scene may know the answers."""
        hidden |= self.secrets
        return not hidden or all(hidden.isdisjoint(_reads(each)) for each in queries if each)

    def value(self, query: Query | None, who: str | None = None) -> Any:
        if query is None or (query.cast and who not in self.members) or not self.is_open(query):
            return None
        try:
            return self.game.evaluate(query, {"who": who} if who else {})
        except Refused as error:
            self.faults[f"{query.expression.span.place}: {error.text}"] = None
            return None

    def _field(self, id: str | None, name: str | None) -> Any:
        return self.entities.get(id or "", {}).get(name or "")


@lru_cache(maxsize=256)
def _reads(query: Query) -> frozenset[Cause]:
    return Reads()(query.expression)
