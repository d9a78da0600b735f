"""Generated code once it is compiled, and the way back from its lines to the rules' text."""

import marshal
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from traceback import walk_tb
from types import TracebackType
from typing import Any, NamedTuple

from houserule.diagnostics import Span
from houserule.ir.program import Field, Track
from houserule.ir.types import Declared
from houserule.runtime.privacy import Screen

# Where a line of generated code came from, and the rule, blow or prompt that it is part of.
Origin = tuple[Span, str | None]

FILENAME = "<rules>"
# Only this version of Python can run the bytecode that it makes.
PYTHON = sys.version_info[:2], sys.implementation.name


class Secrets(NamedTuple):
    """Of rules that keep any."""

    # What can change without the players seeing it.
    places: frozenset[Field | Track]
    # The fields of events whose choices depend on a secret.
    choices: frozenset[Field]


@dataclass(frozen=True)
class Code:
    """Can be pickled. `names` gives the global of each (thing, role) that was named."""

    compiled: bytes
    constants: dict[str, Any]
    names: dict[tuple[object, str], str]
    origins: list[Origin]
    secrets: Secrets | None = None
    screen: Screen | None = None

    def bind(self, values: Mapping[Declared, Any]) -> dict[str, Any]:
        """The module's globals. `values` has the settings, the tables and the entities' classes."""
        namespace = {"__builtins__": {}, "origins": self.origins, **self.constants}
        for (thing, role), name in self.names.items():
            if role == "value" and isinstance(thing, Declared) and thing in values:
                namespace[name] = values[thing]
        exec(marshal.loads(self.compiled), namespace)
        return namespace


def origin_of(traceback: TracebackType | None) -> tuple[Span | None, str | None]:
    """The innermost piece of rule text that was running, and the innermost rule."""
    span = rule = None
    while traceback is not None:
        frame = traceback.tb_frame
        if frame.f_code.co_filename == FILENAME and traceback.tb_lineno:
            span, inner = frame.f_globals["origins"][traceback.tb_lineno - 1]
            rule = inner or rule
        traceback = traceback.tb_next
    return span, rule


def locals_in(traceback: TracebackType | None) -> Mapping[str, Any]:
    """Those of the innermost generated function that was running."""
    frames = [frame for frame, _ in walk_tb(traceback) if frame.f_code.co_filename == FILENAME]
    return frames[-1].f_locals if frames else {}
