"""The AST as JSON data, in the shape of schemas/ruleset.schema.json.

Where a node can be of several kinds, its kind is a key: `{"line": 3, "column": 9, "name": "x"}`,
`{"line": 3, "column": 5, "say": {…}}`. A validator or a reader finds it by one look-up. A part
that is absent, such as a rule's `when`, is left out.
"""

import dataclasses
import functools
import re
from collections.abc import Iterator
from typing import Any, get_args, get_type_hints

from houserule import bundled
from houserule.syntax import nodes

_NAMES = (nodes.Name, nodes.Name | None, tuple[nodes.Name, ...])
_TAGGED = frozenset(
    kind
    for union in (nodes.Type, nodes.Expression, nodes.Statement, nodes.Declaration)
    for kind in (*get_args(union), nodes.Grid, nodes.GridFile)
)


def to_json(file: nodes.File) -> dict[str, Any]:
    return {"file": file.span.source.name, **_parts(file)}


def problems(ruleset: object) -> list[str]:
    """How `{"language": 1, "name": …, "files": […]}` breaks its schema, however deep it nests."""
    import jsonschema

    schema = bundled.schema("ruleset")
    waiting: list[tuple[str, Any]] = [("", ruleset)]

    # Following a reference at once takes a dozen frames for each level of an expression. The
    # schema has none under `if`, `not` or `anyOf`, so each can just as well wait its turn.
    def put_off(_: Any, reference: str, instance: Any, __: Any) -> Iterator[Any]:
        waiting.append((reference.removeprefix("#/$defs/"), instance))
        return iter(())

    extend: Any = jsonschema.validators.extend
    validator = extend(jsonschema.Draft202012Validator, {"$ref": put_off})
    validators = {name: validator(part) for name, part in {"": schema, **schema["$defs"]}.items()}
    found = []
    while waiting:
        name, instance = waiting.pop()
        for error in validators[name].iter_errors(instance):
            line = instance.get("line") if isinstance(instance, dict) else None
            place = ".".join(map(str, (name or "ruleset", *error.path)))
            found.append(f"{place}{f' on line {line}' if line else ''}: {error.message[-200:]}")
    return found


def _value(value: Any) -> Any:
    if isinstance(value, tuple):
        return [_value(item) for item in value]
    if isinstance(value, nodes.Cell):
        return value.text
    if not isinstance(value, nodes.Node):
        return value
    line, column = value.span.source.position(value.span.start)
    match value:
        case nodes.Name(text):
            rest: dict[str, Any] = {"name": text}
        case nodes.Constant(constant):
            rest = {"constant": constant}
        case _ if type(value) in _TAGGED:
            rest = {_tag(type(value).__name__): _parts(value)}
        case _:
            rest = _parts(value)
    return {"line": line, "column": column, **rest}


def _parts(node: Any) -> dict[str, Any]:
    parts: dict[str, Any] = {}
    for name, is_name, is_sparse in _fields(node.__class__):
        value = getattr(node, name)
        if value is None or (is_sparse and not value):
            continue
        if not is_name:
            parts[name] = _value(value)
        else:
            parts[name] = [each.text for each in value] if isinstance(value, tuple) else value.text
    return parts


@functools.cache
def _fields(kind: Any) -> list[tuple[str, bool, bool]]:
    """Each field, whether it holds only names (plain strings), and whether to omit it if empty."""
    hints = get_type_hints(kind)
    fields = (field for field in dataclasses.fields(kind) if field.name != "span")
    return [(each.name, hints[each.name] in _NAMES, "sparse" in each.metadata) for each in fields]


@functools.cache
def _tag(class_name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", class_name).lower()
