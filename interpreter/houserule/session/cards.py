"""What is worth a glance about each entity. It is read off the declarations, for any game.

A manifest can hide some of that, and show more.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, Literal

from houserule.columns import columns
from houserule.ir import code
from houserule.ir.effects import Reads, changed_fields
from houserule.ir.program import Field, Query
from houserule.ir.types import NUMBER, Enum, ListOf, Record, innermost, present
from houserule.names import fold, spoken
from houserule.session.forms import declared_type
from houserule.session.plan import Fact
from houserule.session.scene import Scene
from houserule.session.session import Session
from houserule.session.survey import watched_fields
from houserule.session.turns import standing
from houserule.transcript.wording import Wording


@dataclass(frozen=True)
class Card:
    id: str
    name: str
    values: dict[str, Any]
    # Hit points, by whatever name, each with the value at which it is full.
    gauges: dict[Field, int]
    # What else rules change or the game master has changed, less that which says nothing.
    changing: list[Field]
    # The rest of what had to be given, such as armour class. One line has no room for it.
    given: list[Field]
    wording: Wording
    durations: list[str]
    # What the manifest shows, each with its value.
    extras: tuple[tuple[Fact, Any], ...] = ()
    side: str | None = None
    state: Literal["up", "down", "out"] = "up"
    is_acting: bool = False
    is_players: bool = False

    @property
    def fields(self) -> list[str]:
        """The names of all that it is made from."""
        wholes = (name for each in self.gauges for name in _full_at(each))
        return [*(each.name for each in (*self.gauges, *self.changing, *self.given)), *wholes]

    def to_row(self) -> tuple[str, str]:
        parts = [f"{spoken(f.name)} {self.values[f.name]}/{n}" for f, n in self.gauges.items()]
        for field in sorted(self.changing, key=lambda each: not isinstance(each.type, Enum)):
            label, value = spoken(field.name), self.values[field.name]
            text = self.wording.value(value, field.type)
            labelled = f"{label}{':' * isinstance(value, list)} {text}"
            parts.append(label if value is True else text if type(field.type) is Enum else labelled)
        for fact, value in self.extras:
            text = self.wording.value(value, fact.value.expression.type)
            parts.append(text if isinstance(value, list) else f"{fact.label} {text}")
        parts += self.durations
        name = self.values["name"]
        who = name if fold(name) == fold(self.id) else f"{name} ({self.id})"
        return who, " · ".join(parts)

    def to_json(self) -> dict[str, Any]:
        badges, facts, items, marks = [], [], [], []
        for field in *self.given, *self.changing:
            label, type, value = spoken(field.name), present(field.type), self.values[field.name]
            if self.side is not None and _is_usual(field, value) and self.state == "up":
                # The card's look already says that all is as usual.
                continue
            if isinstance(innermost(type), Enum):
                each = value if isinstance(value, list) else [value]
                badges += [{"label": label, "text": self.wording.value(one, type)} for one in each]
            elif value is True:
                badges.append({"label": label, "text": label})
            elif isinstance(type, ListOf) and isinstance(type.item, Record):
                items.append({"label": label, "texts": list(self._spelt(value, type.item))})
            else:
                facts.append({"label": label, "text": self.wording.value(value, type)})
        for fact, value in self.extras:
            label, type = fact.label, fact.value.expression.type
            if fact.of:
                marks.append({"label": label, "value": value, "of": fact.of})
            elif isinstance(value, list):
                badges += [{"label": label, "text": self.wording.value(e, type)} for e in value]
            else:
                facts.append({"label": label, "text": self.wording.value(value, type)})
        bars = [
            {"label": spoken(field.name), "value": self.values[field.name], "full": full}
            for field, full in self.gauges.items()
        ]
        items += [{"label": "for now", "texts": self.durations}] if self.durations else []
        parts = {"bars": bars, "badges": badges, "facts": facts, "items": items, "marks": marks}
        look = {"state": self.state, "acting": self.is_acting, "player": self.is_players}
        return {"id": self.id, "name": self.name, "side": self.side, **look, **parts}

    def _spelt(self, items: list[Any], record: Record) -> Iterator[str]:
        """A named record also shows its numbers, which is where an injury keeps its days."""
        for item in items:
            numbers = [
                f"{spoken(name)} {item[name]}"
                for name, field in record.fields.items()
                if isinstance(item, dict) and item.get("name")
                if present(field.type) == NUMBER and not field.internal and item[name]
            ]
            yield self.wording.value(item, record) + f" ({', '.join(numbers)})" * bool(numbers)


def cards(session: Session, *, players: bool = False) -> Iterator[Card]:
    """In the order of their turns. `players` leaves out secrets, and the numbers of others."""
    scene, found = session.scene, {card.id: card for card in _declared(session)}
    for id in found if players and reads_secret(session, scene.plan.order) else scene.lineup:
        card = _planned(found[id], scene) if id in scene.members else found[id]
        yield _for_players(card, session, scene) if players else card


def reads_secret(session: Session, query: Query | None) -> bool:
    secrets = session.rules.compiled.for_play.secrets
    return bool(secrets and query and secrets.places & Reads()(query.expression))


def _planned(card: Card, scene: Scene) -> Card:
    plan, id = scene.plan, card.id
    told = (each for each in plan.shows if each.when is None or scene.value(each.when, id))
    extras = ((each, scene.value(each.value, id)) for each in told)
    side = scene.side(id)
    return replace(
        card,
        changing=[each for each in card.changing if each.name not in plan.hides],
        given=[each for each in card.given if each.name not in plan.hides],
        extras=tuple(each for each in extras if each[1] not in (None, [])),
        side=None if side is None else card.wording.value(side, None),
        state="out" if scene.is_out(id) else "down" if scene.is_down(id) else "up",
        is_acting=scene.acting == id,
        is_players=bool(plan.player) and not scene.is_game_masters(id),
    )


def _for_players(card: Card, session: Session, scene: Scene) -> Card:
    secrets, plan = session.rules.compiled.for_play.secrets, scene.plan
    hidden = secrets.places if secrets else frozenset()
    is_own = not scene.is_game_masters(card.id)

    def is_open(field: Field) -> bool:
        return field not in hidden and (is_own or isinstance(innermost(field.type), Enum))

    extras = []
    for fact, value in card.extras:
        if not (reads_secret(session, fact.value) or reads_secret(session, fact.when)):
            if is_own:
                extras.append((fact, value))
            elif isinstance(value, list) and all(isinstance(each, str) for each in value):
                extras.append((fact, [each.partition(",")[0] for each in value]))
    hidden_names = {each.name for each in hidden}
    is_veiled = reads_secret(session, plan.down) or reads_secret(session, plan.out)
    return replace(
        card,
        name=card.id if "name" in hidden_names else card.name,
        gauges={
            field: full
            for field, full in card.gauges.items()
            if is_open(field) and hidden_names.isdisjoint(_full_at(field))
        },
        changing=list(filter(is_open, card.changing)),
        given=list(filter(is_open, card.given)),
        durations=card.durations if is_own and not secrets else [],
        extras=tuple(extras),
        side=None if plan.side in hidden_names else card.side,
        state="up" if is_veiled else card.state,
        is_acting=card.is_acting and not reads_secret(session, plan.acting),
    )


def _full_at(gauge: Field) -> list[str]:
    match gauge.default:
        case code.Read(code.Variable(name=whole)):
            return [whole]
    return []


def _is_usual(field: Field, value: Any) -> bool:
    return isinstance(field.default, code.Constant) and field.default.value == value


def _declared(session: Session) -> Iterator[Card]:
    program, episodes = session.rules.program, session.story.episodes
    changed, watched = changed_fields(program), watched_fields(program)
    overridden = {key for e in episodes if e.event["event"] == "override" for key in e.outcome}
    entering = (each.outputs[0]["fields"] for each in episodes if each.event["event"] == "enter")
    at_first = {fields["id"]: fields for fields in entering}
    running = session.game.durations
    for id, values in session.game.state["entities"].items():
        fields = declared_type(program, values).fields.values()
        shown = [each for each in fields if not each.internal and each.name != "name"]
        live = [each for each in shown if each in changed or (id, each.name) in overridden]
        gauges, wholes = {}, set()
        for field in shown:
            now = values[field.name]
            if field.type != NUMBER or not (field in live or field in watched):
                continue
            # A gauge is full at the field that it starts from, or else at its value on entering.
            if whole := _full_at(field):
                gauges[field] = values[whole[0]]
                wholes.update(whole)
            elif field in watched:
                gauges[field] = max(now, at_first.get(id, values).get(field.name, now))
        changing = [f for f in live if f not in gauges and _tells(f, values[f.name], bool(wholes))]
        rest = (f for f in shown if f not in (*gauges, *changing) and f.name not in wholes)
        given = [each for each in rest if each.default is None]
        lasting = [str(each) for each in running if each.entity == id]
        yield Card(
            id, session.name(id), values, gauges, changing, given, Wording(session.name), lasting
        )


def tracks(session: Session, *, zeros: bool = False) -> list[tuple[str, str]]:
    wording, values = Wording(session.name), session.game.state["tracks"]
    lasting = [("for now", str(each)) for each in session.game.durations if each.entity is None]
    # The line that says how the fight stands has these already.
    plan = session.plan
    told = {read for each in (plan.round, plan.winner) if each for read in Reads()(each.expression)}
    return [
        (spoken(name), wording.value(values[name], track.type))
        for name, track in session.rules.program.tracks.items()
        if not track.internal and track not in told
        if (values[name] not in (None, []) if zeros else values[name])
    ] + lasting


def glance(session: Session) -> list[str]:
    """Each card and each track in a line."""
    found = list(cards(session))
    rows = [card.to_row() for card in found]
    if session.scene.order:
        marks = ("▶ " if card.is_acting else "  " for card in found)
        rows = [(mark + who, rest) for mark, (who, rest) in zip(marks, rows, strict=True)]
    heading = standing(session) if session.plan.order else ""
    return [*filter(None, [heading]), *columns([*rows, *tracks(session)])]


def sheet(session: Session, id: str) -> list[str]:
    """Every field of one entity, by the names that `override` takes."""
    values, wording = session.game.state["entities"][id], Wording(session.name)
    fields = declared_type(session.rules.program, values).fields
    rows = [(name, wording.value(values[name], fields[name].type)) for name in fields]
    return columns(rows + [("for now", str(d)) for d in session.game.durations if d.entity == id])


def _tells(field: Field, value: Any, has_share: bool) -> bool:
    """Beside a share such as hit points, a number that stands at its default is only noise."""
    if type(value) is not int:
        return bool(value)
    return not (_is_usual(field, value) and (has_share or not value))
