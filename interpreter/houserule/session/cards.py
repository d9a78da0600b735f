"""What is worth a glance about each entity. It is read off the declarations, for any game."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from houserule.columns import columns
from houserule.ir import code
from houserule.ir.effects import changed_fields
from houserule.ir.program import Field
from houserule.ir.types import NUMBER, Enum, ListOf, Record, innermost, present
from houserule.names import fold, spoken
from houserule.session.forms import declared_type
from houserule.session.session import Session
from houserule.session.survey import watched_fields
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

    def to_row(self) -> tuple[str, str]:
        parts = [f"{spoken(f.name)} {self.values[f.name]}/{n}" for f, n in self.gauges.items()]
        for field in sorted(self.changing, key=lambda each: not isinstance(each.type, Enum)):
            label, value = spoken(field.name), self.values[field.name]
            text = self.wording.value(value, field.type)
            labelled = f"{label}{':' * isinstance(value, list)} {text}"
            parts.append(label if value is True else text if type(field.type) is Enum else labelled)
        parts += self.durations
        name = self.values["name"]
        who = name if fold(name) == fold(self.id) else f"{name} ({self.id})"
        return who, " · ".join(parts)

    def to_json(self) -> dict[str, Any]:
        badges, facts, items = [], [], []
        for field in *self.given, *self.changing:
            label, type, value = spoken(field.name), present(field.type), self.values[field.name]
            if isinstance(innermost(type), Enum):
                each = value if isinstance(value, list) else [value]
                badges += [{"label": label, "text": self.wording.value(one, type)} for one in each]
            elif value is True:
                badges.append({"label": label, "text": label})
            elif isinstance(type, ListOf) and isinstance(type.item, Record):
                items.append({"label": label, "texts": list(self._spelt(value, type.item))})
            else:
                facts.append({"label": label, "text": self.wording.value(value, type)})
        bars = [
            {"label": spoken(field.name), "value": self.values[field.name], "full": full}
            for field, full in self.gauges.items()
        ]
        items += [{"label": "for now", "texts": self.durations}] if self.durations else []
        parts = {"bars": bars, "badges": badges, "facts": facts, "items": items}
        return {"id": self.id, "name": self.name, **parts}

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


def cards(session: Session) -> Iterator[Card]:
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
            match field.default:
                case code.Read(code.Variable(name=whole)):
                    gauges[field] = values[whole]
                    wholes.add(whole)
                case _ if field in watched:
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
    return [
        (spoken(name), wording.value(values[name], track.type))
        for name, track in session.rules.program.tracks.items()
        if not track.internal and (values[name] not in (None, []) if zeros else values[name])
    ] + lasting


def glance(session: Session) -> list[str]:
    """Each card and each track in a line."""
    return columns([*(card.to_row() for card in cards(session)), *tracks(session)])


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
    is_usual = isinstance(field.default, code.Constant) and field.default.value == value
    return not (is_usual and (has_share or not value))
