"""Prints the types of the routes for the page: `python -m houserule.web.typescript`."""

import dataclasses
import json
from collections.abc import Mapping, Sequence
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from houserule.web.dispatcher import all_routes, parameters
from houserule.web.drafts import Failure

_PLAIN: dict[object, str] = {
    str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null",
    Any: "unknown", object: "unknown",
}  # fmt: skip


class _Writer:
    def __init__(self) -> None:
        self.named: dict[str, type] = {}
        self.bodies: dict[str, list[str]] = {}
        # What the page sends may leave out a field that has a default. A reply never does.
        self.is_reply = True

    def type(self, hint: Any) -> str:
        origin, inner = get_origin(hint), get_args(hint)
        if origin is Literal:
            return " | ".join(map(json.dumps, inner))
        if origin in (Union, UnionType):
            return " | ".join(map(self.type, inner))
        if origin in (list, Sequence) or (origin is tuple and inner[-1] is ...):
            return f"Array<{self.type(inner[0])}>"
        if origin is tuple:
            return f"[{', '.join(map(self.type, inner))}]"
        if origin in (dict, Mapping):
            return f"{{ [key: string]: {self.type(inner[1])} }}"
        if hint in _PLAIN:
            return _PLAIN[hint]
        assert dataclasses.is_dataclass(hint) or is_typeddict(hint), f"{hint} is not JSON"
        assert isinstance(hint, type)
        if hint.__name__ not in self.named:
            self.named[hint.__name__] = hint
            self.bodies[hint.__name__] = self.fields(hint)
        assert self.named[hint.__name__] is hint, f"two types are called {hint.__name__}"
        return hint.__name__

    def fields(self, shape: Any) -> list[str]:
        hints = get_type_hints(shape)
        if is_typeddict(shape):
            optional = shape.__optional_keys__
        else:
            fields = dataclasses.fields(shape)
            hints = {each.name: hints[each.name] for each in fields}
            # Both are MISSING where there is no default.
            optional = {each.name for each in fields if each.default is not each.default_factory}
            optional = set() if self.is_reply else optional
        return [f"{name}{'?' * (name in optional)}: {self.type(hints[name])};" for name in hints]


def declarations() -> str:
    writer, routes = _Writer(), all_routes()
    writer.type(Failure)
    replies = {name: writer.type(get_type_hints(each)["return"]) for name, each in routes.items()}
    writer.is_reply = False
    writer.bodies["Routes"] = [
        f'"{name}": [{{ {" ".join(writer.fields(parameters(each)))} }}, {replies[name]}];'
        for name, each in routes.items()
    ]
    lines = ["// Written by `python -m houserule.web.typescript`.", "declare namespace Api {"]
    for name, body in sorted(writer.bodies.items()):
        lines += [f"  interface {name} {{", *(f"    {line}" for line in body), "  }"]
    return "\n".join([*lines, "}"])


if __name__ == "__main__":
    print(declarations())
