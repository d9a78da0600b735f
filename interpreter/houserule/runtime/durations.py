"""A running timer in words, and the one thing about it that only play knows: if it is secret."""

from collections.abc import Iterable, Iterator
from typing import Any

from houserule.ir import types
from houserule.ir.program import Delay, Field, Moment, Timer, Track
from houserule.names import ordinal, spoken
from houserule.runtime import sites
from houserule.runtime.outputs import DurationOutput
from houserule.runtime.showing import shown
from houserule.runtime.world import Entity, World, slot

_LONGEST_VALUE = 80
Running = tuple[Any, ...]


def begin(g: World, site: sites.Timed, running: tuple[Running, ...]) -> tuple[Running, ...]:
    """Logs the last of these. If it is set within a `do … secretly`, it also ends in secret."""
    *earlier, (secret, *rest) = running
    newest = secret or (site.may_be_veiled and sites.is_veiled(g.log)), *rest
    log(g, site, newest)
    return *earlier, newest


def log(g: World, site: sites.Timed, one: Running) -> None:
    if not site.timer.is_hidden:
        told = _told(site.timer, one, site.ends, site.rule)
        g.log.append((site, told, g.entities.get(told.entity or "")))


def now_running(g: World, tracks: Iterable[Track]) -> Iterator[DurationOutput]:
    for index, track in enumerate(tracks):
        if isinstance(track, Timer) and not track.is_hidden:
            for one in getattr(g.tracks, slot(index)):
                yield _told(track, one, ends=False)


def _told(timer: Timer, one: Running, ends: bool, rule: str | None = None) -> DurationOutput:
    values = dict(zip(timer.record.fields, one, strict=True))
    action = timer.action
    if isinstance(action, Delay):
        given = {field: values[f"given {field.name}"] for field in action.fields}
        first = (given.get(field) for field in action.event.fields.values())
        owner = next((each for each in first if isinstance(each, Entity)), None)
        others = {field: value for field, value in given.items() if value is not owner}
        what = spoken(action.event.name) + _listed(others)
    else:
        owner, amount = values.get("owner"), values["amount"]
        is_number = isinstance(amount, int)
        what = shown(action.place.type, amount, _LONGEST_VALUE)
        what = f"{amount:+} {spoken(action.place.name)}" if is_number else what
    return DurationOutput(
        entity=owner.id if owner else None,
        what=what,
        until=_until(timer, values),
        delayed=isinstance(action, Delay),
        ends=ends,
        rule=rule,
        secret=values["secret"],
    )


def _until(timer: Timer, values: dict[str, Any]) -> str:
    text = ""
    for number, moment in enumerate(timer.moments, 1):
        opens_unless = moment.calls_off and not timer.moments[number - 2].calls_off
        text += "" if number == 1 else ", unless " if opens_unless else " or "
        left = values.get(f"left in {number}", 1)
        text += f"the {ordinal(left)} " if left > 1 else "the next " if number == 1 else ""
        text += _moment(moment, {each: values[f"{number} {each.name}"] for each in moment.fields})
    return text


def _moment(moment: Moment, given: dict[Field, Any]) -> str:
    """`turn starts for Ann` where the event has no other entity, or else `attack (target Ann)`."""
    entities = [f for f in moment.event.fields.values() if isinstance(f.type, types.Entity)]
    if len(entities) == 1 and entities[0] in given:
        who = given.pop(entities[0])
        return f"{spoken(moment.event.name)} for {who.f0}{_listed(given)}"
    return spoken(moment.event.name) + _listed(given)


def _listed(given: dict[Field, Any]) -> str:
    parts = (f"{spoken(f.name)} {shown(f.type, v, _LONGEST_VALUE)}" for f, v in given.items())
    return f" ({', '.join(parts)})" if given else ""
