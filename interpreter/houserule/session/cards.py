"""What is worth a glance about each entity. It is read off the declarations, for any game.

A manifest can hide some of that, and show more.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

from houserule.ir import code
from houserule.ir.effects import Cause, changed_fields
from houserule.ir.program import Field
from houserule.ir.types import NUMBER, Enum, ListOf, Record, Type, innermost, present
from houserule.names import spoken
from houserule.runtime.privacy import Screen
from houserule.session.controls import row_names
from houserule.session.forms import declared_type
from houserule.session.seats import Seat
from houserule.transcript.wording import Wording

# One who is `aside` is out of the fight, but not for good.
State = Literal["up", "down", "aside", "out"]


@dataclass(frozen=True)
class Gauge:
    """Hit points by whatever name, or so many marks out of `full`."""

    label: str
    value: int
    full: int
    look: Literal["bar", "marks"] = "bar"


@dataclass(frozen=True)
class Detail:
    """`texts` are for a card, and `brief` is for one line. Either may say nothing."""

    label: str
    look: Literal["badge", "fact", "names", "list"]
    texts: list[str]
    brief: str = ""


@dataclass(frozen=True)
class Card:
    id: str
    name: str
    side: str | None
    state: State
    acting: bool
    player: bool
    gauges: list[Gauge]
    details: list[Detail]


class Cards:
    """The cards as a game stands. A player sees no secret, and no numbers of the game master's."""

    def __init__(self, seat: Seat) -> None:
        session, players = seat.session, not seat.is_master
        self._session, self._players, self._own = session, players, seat.id
        self.scene = seat.scene
        self._wording = Wording(session.open_name if players else session.name)
        program, self._secrets = session.rules.program, self.scene.secrets
        self._hides_durations = players and bool(session.rules.secrets)
        self._changed = changed_fields(program)
        # The numbers whose fall a threshold waits for.
        falls = (t for e in program.events.values() for t in e.thresholds if t.direction == "falls")
        self._watched = {t.value.field for t in falls if isinstance(t.value, code.FieldOf)}
        self._overridden, self._at_first = session.story.overridden, session.story.at_first

    def __iter__(self) -> Iterator[Card]:
        """In the order of their turns."""
        return map(self._card, self.scene.lineup)

    def fields(self, id: str) -> tuple[dict[Field, Field | int], list[Field], list[Field]]:
        """The gauges, each with where it is full; what else changes; and the rest that is shown."""
        values = self.scene.entities[id]
        fields = declared_type(self._session.rules.program, values).fields
        hides = "name", *(self.scene.plan.hides if id in self.scene.members else ())
        shown = [each for each in fields.values() if not each.internal and each.name not in hides]
        live = [e for e in shown if e in self._changed or (id, e.name) in self._overridden]
        gauges: dict[Field, Field | int] = {}
        for field in shown:
            if field.type == NUMBER and (field in live or field in self._watched):
                # It is full at the field that it starts from, or else at its value on entering.
                match field.default:
                    case code.Read(code.Variable(name=whole)):
                        gauges[field] = fields[whole]
                    case _ if field in self._watched:
                        now = values[field.name]
                        gauges[field] = max(now, self._at_first.get(id, {}).get(field.name, now))
        left = [each for each in shown if each not in gauges]
        has_share = any(isinstance(each, Field) for each in gauges.values())
        changing = [e for e in left if e in live and _tells(e, values[e.name], has_share)]
        rest = (each for each in left if each not in (*changing, *gauges.values()))
        given = [e for e in rest if e.is_needed or (are_rows(e.type) and values[e.name])]
        return gauges, changing, given

    def _card(self, id: str) -> Card:
        scene, plan, values = self.scene, self.scene.plan, self.scene.entities[id]
        screen = scene.game.rules.screen
        gauges, changing, given = self.fields(id)
        is_others = self._players and scene.is_game_masters(id) and id != self._own
        declared = declared_type(self._session.rules.program, values).fields
        closed = {
            name
            for name, each in declared.items()
            if each in self._secrets or (is_others and not _is_badge(each, screen))
        }
        side = scene.side(id)
        state: State = "down" if scene.is_down(id) else "up"
        if scene.is_out(id):
            state = "out" if scene.is_gone(id) else "aside"
        card = Card(
            id=id,
            name=self._wording.name(id),
            side=self._wording.value(side, None) if side and id in scene.members else None,
            state=state,
            acting=scene.acting == id,
            player=bool(plan.player) and not scene.is_game_masters(id),
            gauges=[],
            details=[],
        )
        for field, full in gauges.items():
            if field.name not in closed and full not in self._secrets:
                most = values[full.name] if isinstance(full, Field) else full
                card.gauges.append(Gauge(spoken(field.name), values[field.name], most))
        for field in *given, *sorted(changing, key=lambda each: not isinstance(each.type, Enum)):
            if field.name not in closed:
                # The card's look says whether all is as usual.
                is_told = bool(card.side) and _is_usual(field, values[field.name])
                detail = self._detail(field, values[field.name])
                texts, brief = (
                    [] if is_told else detail.texts,
                    "" if field in given else detail.brief,
                )
                card.details.append(Detail(detail.label, detail.look, texts, brief))
        if id in scene.members:
            self._add_facts(card, is_others)
        lasting = scene.lasting(id)
        if lasting and not (is_others or self._hides_durations):
            card.details.append(Detail("for now", "list", lasting, " · ".join(lasting)))
        return card

    def _detail(self, field: Field, value: Any) -> Detail:
        label, type = spoken(field.name), present(field.type)
        text, items = (
            self._wording.value(value, type),
            value if isinstance(value, list) else [value],
        )
        brief = f"{label}: {text}" if isinstance(value, list) else f"{label} {text}"
        texts = [self._wording.value(each, type) for each in items]
        if value is True:
            return Detail(label, "badge", [label], label)
        if isinstance(innermost(type), Enum):
            return Detail(label, "badge", texts, text if isinstance(field.type, Enum) else brief)
        if are_rows(type):
            return Detail(label, "names", texts, brief)
        if isinstance(type, ListOf) and isinstance(record := type.item, Record):
            return Detail(label, "list", [self._spelt(each, record) for each in items], brief)
        return Detail(label, "fact", [text], brief)

    def _spelt(self, item: Any, record: Record) -> str:
        """A named record also shows its numbers, which is where an injury keeps its days."""
        numbers = [
            f"{spoken(name)} {item[name]}"
            for name, field in record.fields.items()
            if isinstance(item, dict) and item.get("name")
            if present(field.type) == NUMBER and not field.internal and item[name]
        ]
        name = self._wording.value(item, record)
        return f"{name} ({', '.join(numbers)})" if numbers else name

    def _add_facts(self, card: Card, is_others: bool) -> None:
        """What the manifest `shows`. Of others, players see only lists of words."""
        scene, words = self.scene, self._wording.value
        screen = scene.game.rules.screen
        private = frozenset[Cause](screen.private if screen and is_others else ())
        for fact in scene.plan.shows:
            is_due = fact.when is None or scene.value(fact.when, card.id)
            if not (is_due and scene.is_open(fact.value, fact.when, hidden=private)):
                continue
            value, type = scene.value(fact.value, card.id), fact.value.expression.type
            if isinstance(value, list):
                if value and not (is_others and innermost(type) == NUMBER):
                    texts = [words(each, type) for each in value]
                    look: Literal["names", "badge"] = "names" if are_rows(type) else "badge"
                    card.details.append(Detail(fact.label, look, texts, words(value, type)))
            elif value is not None and not is_others:
                text = words(value, type)
                if fact.of:
                    card.gauges.append(Gauge(fact.label, value, fact.of, "marks"))
                texts = [] if fact.of else [text]
                card.details.append(Detail(fact.label, "fact", texts, f"{fact.label} {text}"))


def are_rows(type: Type) -> bool:
    item = innermost(type)
    return isinstance(present(type), ListOf) and isinstance(item, Record) and bool(row_names(item))


def _is_badge(field: Field, screen: Screen | None) -> bool:
    return isinstance(innermost(field.type), Enum) and not (screen and field in screen.closed)


def _is_usual(field: Field, value: Any) -> bool:
    return isinstance(field.default, code.Constant) and field.default.value == value


def _tells(field: Field, value: Any, has_share: bool) -> bool:
    """Beside a share such as hit points, a number that stands at its default is only noise."""
    if type(value) is not int:
        return bool(value)
    return not (_is_usual(field, value) and (has_share or not value))
