"""What the standard library would compile at every start: dataclasses' methods, and patterns.

That is half the time that importing takes. So the build notes what its rehearsal compiles, and
ships the results like any other bytecode. This reaches inside `dataclasses` and `re`, and suits
only the Python of the Pyodide that the build pins.
"""

import dataclasses
import marshal
import re
from pathlib import Path
from typing import Any

_FILE = Path("/app/precompiled")
_patterns: Any = vars(re)["_compiler"]
# By their source, or for a pattern by its text and flags.
_known: dict[object, Any] = {}


def install() -> None:
    _known.update(marshal.loads(_FILE.read_bytes()))
    compile_anew = _patterns.compile

    def run(source: str, *scopes: Any) -> None:
        exec(marshal.loads(_known[source]) if source in _known else source, *scopes)

    def compile_pattern(pattern: Any, flags: int = 0) -> Any:
        known = _known.get((pattern, flags))
        return _patterns._sre.compile(*known) if known else compile_anew(pattern, flags)

    vars(dataclasses)["exec"], _patterns.compile = run, compile_pattern


def start_noting() -> None:
    compile_anew = _patterns.compile

    def run(source: str, *scopes: Any) -> None:
        code = compile(source, "<string>", "exec")
        _known[source] = marshal.dumps(code)
        exec(code, *scopes)

    def compile_pattern(pattern: Any, flags: int = 0) -> Any:
        made = compile_anew(pattern, flags)
        code = [*map(int, _patterns._code(_patterns._parser.parse(pattern, flags), flags))]
        numbers = dict(made.groupindex)
        names = {number: name for name, number in numbers.items()}
        groups = made.groups, numbers, tuple(map(names.get, range(made.groups + 1)))
        _known[pattern, int(flags)] = parts = pattern, made.flags, code, *groups
        assert _patterns._sre.compile(*parts) == made
        return made

    vars(dataclasses)["exec"], _patterns.compile = run, compile_pattern


def write() -> None:
    _FILE.write_bytes(marshal.dumps(_known))
