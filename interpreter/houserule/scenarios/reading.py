"""Turns a scenario's document into cues and loops, and reports all of its mistakes at once."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from houserule.diagnostics import Diagnostic, Source, Span, in_order
from houserule.documents.comments import lost_to_comments
from houserule.documents.reading import Document
from houserule.errors import Invalid, Unreadable
from houserule.game import roster
from houserule.game.ruleset import Ruleset
from houserule.ir.program import Query
from houserule.ir.types import FLAG, Entity, Type
from houserule.names import closest, fold, suggestion
from houserule.runtime.reading import match_name
from houserule.scenarios.plan_reading import Vocabulary, read_plans
from houserule.scenarios.plans import Line
from houserule.scenarios.queries import all_checked, checked
from houserule.scenarios.scenario import Answer, Condition, Cue, Loop, Offer, Scenario

# The keys of an event that are for the scenario, and are not sent to the game.
CHECKS = frozenset({"when", "expect", "refused", "offered"})

Path = tuple[Any, ...]


def read_scenario(document: Document, rules: Ruleset) -> Scenario:
    """The document fits the scenario schema."""
    data = document.data
    reader = Reader(document, rules, {})
    cast = tuple(reader.member(id, fields or {}) for id, fields in (data.get("cast") or {}).items())
    sent = [cue.event for cue in cast] + [entry for _, entry in _entries(data.get("events"))]
    for event in sent:
        note_type(event, rules, reader.types)
    plans = reader.plans(sent)
    reader.check_conditions(_entries(data.get("events")))
    answers = reader.standing(data.get("answers") or {})
    events = reader.events(data.get("events") or [], ("events",))
    title, seed = data.get("title"), data.get("seed")
    return Scenario(
        rules=rules,
        title=None if title is None else str(title),
        seed=None if seed is None else int(seed),
        cast=cast,
        answers=answers,
        events=events,
        types=reader.types,
        warnings=(*lost_to_comments(document.source), *reader.warnings()),
        text=document.source.text,
        plans=plans,
        carried=(data["carried"], document.span("carried", key=True))
        if "carried" in data
        else None,
    )


def query(
    span: Span,
    rules: Ruleset,
    types: dict[str, Entity],
    expected: Type | None = None,
    is_question: bool = False,
) -> Query:
    """An expression about a scenario, such as one from the command line."""
    [found] = all_checked([span], rules, types, expected, is_question)
    if not isinstance(found, Query):
        raise found
    return found


def note_type(event: Mapping[str, Any], rules: Ruleset, types: dict[str, Entity]) -> None:
    """If the event is an `enter`, put its ids in scope."""
    if fold(str(event.get("event"))) == "enter" and isinstance(event.get("id"), str | int):
        try:
            declared, _, ids = roster.newcomers(rules, rules.machine.empty_world(), event)
            types |= dict.fromkeys(ids, declared)
        except Invalid:
            # Sending the event reports this. Until then, it must not also be an unknown name.
            if first := next(iter(rules.program.entities.values()), None):
                types.setdefault(str(event["id"]), first)


class Reader:
    """Reads on past a mistake; `warnings` raises if there was any."""

    def __init__(self, document: Document, rules: Ruleset, types: dict[str, Entity]) -> None:
        self.document = document
        self.rules = rules
        self.types = types
        self._found: list[Diagnostic] = []
        self._checked: dict[Path, Condition] = {}

    def check_conditions(
        self, entries: Iterable[tuple[Path, dict[str, Any]]], *, cached: bool = True
    ) -> None:
        """Every `when`, `expect` and `until` together, before the entries themselves are read."""
        written = [
            (place, _inside(self.document.span(*place), text), entry[key])
            for path, entry in entries
            for key in (("when", "expect") if "event" in entry else ("until",))
            for place, text in _each(entry, key, path)
        ]
        spans = [span for _, span, _ in written]
        if cached:
            outcomes = all_checked(spans, self.rules, self.types, FLAG)
        else:
            outcomes = [checked(span, self.rules, self.types, FLAG) for span in spans]
        for (place, span, whole), found in zip(written, outcomes, strict=True):
            if isinstance(found, Query):
                self._checked[place] = Condition(span, found)
            elif isinstance(whole, list) and _is_split(span.text, whole):
                self._found.append(_split(self.document.span(*place[:-1])))
            else:
                self._found += found.diagnostics

    def warnings(self) -> tuple[Diagnostic, ...]:
        found = in_order(self._found)
        if any(each.severity == "error" for each in found):
            raise Unreadable.of(found)
        return tuple(found)

    def member(self, id: str, fields: dict[str, Any]) -> Cue:
        for key in fields:
            if key in ("event", "id"):
                span = self.document.span("cast", id, key, key=True)
                self._found.append(
                    Diagnostic(f"a member of the cast takes no `{key}`", span, "leave it out")
                )
        return Cue({**fields, "event": "enter", "id": id}, self.document, ("cast", id))

    def events(self, entries: list[dict[str, Any]], path: Path) -> tuple[Cue | Loop, ...]:
        return tuple(
            (self.cue if "event" in entry else self._loop)(entry, (*path, index))
            for index, entry in enumerate(entries)
        )

    def cue(self, entry: dict[str, Any], path: Path) -> Cue:
        declared = self.rules.program.inputs.get(fold(str(entry.get("event"))))
        for key in entry.keys() - CHECKS:
            if fold(key) in CHECKS and declared and not match_name(key, declared.fields):
                span = self.document.span(*path, key, key=True)
                text = f"`{key}` is neither a field of `{declared.name}` nor a scenario's own word"
                self._found.append(Diagnostic(text, span, f"write `{fold(key)}`"))
        offers = []
        for prompt, options in entry.get("offered", {}).items():
            span = self.document.span(*path, "offered", prompt, key=True)
            names = options if isinstance(options, list) else [options]
            # `[]` is a fair claim about a removed prompt, but cannot fail for a misspelt one.
            if names or closest(prompt, self.rules.program.prompts):
                self._check_prompt(prompt, span)
            offers.append(Offer(prompt, tuple(map(_word, names)), span))
        return Cue(
            event={key: value for key, value in entry.items() if key not in CHECKS},
            document=self.document,
            path=path,
            when=next(self._conditions(entry, "when", path), None),
            expect=tuple(self._conditions(entry, "expect", path)),
            refused=str(entry["refused"]) if "refused" in entry else None,
            offered=tuple(offers),
        )

    def plans(self, sent: Iterable[Mapping[str, Any]]) -> tuple[Line, ...]:
        lines, found = read_plans(self.document, Vocabulary(self.rules, self.types, sent))
        self._found += found
        return lines

    def standing(self, answers: dict[str, Any]) -> dict[str, Answer | tuple[Answer, ...]]:
        found: dict[str, Answer | tuple[Answer, ...]] = {}
        for prompt, value in answers.items():
            span = self.document.span("answers", prompt, key=True)
            if fold(prompt) in found:
                self._found.append(Diagnostic(f"`{prompt}` has two standing answers", span))
            options = self._check_prompt(prompt, span)
            read = []
            for place, each in _each(answers, prompt, ("answers",)):
                given = each if isinstance(each, dict) else {"choice": each}
                choice, note = given.get("choice"), given.get("note")
                read.append(Answer(choice, None if note is None else str(note)))
                if options and choice is not None and fold(_word(choice)) not in map(fold, options):
                    self._warn(
                        f"`{prompt}` has no option `{choice}`, so it will take its default",
                        self.document.span(*place),
                        suggestion(_word(choice), options),
                    )
            found[fold(prompt)] = tuple(read) if isinstance(value, list) else read[0]
        return found

    def _loop(self, entry: dict[str, Any], path: Path) -> Loop:
        span = self.document.span(*path, "repeat", key=True)
        times = int(entry["times"]) if "times" in entry else None
        limits = self.rules.limits
        if times is None and "until" not in entry:
            cure = "add `times: N` or `until: CONDITION` beside it"
            self._found.append(Diagnostic("this loop does not say when it ends", span, cure))
        elif "until" not in entry and times is not None and times > limits.passes:
            text = limits.passed("passes", "this loop has too many passes")
            self._found.append(Diagnostic(text, self.document.span(*path, "times")))
        until = next(self._conditions(entry, "until", path), None)
        return Loop(self.events(entry["repeat"], (*path, "repeat")), times, until, span)

    def _conditions(self, entry: dict[str, Any], key: str, path: Path) -> Iterator[Condition]:
        places = (place for place, _ in _each(entry, key, path))
        return (self._checked[place] for place in places if place in self._checked)

    def _check_prompt(self, name: str, span: Span) -> list[str]:
        """The prompt's options. An unknown one only warns, since a variant may have removed it."""
        prompts = self.rules.program.prompts
        for prompt in prompts.values():
            if fold(prompt.name) == fold(name):
                return [option.name for option in prompt.options]
        self._warn(f"these rules have no prompt `{name}`", span, suggestion(name, prompts))
        return []

    def _warn(self, text: str, span: Span, cure: str) -> None:
        self._found.append(Diagnostic(text, span, cure, "warning"))


def _entries(
    events: list[dict[str, Any]] | None, path: Path = ("events",)
) -> Iterator[tuple[Path, dict[str, Any]]]:
    for index, entry in enumerate(events or []):
        yield (*path, index), entry
        if "event" not in entry:
            yield from _entries(entry["repeat"], (*path, index, "repeat"))


def _each(entry: dict[str, Any], key: str, path: Path) -> list[tuple[Path, Any]]:
    """The one value or the several under a key, each with its path."""
    if key not in entry:
        return []
    if isinstance(entry[key], list):
        return [((*path, key, index), value) for index, value in enumerate(entry[key])]
    return [((*path, key), entry[key])]


def _word(value: Any) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)


def _inside(span: Span, value: Any) -> Span:
    """The expression itself, without the quotes, escapes and folds that YAML or JSON gave it."""
    text = " ".join(_word(value).strip().split("\n"))
    at = span.text.find(text)
    if at >= 0:
        return Span(span.source, span.start + at, span.start + at + len(text))
    return Span(Source(span.source.name, text, span.source.path, span.line), 0, len(text))


def _is_split(text: str, items: list[Any]) -> bool:
    whole = ", ".join(map(str, items))
    return text.count("(") != text.count(")") and whole.count("(") == whole.count(")")


def _split(span: Span) -> Diagnostic:
    cure = "write each expression on a line of its own, after a dash"
    return Diagnostic("inside `[ ]`, YAML cuts an expression in two at each comma", span, cure)
