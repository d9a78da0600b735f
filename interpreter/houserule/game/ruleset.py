"""A ruleset that is ready to play. It never changes, so many games and threads can share it."""

import os
from collections import ChainMap
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from houserule import cache
from houserule.diagnostics import Diagnostic, Source
from houserule.game import roster
from houserule.game.dialect import Dialect
from houserule.game.game import Entry, Game
from houserule.game.machine import Machine, match_settings
from houserule.ir import effects, types
from houserule.ir.program import Event, Program
from houserule.limits import Limits
from houserule.linker.about import About
from houserule.runtime.bytecode import PYTHON, Code, Secrets
from houserule.runtime.privacy import Screen
from houserule.runtime.trace import Tracer
from houserule.runtime.world import Entity, World
from houserule.runtime.writing import Writer

if TYPE_CHECKING:
    from houserule.ir.members import InPlay

# The code for so many sets of members in play stays in memory.
_MOST_CASTS = 4


class Addon(NamedTuple):
    """`source` is a bundled ruleset's name, or an absolute path."""

    name: str
    source: str


class Usual:
    """Holds a machine, which cannot be pickled."""

    machine: Machine | None = None

    def __reduce__(self) -> tuple[Any, ...]:
        return Usual, ()


@dataclass(frozen=True, eq=False)
class Compiled:
    """All that loading works out, in a form that can be cached."""

    about: About
    program: Program
    limits: Limits
    # All but the events: see `for_play`.
    code: Code
    presets: roster.Presets
    warnings: tuple[Diagnostic, ...]
    # Tells a saved game whether the rules have changed.
    digest: str
    # Unlike the digest, it changes with every word of every file.
    fingerprint: bytes
    # The name of every ruleset in force.
    names: frozenset[str]
    # What each of them says of itself, bases first.
    abouts: tuple[About, ...]
    # The manifests that have a `table` key, bases first.
    tables: tuple[tuple[Source, Dialect], ...] = ()
    # Those that have an `odds` key, each with its ruleset's name.
    guides: tuple[tuple[str, Source], ...] = ()
    # A hash of the rule files of each bundled ruleset in force, and of each piece of its glue.
    bundled: Mapping[str, str] = field(default_factory=dict)
    # Its texts and declarations, which cached work can point to. With none, no work is cached.
    declared: Sequence[object] = ()
    # Text that is not on disk is passing, so its code is not cached either.
    is_saved: bool = False
    # None of the rules in force is a user's.
    is_bundled: bool = False
    # The only members that can act, if it serves one scenario.
    in_play: "InPlay | None" = None
    # The names of the rulesets that have migrations.
    migrated: frozenset[str] = frozenset()
    # These three say where the rules lie, so the loader adds them to what it caches.
    addons: tuple[Addon, ...] = ()
    extended: "Callable[[Iterable[str | os.PathLike[str]]], Compiled] | None" = None
    # Gives the same rules with their migrations in force.
    migrating: "Callable[[], Compiled] | None" = None
    # The code of its events that has been made, by the members in play. Copies share it.
    played: dict[object, Code] = field(default_factory=dict)
    # For a host that makes many rulesets of these: the machine of all that have no settings.
    usual: Usual | None = None

    @property
    def for_play(self) -> Code:
        """Made when it is first wanted: checking needs none, and the odds that of few members."""
        keys = self.in_play and tuple(sorted(self.in_play.keys))
        if (code := self.played.get(keys)) is None:
            key = "played", self.fingerprint, keys, PYTHON
            is_cached = self.is_saved and self.declared
            code = cache.remember(key, self._events, self.declared) if is_cached else self._events()
            for old in [each for each in list(self.played) if each is not None][:-_MOST_CASTS]:
                self.played.pop(old, None)
            self.played[keys] = code
        return code

    def _events(self) -> Code:
        from houserule.codegen.play import PlayCompiler

        return PlayCompiler(self.program, self.limits, self.in_play).events()

    def with_program(self, program: Program, code: Code) -> "Compiled":
        return replace(self, program=program, code=code, declared=(), played={}, usual=None)

    @cached_property
    def for_migration(self) -> "Compiled":
        assert self.migrating
        return self.migrating()


class Ruleset:
    """Made by `load` and `load_text`.

    Hosts use `name`, `warnings`, `settings`, `start`, `resume` and `schema`. The rest serves this
    package, and can change in any release.
    """

    def __init__(
        self,
        compiled: Compiled,
        settings: Mapping[str, Any] | None = None,
        presets: roster.Presets | None = None,
    ) -> None:
        self.compiled = compiled
        self.about, self.program, self.limits = compiled.about, compiled.program, compiled.limits
        # Those from outside the rules. Of the rules' own, a catalogue's are read only when used.
        self.added_presets = dict(presets or {})
        own: Any = compiled.presets
        self.presets: roster.Presets = ChainMap(self.added_presets, own)
        chosen = match_settings(self.program, settings)
        usual = Usual() if chosen or compiled.usual is None else compiled.usual
        usual.machine = usual.machine or Machine(self.program, self.limits, compiled.code, chosen)
        self.machine: Machine = usual.machine
        self.writer = Writer(self.machine.reader)
        # The settings that were given from outside, in their JSON form.
        self.chosen = {name: value for name, value in self.settings.items() if name in chosen}

    @property
    def name(self) -> str:
        return self.about.name

    @property
    def warnings(self) -> tuple[Diagnostic, ...]:
        return self.compiled.warnings

    @property
    def settings(self) -> dict[str, Any]:
        """The value in force of every setting."""
        return {
            name: self.writer.value(setting.type, self.machine.values[setting])
            for name, setting in self.program.settings.items()
        }

    def start(
        self,
        seed: int | None = None,
        dice: Literal["roll", "ask"] = "roll",
        *,
        explain: bool = False,
    ) -> Game:
        """A new game. With `dice="ask"`, every roll is asked of its roller."""
        return Game(self, seed, dice, explain)

    def resume(self, saved: Any, *, force: bool = False, explain: bool = False) -> Game:
        """The game that `save` gave. `force` goes ahead where data or a waiting event is lost."""
        from houserule.game.resuming import resume

        return resume(self, saved, force, explain)

    def schema(self) -> dict[str, Any]:
        """The JSON Schema of this ruleset's events."""
        from houserule.game.schema import event_schema

        return event_schema(self)

    def with_settings(self, settings: Mapping[str, Any]) -> "Ruleset":
        return Ruleset(self.compiled, {**self.chosen, **settings}, self.added_presets)

    def narrowed(self, in_play: "InPlay") -> "Ruleset":
        """The same rules for one scenario, which spares the compiling of all other members."""
        if not self.program.kinds or None in self.compiled.played:
            return self
        compiled = replace(self.compiled, in_play=in_play)
        return Ruleset(compiled, self.chosen, self.added_presets)

    def edited_to(self, compiled: Compiled) -> "Ruleset":
        """Edited rules with these settings, but for those whose defaults the edit has changed."""
        was, now = Ruleset(self.compiled).settings, Ruleset(compiled).settings
        edited = {name for name in now if was.get(name, now[name]) != now[name]}
        kept = {name: each for name, each in self.chosen.items() if name not in edited}
        rules = Ruleset(compiled, kept, self.added_presets)
        return rules.with_settings({name: rules.settings[name] for name in edited})

    def with_addons(self, addons: Iterable[str | os.PathLike[str]]) -> "Ruleset":
        """These rules, read again with more in force beside them."""
        assert self.compiled.extended
        if not (addons := list(addons)):
            return self
        return Ruleset(self.compiled.extended(addons), self.chosen, self.added_presets)

    def entity_type(self, fields: Mapping[Any, Any]) -> types.Entity:
        """The type of the entity that an `enter` with these fields would make."""
        return roster.with_preset(self.program, self.presets, fields)[0]

    @cached_property
    def secrets(self) -> Secrets | None:
        return self.compiled.for_play.secrets

    @property
    def screen(self) -> Screen | None:
        return self.compiled.for_play.screen

    @property
    def keeps_back(self) -> bool:
        """Whether there is anything that players may not see."""
        return bool(self.secrets or self.screen)

    @cached_property
    def tracers(self) -> dict[bool, Tracer]:
        """By whether they explain."""
        places = self.secrets.places if self.secrets else ()
        return {
            explain: Tracer(self.writer, explain, places, self.screen) for explain in (False, True)
        }

    @cached_property
    def renaming(self) -> set[str]:
        """The input events after which an entity may have a new name."""
        names = {entity.fields["name"] for entity in self.program.entities.values()}
        is_changed = not names.isdisjoint(effects.changed_fields(self.program))
        return {"enter", "override", *(["leave", *self.program.inputs] if is_changed else ())}

    @cached_property
    def function(self) -> Callable[[object, str], Callable[..., Any]]:
        """The function for an event or a blow, in one of the roles that `PlayCompiler` lists."""
        return self.machine.functions_of(self.compiled.for_play)

    @cached_property
    def entries(self) -> dict[str, Entry]:
        return self._entries(self.function)

    @cached_property
    def explaining_entries(self) -> dict[str, Entry]:
        from houserule.codegen.explaining import ExplainingCompiler

        code = ExplainingCompiler(self.program, self.limits, self.compiled.in_play).events()
        return self._entries(self.machine.functions_of(code))

    def _entries(self, function: Callable[[object, str], Callable[..., Any]]) -> dict[str, Entry]:
        def hear(g: World, event: Event, who: Entity) -> None:
            function(event, "run")(g, 0, None, who)

        entries: dict[str, Entry] = {
            name: (frozenset(), partial(run, self, hear=hear))
            for name, run in roster.BUILT_IN.items()
        }
        for name, event in self.program.inputs.items():
            given = (key for key, each in event.fields.items() if not each.internal)
            # With no keys, an event takes the slower way, which looks out for new names.
            keys = () if name in self.renaming else ("event", *given)
            entries[name] = frozenset(keys), function(event, "send")
        return entries

    def __reduce__(self) -> tuple[Any, ...]:
        return Ruleset, (self.compiled, self.chosen, self.added_presets)

    def __repr__(self) -> str:
        return f"<Ruleset {self.name}>"
