"""Holds data to one of the bundled JSON Schemas, and says in plain words where it departs.

YAML's scalars arrive as text, so text that spells a number or a flag counts as one. A schema's
`description` that starts in lower case finishes the sentence "this should be…".
"""

import functools
import json
import re
from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING, Any, NamedTuple

from houserule import bundled, cache
from houserule.diagnostics import Diagnostic, in_order
from houserule.documents.reading import Document
from houserule.errors import Unreadable
from houserule.names import closest, listed, suggestion

if TYPE_CHECKING:
    from jsonschema import ValidationError

_MOST_REPORTED = 100
_LONGEST_SHOWN = 40
_WHOLE = re.compile(r"\s*[-+]?[0-9]{1,100}\s*")
_FLAGS = {"true": True, "yes": True, "false": False, "no": False}
_KINDS = {
    "object": "a mapping of `key: value`",
    "array": "a list",
    "string": "text",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "yes or no",
    "null": "empty",
}
# What the keys are, in mappings where people are apt to give the value alone.
_KEYED_BY: dict[str | int, str] = {
    "answers": "prompt",
    "offered": "prompt",
    "rolls": "roll",
    "settings": "setting",
}


class _Problem(NamedTuple):
    path: tuple[Any, ...]
    text: str
    cure: str = ""
    at_key: bool = False


def validate(document: Document, name: str) -> None:
    """Raise `Unreadable`, with every problem and its line, unless the document fits the schema."""
    key = "fits", name, document.source.name.rpartition(".")[2], document.source.text
    cache.remember(key, lambda: _validate(document, name))


def _validate(document: Document, name: str) -> None:
    if found := _problems(document.data, name):
        raise Unreadable.of(
            in_order(
                Diagnostic(text, document.span(*path, key=at_key), cure)
                for path, text, cure, at_key in found
            )
        )


def problems(data: Any, name: str) -> list[str]:
    """What is wrong with data that came from no file."""
    return [f"{text}; {cure}" if cure else text for _, text, cure, _ in _problems(data, name)]


def _problems(data: Any, name: str) -> list[_Problem]:
    found = (each for error in _validator(name).iter_errors(data) for each in _worded(error, name))
    try:
        return list(dict.fromkeys(islice(found, _MOST_REPORTED)))
    except RecursionError:
        return [_Problem((), f"the {name} is nested too deeply")]


@functools.cache
def _validator(name: str) -> Any:
    from jsonschema import Draft202012Validator as Standard
    from jsonschema.validators import extend
    from referencing import Registry

    def on_typed(keyword: str) -> Any:
        check = Standard.VALIDATORS[keyword]

        def run(validator: Any, wanted: Any, value: Any, schema: Any) -> list[Any]:
            # As text, a choice such as "yes" may already be what is wanted.
            if keyword in ("enum", "const") and not list(check(validator, wanted, value, schema)):
                return []
            return list(check(validator, wanted, _typed(value), schema))

        return run

    kinds = Standard.TYPE_CHECKER.redefine_many(
        {
            "integer": lambda _, value: type(_typed(value)) is int,
            "number": lambda _, value: type(_typed(value)) in (int, float),
            "boolean": lambda _, value: type(_typed(value)) is bool,
        }
    )
    bounds = ("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf")
    keywords = {keyword: on_typed(keyword) for keyword in (*bounds, "enum", "const")}
    schema = dict(bundled.schema(name))
    # Left in, it would bring the standard validator back wherever a `$ref` leads to the top.
    del schema["$schema"]
    # An empty registry has no way to fetch a reference; the default one does.
    return extend(Standard, keywords, type_checker=kinds)(schema, registry=Registry())  # type: ignore[no-untyped-call]


def _typed(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    return int(value) if _WHOLE.fullmatch(value) else _FLAGS.get(value.lower(), value)


def _worded(error: "ValidationError", name: str) -> Iterator[_Problem]:
    path = tuple(error.absolute_path)
    subject = _subject(path, name)
    value: Any = error.instance
    wanted: Any = error.validator_value
    schema: Any = error.schema
    known = list(schema.get("properties", ())) if isinstance(schema, dict) else []
    match error.validator:
        case "additionalProperties":
            for key in value:
                if key not in known:
                    text = f"{subject} has no key {_shown(key)}"
                    yield _Problem((*path, key), text, suggestion(str(key), known), at_key=True)
        case "required":
            yield from _missing(wanted, error, subject)
        case "anyOf" | "oneOf" if all(set(each) == {"required"} for each in wanted):
            yield from _missing(wanted[0]["required"], error, subject)
        case "not" if set(wanted) == {"required"}:
            keys = listed((f"`{key}`" for key in wanted["required"]), "and")
            place = (*path, wanted["required"][-1])
            yield _Problem(place, f"{subject} has both {keys}", "keep one of them", at_key=True)
        case "minItems" | "minLength" | "minProperties" if not value:
            yield _Problem(path, f"{subject} is empty", "it needs something in it")
        case "uniqueItems":
            again = next(index for index, item in enumerate(value) if item in value[:index])
            yield _Problem(
                (*path, again), f"{subject} has {_shown(value[again])} twice", "keep one"
            )
        case "enum":
            cure = suggestion(str(value), map(str, wanted))
            yield _Problem(path, f"{subject} cannot be {_shown(value)}", cure)
        case _:
            needed = _needed(error)
            if value is None:
                yield _Problem(path, f"{subject} is empty", f"it should be {needed}")
            else:
                text = f"{subject} should be {needed}, not {_shown(value)}"
                yield _Problem(path, text, _cure(error))


def _missing(keys: list[str], error: "ValidationError", subject: str) -> Iterator[_Problem]:
    value: Any = error.instance
    schema: Any = error.schema
    path = tuple(error.absolute_path)
    others = [str(key) for key in value if key not in schema.get("properties", ())]
    for key in keys:
        if key in value:
            continue
        slip = closest(key, others)
        if slip is None:
            yield _Problem(path, f"{subject} needs `{key}`", f"add `{key}: …`", at_key=True)
        # Where unknown keys are refused, the slip is reported as one of those.
        elif schema.get("additionalProperties") is not False:
            text = f"{subject} needs `{key}`"
            yield _Problem((*path, slip), text, f"did you mean `{key}`?", at_key=True)


def _needed(error: "ValidationError") -> str:
    wanted: Any = error.validator_value
    description = error.schema.get("description", "") if isinstance(error.schema, dict) else ""
    if description[:1].islower():
        return str(description)
    match error.validator:
        case "type":
            kinds = [wanted] if isinstance(wanted, str) else wanted
            return listed(_KINDS[kind] for kind in kinds if kind != "null") or _KINDS["null"]
        case "minimum":
            return f"{wanted} or more"
        case "maximum":
            return f"{wanted} or less"
        case "const":
            return _shown(wanted)
    return "written another way"


def _cure(error: "ValidationError") -> str:
    value = error.instance
    kinds = str(error.validator_value) if error.validator == "type" else ""
    if isinstance(value, str) and "object" in kinds and (tight := re.match(r"(\w+):\S", value)):
        return f"put a space after `{tight[1]}:`"
    if "object" in kinds and error.path and (key := _KEYED_BY.get(error.path[-1])):
        given = value if isinstance(value, str) and len(value) <= _LONGEST_SHOWN else "…"
        return f"write `{{{key}: {given}}}`, with the {key}'s own name for `{key}`"
    if "array" in kinds:
        return "start each item on a line of its own, with `- `"
    if isinstance(value, dict | list) and "string" in kinds:
        return "if it is text with `: ` or brackets in it, put it in quotes"
    return ""


def _subject(path: tuple[Any, ...], name: str) -> str:
    if not path:
        return f"the {name}"
    if isinstance(path[-1], int):
        return f"item {path[-1] + 1} of {_subject(path[:-1], name)}"
    return _shown(path[-1])


def _shown(value: Any) -> str:
    if isinstance(value, dict | list):
        return "a list" if isinstance(value, list) else "a mapping"
    text = value if isinstance(value, str) else json.dumps(value, default=repr)
    return f"`{text[:_LONGEST_SHOWN]}…`" if len(text) > _LONGEST_SHOWN else f"`{text}`"
