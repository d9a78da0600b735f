"""One scenario under each of the rulesets that are compared.

It may use what only some of them have: a field, an enum's value, a row, a preset, a setting or an
event. Under the others that is left out, and they say so. Only a whole fight is never left
out: each side gets the bundled add-on that plays it. What none has is a mistake, as ever.
A house rule is put on the edition that it is set against.
"""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import dropwhile
from pathlib import Path
from typing import Any, NamedTuple

from houserule import bundled
from houserule.diagnostics import Diagnostic, Source
from houserule.documents.reading import read_document
from houserule.errors import CheckFailed, Error, Invalid
from houserule.game import roster
from houserule.game.ruleset import Ruleset
from houserule.ir.types import Entity, ListOf, Record, Shape, Type, innermost, present
from houserule.linker.about import About
from houserule.loader import load
from houserule.names import fold, listed, spoken
from houserule.odds.results import VARIANTS_OWN
from houserule.runtime.faults import FAILURES
from houserule.runtime.reading import match_name
from houserule.scenarios import finding
from houserule.scenarios.opening import open_scenario, own_rules, read_under
from houserule.scenarios.plan_reading import Vocabulary
from houserule.scenarios.plans import Line
from houserule.scenarios.reading import read_scenario
from houserule.scenarios.scenario import Cue, Loop, Scenario

_GONE = object()


class Side(NamedTuple):
    """One of the rulesets, by the name of its column."""

    name: str
    scenario: Scenario


class Entrant(NamedTuple):
    """`open` reads the scenario under `rules()` as it stands. The name may be left to the rules.

    `widened` is the same with one more add-on.
    """

    name: str
    rules: Callable[[], Ruleset]
    open: Callable[[], Scenario]
    widened: "Callable[[str], Entrant]"


def entrant_of(name: str, rules: Ruleset, read: Callable[[Ruleset], Scenario]) -> Entrant:
    """For rules that are loaded already."""
    return Entrant(
        name,
        lambda: rules,
        partial(read, rules),
        lambda addon: entrant_of(name, rules.with_addons([addon]), read),
    )


def sides_under(
    rulesets: Sequence[tuple[str, Ruleset]],
    source: Source,
    beside: Callable[[str], Source] | None,
    folder: Path | None = None,
) -> list[Side]:
    """The base comes first. The rest is as for `read_under`."""
    read = partial(read_under, source=source, beside=beside, folder=folder)
    return line_up([entrant_of(name, rules, read) for name, rules in rulesets], folder)


def sides_of_file(
    path: Path, named: Sequence[str | None], settings: Mapping[str, Any], addons: Sequence[str]
) -> list[Side]:
    """Each ruleset is as the command line names it. None is the scenario's own."""

    def entrant(name: str | None, *added: str) -> Entrant:
        return Entrant(
            name or "",
            partial(load, name or own_rules(path) or path.parent, addons=added),
            partial(open_scenario, path, name, settings, addons=added),
            partial(entrant, name, *added),
        )

    entrants = [entrant(each, *addons) for each in named]
    sides = line_up(entrants, path.parent, settings, finding.is_stream(path))
    names = [side.scenario.rules.name for side in sides]
    return [
        side if side.name and names.count(own) > 1 else side._replace(name=own)
        for side, own in zip(sides, names, strict=True)
    ]


def line_up(
    entrants: Sequence[Entrant],
    folder: Path | None,
    settings: Mapping[str, Any] | None = None,
    is_stream: bool = False,
) -> list[Side]:
    """`settings` are those that each `open` puts over the scenario's own."""
    entrants, opened = list(entrants), list(map(_opened, entrants))
    for at in range(1, len(entrants)):
        # One that cannot be played on that edition stays as it is, and `_beside` says so.
        with suppress(Error):
            base, rules = (_rules_of(entrants[each], opened[each]) for each in (0, at))
            if _is_edition_for(base, rules):
                widened = entrants[at].widened(base.name)
                entrants[at], opened[at] = widened, _put_on(base.name, widened.open())
    if addon := _player_of_fights(opened):
        for at, found in enumerate(opened):
            if isinstance(found, Error) or addon not in found.rules.compiled.names:
                entrants[at] = entrants[at].widened(addon)
                opened[at] = _opened(entrants[at])
    sound = [each for each in opened if isinstance(each, Scenario)]
    if not sound:
        assert isinstance(opened[-1], Error)
        raise opened[-1]
    sides = []
    for entrant, found in zip(entrants, opened, strict=True):
        others = [each for each in sound if each is not found]
        rules = _rules_of(entrant, found)
        fitting = _Fitting(rules, others)
        try:
            if not isinstance(found, Scenario):
                if is_stream:
                    raise found
                found = fitting.read_again(folder, settings or {})
            sides.append(Side(entrant.name, fitting.fitted(found) if others else found))
        except Error as error:
            raise under(rules.name, error) from None
    return [_beside(sides[0].scenario.rules, each) for each in sides]


def _opened(entrant: Entrant) -> Scenario | Error:
    try:
        return entrant.open()
    except CheckFailed:
        raise
    except Error as error:
        return error


def _rules_of(entrant: Entrant, found: Scenario | Error) -> Ruleset:
    return found.rules if isinstance(found, Scenario) else entrant.rules()


def _is_edition_for(base: Ruleset, rules: Ruleset) -> bool:
    """Whether the base is a later edition of the game that these are a house rule for."""
    names = rules.compiled.names
    is_house_rule = not rules.about.familiar and bool(names & base.compiled.names)
    is_later = base.about in _later_editions(base) and base.name in bundled.rulesets()
    return is_house_rule and is_later and base.name not in names


def _put_on(edition: str, scenario: Scenario) -> Scenario:
    name = scenario.rules.name
    note = left_out(f"`{name}` is played on `{edition}`, as if with `--with {edition}`")
    note = replace(note, cure=f"to play it on its own edition, name `{name}` first")
    return replace(scenario, warnings=(*scenario.warnings, note))


def _later_editions(rules: Ruleset) -> list[About]:
    """Rules that players know, over those that play the fights."""
    later = [*dropwhile(lambda each: not each.whole_fight, rules.compiled.abouts)][1:]
    return [each for each in later if each.familiar]


def _player_of_fights(opened: Sequence[Scenario | Error]) -> str | None:
    """The bundled ruleset that plays the scenario's whole fights, if some side has it."""
    for scenario in (each for each in opened if isinstance(each, Scenario)):
        sent = {fold(str(each.event.get("event"))) for each in _cues(scenario.events)}
        for about in scenario.rules.compiled.abouts:
            if fold(about.whole_fight) in sent and about.name in bundled.rulesets():
                return about.name
    return None


def _beside(base: Ruleset, side: Side) -> Side:
    """A variant of one edition, set against another, differs in more than its own rules."""
    rules, about = side.scenario.rules, base.about
    names, theirs = rules.compiled.names, base.compiled.names
    if not about.familiar or about.name in names or names <= theirs:
        return side
    text = f"`{rules.name}` is played without `{about.name}`, so that is part of the difference"
    note = replace(left_out(text), cure=f"to put it on those rules, add `--with {about.name}`")
    return side._replace(scenario=replace(side.scenario, warnings=(*side.scenario.warnings, note)))


def under(name: str, error: Error) -> Error:
    """The same error, with the ruleset that it is true of."""
    told = (replace(e, message=f"under `{name}`, {e.message}") for e in error.diagnostics)
    return type(error).of(told)


def left_out(text: str) -> Diagnostic:
    return Diagnostic(text, severity="warning", code="left_out")


class _Fitting:
    """Takes out of a scenario what `rules` cannot read, and one of the others can."""

    def __init__(self, rules: Ruleset, others: Sequence[Scenario]) -> None:
        self._rules, self._scenarios = rules, others
        self._others = [each.rules for each in others]
        self._lacking: dict[str, None] = {}

    def read_again(self, folder: Path | None, settings: Mapping[str, Any]) -> Scenario:
        """Without its checks, and with the settings and the presets as another side read them."""
        model = self._scenarios[-1]
        cues = _cues((*model.cast, *model.events))
        document = next((each.document for each in cues), None) or read_document(
            Source("scenario.yaml", model.text)
        )
        data, chosen = document.data, document.data.get("settings") or {}
        addons = Source("scenario.json", json.dumps({"with": data.get("with") or []}))
        rules = read_under(self._rules, addons, None, folder).rules
        self._rules, kept = rules, {}
        for name, value in (*chosen.items(), *rules.chosen.items(), *settings.items()):
            known = match_name(name, rules.program.settings)
            if known and _takes(rules, rules.program.settings[known].type, value):
                kept[known] = value
            else:
                self._lacking[f"{name}: {value}" if known else name] = None
        self._rules = rules.with_settings(kept)
        self._borrow(model.rules, model.rules.added_presets)
        self._borrow_presets(model)
        unchecked = data | {"events": _unchecked(data.get("events") or []), "plans": {}}
        scenario = read_scenario(replace(document, data=unchecked), self._rules)
        return replace(scenario, plans=tuple(self._lines(model.plans, scenario)))

    def _lines(self, lines: Iterable[Line], scenario: Scenario) -> Iterator[Line]:
        known = Vocabulary(self._rules, scenario.types, ())
        for line in lines:
            try:
                yield known.fitted(line)
            except Invalid as error:
                lacking = {"for": line.choice, "when": " and ".join(line.when)}
                self._lacking[lacking.get(str(error.path[0]), line.option)] = None

    def fitted(self, scenario: Scenario) -> Scenario:
        for each in self._scenarios:
            if self._borrow_presets(each):
                scenario = replace(scenario, rules=self._rules, types=self._types(each))
        cast, events = tuple(self._entries(scenario.cast)), tuple(self._entries(scenario.events))
        warnings = scenario.warnings
        if self._lacking:
            names = listed((f"`{each}`" for each in self._lacking), "or")
            note = left_out(f"`{self._rules.name}` has no {names}, so its fights ignore that")
            is_base = all(self._rules.compiled.names <= e.compiled.names for e in self._others)
            warnings += (replace(note, code=VARIANTS_OWN) if is_base else note,)
        return replace(scenario, cast=cast, events=events, warnings=warnings)

    def _types(self, model: Scenario) -> dict[str, Entity]:
        kinds = self._rules.program.entities
        return {id: kinds[each.name] for id, each in model.types.items() if each.name in kinds}

    def _borrow_presets(self, model: Scenario) -> bool:
        wanted = [key for key in _preset_keys(model) if key not in self._rules.presets]
        return self._borrow(model.rules, [key for key in wanted if key in model.rules.presets])

    def _borrow(self, lender: Ruleset, keys: Iterable[str]) -> bool:
        if borrowed := {key: self._entering({**lender.presets[key]}) for key in keys}:
            rules = self._rules
            self._rules = Ruleset(rules.compiled, rules.chosen, rules.added_presets | borrowed)
        return bool(borrowed)

    def _entries(self, entries: Iterable[Any]) -> Iterator[Any]:
        for entry in entries:
            if isinstance(entry, Loop):
                if inner := tuple(self._entries(entry.events)):
                    yield replace(entry, events=inner)
            elif (event := self._event(entry.event)) is not None:
                yield replace(entry, event=event)

    def _event(self, event: dict[str, Any]) -> dict[str, Any] | None:
        name = fold(str(event.get("event")))
        if name in ("enter", "override"):
            return self._entering(event)
        theirs = [each for each in self._others if name in each.program.inputs]
        if name not in self._rules.program.inputs:
            if theirs:
                self._lacking[name] = None
            return None if theirs else event
        shapes = [(each, each.program.inputs[name].view) for each in theirs]
        return self._fields(event, self._rules.program.inputs[name].view, shapes)

    def _entering(self, data: dict[str, Any]) -> dict[str, Any]:
        """Also an `override`, which may be of any kind of entity or of the tracks."""
        for key in list(data):
            ours, theirs = _type_of(self._rules, key), [(o, _type_of(o, key)) for o in self._others]
            data = self._with_field(data, key, ours, theirs)
        return data

    def _fields(
        self, data: dict[str, Any], ours: Shape, theirs: Sequence[tuple[Ruleset, Shape]]
    ) -> dict[str, Any]:
        def type_in(shape: Shape, key: str) -> Type | None:
            name = match_name(key, shape.fields)
            return shape.fields[name].type if name else None

        for key in list(data):
            types = [(rules, type_in(shape, key)) for rules, shape in theirs]
            data = self._with_field(data, key, type_in(ours, key), types)
        return data

    def _with_field(
        self,
        data: dict[str, Any],
        key: str,
        ours: Type | None,
        theirs: Sequence[tuple[Ruleset, Type | None]],
    ) -> dict[str, Any]:
        known = [(rules, type) for rules, type in theirs if type is not None]
        if ours is None and not any(_takes(rules, type, data[key]) for rules, type in known):
            return data
        if ours is None:
            self._lacking[key], value = None, _GONE
        else:
            value = self._value(data[key], ours, known)
        return {k: each for k, each in (data | {key: value}).items() if each is not _GONE}

    def _value(self, data: Any, ours: Type, theirs: Sequence[tuple[Ruleset, Type]]) -> Any:
        if _takes(self._rules, ours, data):
            return data
        able = [(rules, present(type)) for rules, type in theirs if _takes(rules, type, data)]
        match present(ours):
            case _ if not able:
                return data
            case ListOf(item):
                types = [(rules, each.item) for rules, each in able if isinstance(each, ListOf)]
                items = (
                    self._value(e, item, types) for e in (data if type(data) is list else [data])
                )
                return [each for each in items if each is not _GONE]
            case Record() as record if isinstance(data, dict):
                shapes = [(rules, each) for rules, each in able if isinstance(each, Shape)]
                return self._fields(data, record, shapes)
        self._lacking[str(data)] = None
        return _GONE


def shared_editions(sides: Sequence[Side]) -> list[str]:
    """Those that every side is played by, and that none is named for."""
    every = [each.scenario.rules for each in sides]
    return [
        f"{each.title} ({each.name})"
        for each in _later_editions(every[0])
        if all(each.name in rules.compiled.names and each.name != rules.name for rules in every)
    ]


def differing_presets(sides: Sequence[Side]) -> list[str]:
    """The scenario's presets of which the sides have different versions."""
    every = [each.scenario.rules for each in sides]
    found = []
    for key in _preset_keys(sides[0].scenario) if len(sides) > 1 else ():
        own = [e.presets[key] for e in every if key in e.presets and key not in e.added_presets]
        found += [spoken(key)] * any(each != own[0] for each in own)
    return found


def _preset_keys(scenario: Scenario) -> list[str]:
    cues = _cues((*scenario.cast, *scenario.events))
    given = (roster.split(each.event, "from")[0].get("from") for each in cues)
    return sorted({fold(str(each)) for each in given if each is not None})


def _type_of(rules: Ruleset, key: str) -> Type | None:
    program = rules.program
    every: list[Mapping[str, Any]] = [each.fields for each in program.entities.values()]
    found = (
        some[name].type for some in (*every, program.tracks) if (name := match_name(key, some))
    )
    return next(found, None)


def _takes(rules: Ruleset, type: Type, data: Any) -> bool:
    """Whom a value refers to can be known only in a game, so any id will do."""
    if isinstance(innermost(type), Entity):
        return True
    with suppress(*FAILURES):
        g = rules.machine.new_world()
        g.reader.value(g, type, data)
        return True
    return False


def _cues(entries: Iterable[Cue | Loop]) -> Iterator[Cue]:
    for entry in entries:
        yield from _cues(entry.events) if isinstance(entry, Loop) else [entry]


def _unchecked(entries: list[dict[str, Any]]) -> list[dict[str, Any]]:
    return [
        {key: value for key, value in each.items() if key not in ("expect", "offered")}
        if "event" in each
        else each | {"repeat": _unchecked(each["repeat"])}
        for each in entries
    ]
