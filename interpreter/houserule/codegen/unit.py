"""One module of generated code, while it is built.

An author's names and texts enter only as constants and numbered slots, and the code sees no
builtins, so a rule file can reach nothing that the compiler did not hand it.
"""

import ast
import marshal
from collections.abc import Iterable
from typing import Any

from houserule.codegen import trees
from houserule.diagnostics import Span
from houserule.runtime.bytecode import FILENAME, Code, Origin


class Unit:
    def __init__(self) -> None:
        self._functions: list[ast.stmt] = []
        self._constants: dict[str, Any] = {}
        self._constant_names: dict[int, str] = {}
        self._names: dict[tuple[object, str], str] = {}
        self._origins: list[Origin] = []

    def name(self, thing: object, role: str = "value") -> str:
        """The global for a declaration's value, or for one of the functions made for it."""
        return self._names.setdefault((thing, role), f"n{len(self._names)}")

    def has(self, thing: object, role: str) -> bool:
        return (thing, role) in self._names

    def constant(self, value: Any) -> ast.expr:
        if value is None or type(value) in (int, bool, str) or value == ():
            return trees.literal(value)
        name = self._constant_names.setdefault(id(value), f"c{len(self._constants)}")
        self._constants[name] = value
        return trees.load(name)

    def placed(self, node: trees.N, span: Span, rule: str | None) -> trees.N:
        """Line numbers lead back from a failure to the rule's text, and cost nothing in play."""
        self._origins.append((span, rule))
        return trees.on_line(node, len(self._origins))

    def function(self, name: str, parameters: Iterable[str], body: trees.Body, span: Span) -> None:
        self._functions.append(self.placed(trees.function(name, parameters, body), span, None))

    def module(self) -> ast.Module:
        return ast.Module(self._functions, [])

    def finish(self) -> Code:
        compiled = compile(self.module(), FILENAME, "exec", dont_inherit=True)
        return Code(marshal.dumps(compiled), self._constants, self._names, self._origins)
