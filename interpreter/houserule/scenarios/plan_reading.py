"""Reads a scenario's `plans`, and finds the names in them that these rules and this cast lack."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import Any

from houserule.diagnostics import Diagnostic
from houserule.documents.reading import Document
from houserule.errors import Invalid
from houserule.game import roster
from houserule.game.ruleset import Ruleset
from houserule.ir import code, walk
from houserule.ir.program import Event, Prompt
from houserule.ir.types import FLAG, NUMBER, TEXT, Entity, Enum, Record
from houserule.names import closest, fold, suggestion
from houserule.runtime.reading import match_name
from houserule.scenarios.plans import GAME_MASTER, NOT, Line, members


class Vocabulary:
    """What a plan can name. `entering` has the `enter` events of those who have the `ids`."""

    def __init__(
        self, rules: Ruleset, ids: Iterable[str], entering: Iterable[Mapping[str, Any]]
    ) -> None:
        self._rules, self._program, self._ids = rules, rules.program, list(ids)
        self._entering = list(entering)
        self.choices: list[Event | Prompt] = [
            *self._program.prompts.values(),
            *(each for each in self._program.events.values() if each.blows),
        ]

    def fitted(self, line: Line) -> Line:
        """With the names as they are declared. Raises `Invalid`, under the key at fault."""
        choices = [each for each in self.choices if fold(each.name) == fold(line.choice)]
        if line.choice and not choices:
            cure = suggestion(line.choice, (each.name for each in self.choices))
            text = f"there is no prompt, and no event with blows, called `{line.choice}`"
            raise Invalid(text, cure=cure).under("for")
        self._check_option(line, choices or self.choices)
        choice = choices[0].name if choices else ""
        return line._replace(choice=choice, when=tuple(map(self._situation, line.when)))

    def owner(self, key: str) -> str:
        if members(key, self._ids):
            return key
        if fold(key) != fold(GAME_MASTER):
            cure = suggestion(key, [*self._ids, GAME_MASTER])
            raise Invalid(f"there is no `{key}` in the cast to have a plan", cure=cure)
        return ""

    def options(self, choice: Event | Prompt) -> list[str]:
        """As far as they can be listed. The rules may work a text out, or take any number."""
        if isinstance(choice, Event):
            return list(choice.blows)
        if not choice.answer:
            return [each.name for each in choice.options]
        match type := choice.answer.variable.type:
            case Enum():
                return list(type.values)
            case Entity():
                return self._ids
            case Record():
                return [row.key for each in type.tables if each.key == "name" for row in each.rows]
        written = list(walk.parts(choice.answer.choices)) if choice.answer.choices else []
        called = [each.define.value for each in written if isinstance(each, code.Call)]
        written += (part for each in called for part in walk.parts(each))
        texts = _texts([each.value for each in written if isinstance(each, code.Constant)])
        return ["yes", "no"] if type == FLAG else list(texts)

    def doubt(self, line: Line) -> tuple[str, str] | None:
        """Words and a cure for an option that only a list worked out in play could have."""
        choices = [each for each in self.choices if line.choice in ("", each.name)]
        is_open = any(_answer_type(each) in (NUMBER, TEXT) and _is_free(each) for each in choices)
        known = [*(name for each in choices for name in self.options(each)), *self._names]
        if (line.choice and is_open) or self._has(known, line.option) or _is_number(line.option):
            return None
        near = closest(line.option, known)
        text = f"nothing here is called `{line.option}`, so this line may never apply"
        return text, f"did you mean `{near}`?" if near else "check its spelling"

    def _check_option(self, line: Line, choices: list[Event | Prompt]) -> None:
        key, types = "never" if line.never else "use", [_answer_type(each) for each in choices]
        is_plain = fold(line.option) in ("yes", "no") or _is_number(line.option)
        if is_plain and not line.choice:
            text = f"`{line.option}` does not say what it is the answer to"
            raise Invalid(text, cure="add `for: PROMPT`").under(key)
        known = [name for each in choices for name in self.options(each)]
        is_unlisted = any(each == TEXT or isinstance(each, Record) for each in types)
        is_number = NUMBER in types and _is_number(line.option)
        if not (is_unlisted or is_number or self._has(known, line.option)):
            text = f"`{line.choice}` has no" if line.choice else "no prompt or blow here has the"
            cure = suggestion(line.option, known) or (
                "give a whole number" if NUMBER in types else ""
            )
            raise Invalid(f"{text} option `{line.option}`", cure=cure).under(key)

    def _has(self, known: list[str], option: str) -> bool:
        is_crowd = any(each in known for each in members(option, self._ids))
        return is_crowd or fold(option) in map(fold, known)

    def _situation(self, text: str) -> str:
        known = self._program.situations
        if name := match_name(text, known):
            return name
        is_negated, rest = fold(text).startswith("not_"), fold(text).removeprefix("not_")
        if is_negated and (name := match_name(rest, known)):
            return NOT + name
        cure = suggestion(rest, known) or f"declare it in the rules: `situation {rest} = …`"
        raise Invalid(f"there is no situation `{rest}`", cure=cure).under("when")

    @cached_property
    def _names(self) -> list[str]:
        """Those of the rules' rows and members, and every text that the cast is given."""
        program, presets = self._program, self._rules.presets
        rows = (key for each in program.tables.values() for key in each.keys.values())
        kinds = (each.key for kind in program.kinds.values() for each in kind.members.values())
        keys = (roster.split(each, "from")[0].get("from") for each in self._entering)
        given = [*self._entering, *(presets.get(fold(str(key))) for key in keys)]
        return [*rows, *kinds, *_texts(given)]


def read_plans(document: Document, known: Vocabulary) -> tuple[tuple[Line, ...], list[Diagnostic]]:
    """The document fits the scenario schema."""
    lines, found = [], []
    for key, written in (document.data.get("plans") or {}).items():
        try:
            who = known.owner(str(key))
        except Invalid as error:
            found.append(Diagnostic(error.text, document.span("plans", key, key=True), error.cure))
            continue
        for at, data in enumerate(written or ()):
            try:
                lines.append(line := known.fitted(_line(who, data)))
            except Invalid as error:
                span = document.span("plans", key, at, *error.path)
                found.append(Diagnostic(error.text, span, error.cure))
                continue
            if doubt := known.doubt(line):
                span = document.span("plans", key, at, "never" if line.never else "use")
                found.append(Diagnostic(doubt[0], span, doubt[1], "warning"))
    return tuple(lines), found


def _line(who: str, data: Mapping[str, Any]) -> Line:
    if ("use" in data) == ("never" in data):
        cure = "write `{use: NAME}` or `{never: NAME}`, with one on each line"
        raise Invalid("a line of a plan has either `use` or `never`", cure=cure)
    option, when = data.get("use", data.get("never")), data.get("when") or []
    if isinstance(option, bool):
        option = "yes" if option else "no"
    when = tuple(map(str, when if isinstance(when, list) else [when]))
    return Line(who, str(option), str(data.get("for") or ""), "never" in data, when)


def _answer_type(choice: Event | Prompt) -> Any:
    return choice.answer.variable.type if isinstance(choice, Prompt) and choice.answer else None


def _is_free(choice: Event | Prompt) -> bool:
    return isinstance(choice, Prompt) and choice.answer is not None and not choice.answer.choices


def _is_number(text: str) -> bool:
    return text.removeprefix("-").isdecimal()


def _texts(data: Any) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, Mapping | list | tuple):
        for each in data.values() if isinstance(data, Mapping) else data:
            yield from _texts(each)
