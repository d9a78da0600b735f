"""What is worth a glance on each entity's card. It is read off the declarations, for any game."""

from collections.abc import Iterator
from typing import Any

from houserule.ir import code
from houserule.ir.program import Field, Program
from houserule.ir.types import NUMBER, Entity, Enum, ListOf, Record, innermost, present
from houserule.names import spoken
from houserule.session.forms import declared_type
from houserule.session.session import Session
from houserule.session.survey import changing_fields
from houserule.transcript.wording import Wording


def cards(session: Session) -> list[dict[str, Any]]:
    """A card has the fields that must be given, and those that rules change, unless empty."""
    program, wording = session.rules.program, Wording(session.name)
    changing = changing_fields(program)
    gauged = _watched_fields(program) | {each for each in changing if _starts_from(each)}
    entered = {
        output["fields"]["id"]: output["fields"]
        for episode in session.story.episodes
        for output in episode.outputs[:1]
        if episode.event["event"] == "enter"
    }
    found = []
    for id, values in session.game.state["entities"].items():
        card: dict[str, Any] = {"id": id, "name": session.name(id)}
        card |= {"bars": [], "badges": [], "facts": [], "items": []}
        declared = declared_type(program, values)
        shown = _bars(card, declared, values, entered.get(id, {}), gauged)
        for field in declared.fields.values():
            matters = field.default is None or (field in changing and values[field.name])
            if matters and not field.internal and field.name not in shown:
                _add(card, field, values[field.name], wording)
        found.append(card)
    return found


def tracks(session: Session) -> list[str]:
    wording, values = Wording(session.name), session.game.state["tracks"]
    return [
        f"{spoken(name)}: {wording.value(values[name], track.type)}"
        for name, track in session.rules.program.tracks.items()
        if values[name] not in (None, []) and not track.internal
    ]


def _watched_fields(program: Program) -> set[Field]:
    """Hit points, by whatever name: the numbers whose fall a threshold waits for."""
    return {
        threshold.value.field
        for event in program.events.values()
        for threshold in event.thresholds
        if threshold.direction == "falls" and isinstance(threshold.value, code.FieldOf)
    }


def _starts_from(field: Field) -> str | None:
    match field.default:
        case code.Read(code.Variable() as whole):
            return whole.name
    return None


def _bars(
    card: dict[str, Any],
    declared: Entity,
    values: dict[str, Any],
    at_first: dict[str, Any],
    gauged: set[Field],
) -> set[str]:
    """A bar is full at the field that it starts from, or else at its value on entering."""
    shown = {"name"}
    for field in declared.fields.values():
        if field in gauged and field.type == NUMBER and not field.internal:
            now = values[field.name]
            if whole := _starts_from(field):
                full = values[whole]
                shown.add(whole)
            else:
                full = max(now, at_first.get(field.name, now))
            card["bars"].append({"label": spoken(field.name), "value": now, "full": full})
            shown.add(field.name)
    return shown


def _add(card: dict[str, Any], field: Field, value: Any, wording: Wording) -> None:
    label, type = spoken(field.name), present(field.type)
    if isinstance(innermost(type), Enum):
        each = value if isinstance(value, list) else [value]
        card["badges"] += [{"label": label, "text": wording.value(one, type)} for one in each]
    elif value is True:
        card["badges"].append({"label": label, "text": label})
    elif isinstance(type, ListOf) and isinstance(type.item, Record):
        card["items"].append({"label": label, "texts": list(_spelt(value, type.item, wording))})
    else:
        card["facts"].append({"label": label, "text": wording.value(value, type)})


def _spelt(items: list[Any], record: Record, wording: Wording) -> Iterator[str]:
    """A named record also shows its numbers, which is where an injury keeps its days."""
    for item in items:
        text = wording.value(item, record)
        if isinstance(item, dict) and item.get("name"):
            numbers = [
                f"{spoken(name)} {item[name]}"
                for name, field in record.fields.items()
                if present(field.type) == NUMBER and not field.internal and item[name]
            ]
            text += f" ({', '.join(numbers)})" if numbers else ""
        yield text
