"""Brings a save to the shape that the rules now have, by their renames and migrations.

A migration is run on the state, and on each earlier one that the undo history leads to. The new
history is the differences between the results. What comes out is a save like any other.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from houserule.errors import CheckFailed, Unreadable
from houserule.game.position import Position
from houserule.game.saves import saving
from houserule.game.saves.renaming import Renamer, told
from houserule.game.saves.restoring import Restored, Restorer, restore
from houserule.ir.program import Migration, Program
from houserule.ir.types import Shape
from houserule.runtime import sites
from houserule.runtime.faults import FAILURES, as_error
from houserule.runtime.script import Script, Waiting
from houserule.runtime.world import Entity, Log, World, slot

if TYPE_CHECKING:
    from houserule.game.ruleset import Ruleset

MIGRATED = "migrated: "

# The value of each field and track, by its owner and the site of a change to it.
_Snapshot = dict[tuple[Any, sites.Changed], Any]


@dataclass
class Opened:
    """A save in the rules' own shape, as far as they say how, and the world that it gives."""

    saved: Any
    restored: Restored
    notes: list[str] = field(default_factory=list)
    is_renamed: bool = False
    # By a migration that is not a bundled ruleset's.
    is_migrated: bool = False


def opened(rules: "Ruleset", saved: Any, force: bool) -> Opened:
    """For a save from other rules than these. `force` goes on without a migration that fails."""
    renamer = Renamer(rules.program)
    saved = renamer.save(saved) if rules.program.renames else saved
    notes = [MIGRATED + told(*old, new) for old, new in renamer.used.items()]
    plain = Opened(saved, restore(rules, saved), list(dict.fromkeys(notes)), bool(notes))
    if not (plain.restored.restorer.losses and _has_changed(rules, saved)):
        return plain
    try:
        return _migrated(rules, plain) or plain
    except _Failed as error:
        if not force:
            error.secret = rules.keeps_back
            raise
        plain.notes.append("a migration has failed, and is left out")
        return plain


class _Failed(Unreadable):
    pass


def _failed(cause: str, span: Any) -> _Failed:
    cure = "mend the migration, or go on without it with `force=True`"
    return _Failed(f"this game cannot be migrated: {cause}", span, cure)


def _has_changed(rules: "Ruleset", saved: Mapping[str, Any]) -> set[str]:
    """The rulesets with migrations, but for bundled ones that are as they were in the save."""
    then, now = saved["rules"].get("bundled", {}), rules.compiled.bundled
    return {e for e in rules.compiled.migrated if e not in now or then.get(e) != now[e]}


def _migrated(rules: "Ruleset", plain: Opened) -> Opened | None:
    try:
        between = type(rules)(rules.compiled.for_migration, rules.chosen)
    except (CheckFailed, Unreadable) as error:
        raise _failed(error.diagnostics[0].message, error.diagnostics[0].span) from None
    saved = Renamer(between.program).save(plain.saved)
    due = _due(between.program, saved, plain.restored.restorer, _has_changed(rules, saved))
    if not due:
        return None
    for place in due:
        saved = Renamer(between.program, between.program.migrations[place].renames).save(saved)
    history = saved["history"][max(0, len(saved["history"]) - rules.limits.undo) :]
    settled, restorer, logs = restore(between, saved | {"history": history})
    # Restoring may have added timers, to a copy of the program.
    between, program = settled.rules, settled.rules.program
    migrations = [program.migrations[place] for place in due]
    written = saving.save(between, 0, _run_back(between, migrations, restorer, logs))
    saved |= {key: written[key] for key in ("state", "history")}
    for migration in program.migrations:
        saved = Renamer(program, migration.own).save(saved)

    restored, fills = restore(rules, saved), {what for each in migrations for what in each.fills}
    losses = {text: None for text, what in restorer.losses.items() if what not in fills}
    restored.restorer.losses = {**losses, **restored.restorer.losses}
    notes = [*plain.notes, *(f"{MIGRATED}{each.title} (`{each.ruleset}`)" for each in migrations)]
    is_own = any(each.ruleset not in rules.compiled.bundled for each in migrations)
    return Opened(saved, restored, notes, plain.is_renamed, is_migrated=is_own)


def _due(program: Program, saved: Any, plain: Restorer, changed: set[str]) -> list[int]:
    """The places of the migrations to run: one that the save calls for, and its ruleset's later."""
    due, begun = [], set[str]()
    for place, each in enumerate(program.migrations):
        if each.ruleset in changed and (
            each.ruleset in begun or _is_due(program, each, saved, plain)
        ):
            due.append(place)
            begun.add(each.ruleset)
    return due


def _is_due(program: Program, migration: Migration, saved: Any, plain: Restorer) -> bool:
    """Whether the save has something that the rules cannot hold, and that this has a place for."""
    own, moved = Renamer(program, migration.own), Renamer(program, migration.renames)
    own.save(saved)
    moved.save(saved)
    for space, old in moved.used:
        name, book = (
            (space.name, space.fields) if isinstance(space, Shape) else (None, program.tracks)
        )
        if old not in book or (name, old) in plain.unfit:
            return True
    return bool(own.used)


def _run_back(
    rules: "Ruleset", migrations: Sequence[Migration], restorer: Restorer, logs: Sequence[Log]
) -> Position:
    """Migrates every state from the latest to the earliest, and leaves the latest in the world."""
    g, known = restorer.world, restorer.entities
    present, history = dict(g.entities), list[Log]()
    latest = after = _snapshot(rules, migrations, g, known)
    for log in reversed(logs):
        moves = [entry for entry in log if type(entry[0]) is sites.Moved]
        known = [each for each in known if (sites.ENTER, each, ()) not in moves]
        sites.roll_back(g, log)
        before = _snapshot(rules, migrations, g, known)
        changed = ((at, old) for at, old in before.items() if old != after[at])
        history.append([*moves[::-1], *((site, owner, old, old) for (owner, site), old in changed)])
        after = before
    _seat(g, present)
    for (owner, site), value in latest.items():
        setattr(owner, site.slot, value)
    return Position(g, "roll", 0, history[::-1])


def _snapshot(
    rules: "Ruleset", migrations: Sequence[Migration], g: World, known: Sequence[Entity]
) -> _Snapshot:
    """What the migrations make of the world, which is left as it was.

    Those who have left are brought back for it, so that their fields are migrated too.
    """
    present = dict(g.entities)
    seats = {e.id if present.get(e.id) is e else f"\0{e.serial}": e for e in known}
    g.log, g.steps, g.script = [], g.limits.steps, Script(g, {}, (), ask_dice=True)
    try:
        _seat(g, seats)
        for migration in migrations:
            rules.function(migration.event, "send")(g, {"event": migration.event.name})
        _seat(g, present)
        for entity in (each for id, each in seats.items() if id not in present):
            if event := rules.program.heard.get(("leave", entity.declared)):
                rules.function(event, "run")(g, 0, None, entity)
    except Waiting as waiting:
        name = waiting.question.prompt.name
        raise _failed(f"it comes to `{name}`, and can neither roll nor ask", None) from None
    except FAILURES as failure:
        error = as_error(g, failure)
        raise _failed(error.text, getattr(error, "span", None)) from None
    made = dict(_values(rules.program, g, known))
    sites.roll_back(g, g.log)
    return made


def _seat(g: World, entities: Mapping[str, Entity]) -> None:
    g.entities.clear()
    g.entities.update(entities)
    g.every.clear()


def _values(program: Program, g: World, known: Sequence[Entity]) -> Iterator[tuple[Any, Any]]:
    for index, track in enumerate(program.tracks.values()):
        site = sites.Changed(slot(index), track, None)
        yield (g.tracks, site), getattr(g.tracks, site.slot)
    for declared in program.entities.values():
        for each in declared.fields.values():
            site = sites.Changed(slot(each.index), each, None)
            owners = (entity for entity in known if entity.declared is declared)
            yield from (((owner, site), getattr(owner, site.slot)) for owner in owners)
