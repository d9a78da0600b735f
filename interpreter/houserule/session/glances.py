"""Everyone's state in a line each. What is worth a glance is worked out from the rules."""

from typing import Any

from houserule.diagnostics import printable, width
from houserule.ir import code
from houserule.ir.program import Field
from houserule.ir.types import NUMBER, Entity, Enum
from houserule.names import fold, spoken
from houserule.session.forms import declared_type
from houserule.session.session import Session
from houserule.session.survey import changing_fields
from houserule.transcript.wording import Wording


def glance(session: Session) -> list[str]:
    """The fields that rules change or the game master has changed, less those that say nothing."""
    program, state = session.rules.program, session.game.state
    changing, wording = changing_fields(program), Wording(session.name)
    overridden = {
        (output["entity"], output["field"])
        for episode in session.story.episodes
        if episode.event["event"] == "override"
        for output in episode.outputs
        if output["kind"] == "change"
    }
    rows = []
    for id, values in state["entities"].items():
        shape = declared_type(program, values)
        fields = [
            field
            for name, field in shape.fields.items()
            if name != "name" and not field.internal
            if field in changing or (id, name) in overridden
        ]
        fields.sort(key=lambda each: (not _starts_from(shape, each), type(each.type) is not Enum))
        parts = (_part(shape, field, values, wording) for field in fields)
        rows.append((_label(id, values["name"]), " · ".join(filter(None, parts))))
    tracks = (
        (spoken(name), wording.value(value, program.tracks[name].type))
        for name, value in state["tracks"].items()
        if value and not program.tracks[name].internal
    )
    return columns([*rows, *tracks])


def sheet(session: Session, id: str) -> list[str]:
    """Every field of one entity, by the names that `override` takes."""
    values, wording = session.game.state["entities"][id], Wording(session.name)
    fields = declared_type(session.rules.program, values).fields
    return columns([(name, wording.value(values[name], fields[name].type)) for name in fields])


def columns(rows: list[tuple[str, str]]) -> list[str]:
    """Each row on one line that is safe to print, with its second part aligned."""
    rows = [(one_line(left), one_line(right)) for left, right in rows]
    widest = max((width(left) for left, _ in rows), default=0)
    return [f"{left}{' ' * (widest - width(left))}  {right}".rstrip() for left, right in rows]


def one_line(text: str) -> str:
    return printable(text).replace("\n", " ").replace("\t", " ")


def _label(id: str, name: str) -> str:
    return name if fold(name) == fold(id) else f"{name} ({id})"


def _part(shape: Entity, field: Field, values: dict[str, Any], wording: Wording) -> str:
    value, label = values[field.name], spoken(field.name)
    if whole := _starts_from(shape, field):
        return f"{label} {value}/{values[whole.name]}"
    if value is True:
        return label
    if isinstance(field.type, Enum):
        return spoken(value)
    if type(value) is int:
        # Beside a share such as hit points, a number that stands at its default is only noise.
        is_usual = isinstance(field.default, code.Constant) and field.default.value == value
        has_share = any(_starts_from(shape, each) for each in shape.fields.values())
        return "" if is_usual and (has_share or not value) else f"{label} {value}"
    if not value:
        return ""
    return f"{label}{':' * isinstance(value, list)} {wording.value(value, field.type)}"


def _starts_from(shape: Entity, field: Field) -> Field | None:
    """The number that this one is a share of, as `grit: number = max_grit` says."""
    if field.type != NUMBER or not isinstance(field.default, code.Read):
        return None
    return next(
        (each for each in shape.fields.values() if each.variable is field.default.what), None
    )
