"""What the manifests' `odds` keys say: how figures read, what is assumed, and what to break down.

Each key of a later ruleset takes the place of an earlier one's, but lists and mappings grow. A part
that names what the rules lack is left out, since a variant may have removed it.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from houserule import cache
from houserule.diagnostics import Diagnostic, Source
from houserule.errors import Invalid
from houserule.game.ruleset import Ruleset
from houserule.ir.program import Event, Field
from houserule.ir.types import NUMBER, Entity, Type, present
from houserule.names import suggestion
from houserule.odds.prepare.hazards import is_users

if TYPE_CHECKING:
    from houserule.documents.reading import Document

T = TypeVar("T")


class Deed(NamedTuple):
    """An event, and its fields for who does it, to whom, and with what."""

    event: Event
    by: Field | None
    to: Field | None
    using: tuple[Field, ...]


class State(NamedTuple):
    """A field of an entity has this value."""

    entity: Entity
    field: Field
    value: Any


@dataclass
class Guide:
    """schemas/manifest.schema.json describes each of these."""

    says: dict[str, str] = field(default_factory=dict)
    # The settings that each changes, by its words.
    assumptions: dict[str, dict[str, Any]] = field(default_factory=dict)
    roster: tuple[str, State] | None = None
    health: tuple[Entity, Field] | None = None
    side: Field | None = None
    round: Event | None = None
    end: Event | None = None
    harm: Deed | None = None
    uses: dict[Event, Deed] = field(default_factory=dict)
    fates: dict[str, Deed | State] = field(default_factory=dict)
    # Of what was left out of the user's own manifests.
    warnings: list[Diagnostic] = field(default_factory=list)


def guide_of(rules: Ruleset) -> Guide:
    guide = Guide()
    for name, source in rules.compiled.guides:
        _Reader(rules, name, source, guide).read()
    return guide


def _document(source: Source) -> "Document":
    from houserule.documents.reading import read_document

    return read_document(source)


class _Reader:
    def __init__(self, rules: Ruleset, name: str, source: Source, guide: Guide) -> None:
        self._rules, self._source, self._guide = rules, source, guide
        names = [each.name for each in rules.compiled.abouts]
        self._owners = names[: names.index(name) + 1][::-1]
        self._keys = cache.remember(("odds", source.text), lambda: _document(source).data["odds"])

    def read(self) -> None:
        for key, value in self._keys.items():
            is_several = key in ("says", "assumptions", "uses", "fates")
            places = range(len(value)) if isinstance(value, list) else value
            for path in [(key, at) for at in places] if is_several else [(key,)]:
                try:
                    self._take(*path)
                except Invalid as error:
                    if is_users(self._source):
                        span = _document(self._source).span("odds", *path)
                        text = f"the odds go without this: {error.text}"
                        self._guide.warnings.append(Diagnostic(text, span, error.cure, "warning"))

    def _take(self, key: str, at: Any = None) -> None:
        guide, program = self._guide, self._rules.program
        value = self._keys[key] if at is None else self._keys[key][at]
        match key:
            case "says":
                guide.says[self._named(program.questions, "question", at).name] = value
            case "assumptions":
                guide.assumptions[at] = dict(self._setting(*each) for each in value.items())
            case "roster":
                guide.roster = value["title"], self._state(value)
            case "health":
                entity, found = self._field(value)
                guide.health = entity, self._typed(found, "number", lambda type: type == NUMBER)
            case "side":
                guide.side = self._field(value)[1]
            case "round" | "end":
                setattr(guide, key, self._named(program.events, "event", value))
            case "harm":
                guide.harm = self._deed(value)
            case "uses":
                deed = self._deed(value)
                guide.uses[deed.event] = deed
            case "fates":
                guide.fates[at] = self._deed(value) if "event" in value else self._state(value)

    def _setting(self, name: str, value: Any) -> tuple[str, Any]:
        setting = self._named(self._rules.program.settings, "setting", name)
        return setting.name, self._rules.writer.value(setting.type, self._read(setting.type, value))

    def _state(self, keys: Mapping[str, Any]) -> State:
        entity, found = self._field(keys["field"])
        return State(entity, found, self._read(found.type, keys["is"]))

    def _deed(self, keys: Mapping[str, Any]) -> Deed:
        event = self._named(self._rules.program.events, "event", keys["event"])

        def named(name: str) -> Field:
            return self._named(event.fields, f"field of `{event.name}`", name)

        by, to = (
            self._typed(named(keys[key]), "entity", lambda t: isinstance(present(t), Entity))
            if key in keys
            else None
            for key in ("by", "to")
        )
        return Deed(event, by, to, tuple(map(named, keys.get("with", ()))))

    def _field(self, name: str) -> tuple[Entity, Field]:
        entities = reversed(self._rules.program.entities.values())
        fields = {key: (entity, each) for entity in entities for key, each in entity.fields.items()}
        return self._named(fields, "field of an entity", name)

    def _named(self, known: Mapping[str, T], what: str, name: str) -> T:
        """What the manifest's own ruleset means by a name that a variant may have taken."""
        for key in (*(f"{name}@{owner}" for owner in self._owners), name):
            if key in known:
                return known[key]
        cure = suggestion(name, known) if is_users(self._source) else ""
        raise Invalid(f"`{name}` is no {what}", cure=cure)

    def _typed(self, found: Field, what: str, fits: Callable[[Type], bool]) -> Field:
        if not fits(found.type):
            raise Invalid(f"`{found.name}` holds no {what}", cure="name a field that does")
        return found

    def _read(self, type: Type, value: Any) -> Any:
        g = self._rules.machine.empty_world()
        return g.reader.value(g, type, value)
