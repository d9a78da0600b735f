"""Mutant schemata: the rules are compiled once, with every mutant behind a switch of its own.

The checker is hooked, so that `a and b` becomes IR that means `a or b` while its switch is on.
Where it is cheap to tell, a switch is read only if it would make a difference, so a scenario that
never reads one cannot notice its mutant.
"""

import os
import sys
from contextlib import ExitStack, contextmanager
from dataclasses import field, replace
from functools import partial
from unittest import mock

import houserule.checker.checker  # noqa: F401  Its modules are then all there to be hooked.
from houserule import immutable
from houserule.checker import expressions, scope, statements
from houserule.checker.declarations import cells
from houserule.ir import build, code, walk
from houserule.ir.types import FLAG, NUMBER, Enum
from houserule.syntax import nodes
from houserule.syntax.ranges import parse_ranges


class Switch(list):
    """On while it is not empty. Generated code tests that as quickly as it would a flag."""

    __eq__, __hash__ = object.__eq__, object.__hash__
    mutant = read = None


class _WatchedSwitch(Switch):
    def __bool__(self):
        self.read.add(self.mutant)
        return False


@immutable.node
class _Switched(code.Let):
    """An expression with a switch in it. The `original` tells what cannot be none."""

    original: code.Expression = field(compare=False, kw_only=True)


class _Droppable(code.If):
    """A statement behind a switch."""


class Schemata:
    """Rules that are checked within `planting` have these mutants in them, all switched off."""

    def __init__(self, mutants):
        self._switches, self._at = {}, {}
        for mutant in mutants:
            switch = self._switches[mutant] = Switch()
            switch.mutant = mutant
            self._at.setdefault(_place(mutant.node.span), []).append(mutant)

    @contextmanager
    def planting(self):
        hooks = {
            expressions.infer: self._infer,
            cells.read_cell: self._read_cell,
            statements.check_body: self._check_body,
            statements._ends: lambda ends, block: ends(_undroppable(block)),
            scope._proved: lambda proved, test, holds: proved(_original(test), holds),
        }
        modules = [each for name, each in sys.modules.items() if name.startswith("houserule.")]
        with ExitStack() as stack:
            # What is compiled now must neither come from the cache nor go into it.
            stack.enter_context(mock.patch.dict(os.environ, HOUSERULE_CACHE=""))
            for real, hook in hooks.items():
                for module in (each for each in modules if vars(each).get(real.__name__) is real):
                    stack.enter_context(
                        mock.patch.object(module, real.__name__, partial(hook, real))
                    )
            yield

    @contextmanager
    def watching(self):
        """Gives the set of the mutants whose switches are read."""
        read = set()
        for switch in self._switches.values():
            switch.__class__, switch.read = _WatchedSwitch, read
        try:
            yield read
        finally:
            for switch in self._switches.values():
                switch.__class__ = Switch

    @contextmanager
    def switched_on(self, mutant, program):
        """A table's borders are no code, so they are moved in the program itself."""
        with ExitStack() as stack:
            self._switches[mutant].append(True)
            stack.callback(self._switches[mutant].clear)
            for key, moved in mutant.edits if mutant.kind == "border" else ():
                for row in (row for table in program.tables.values() for row in table.rows):
                    is_its = row.span.source == key.source and row.span.line == key.line
                    if is_its and row.ranges == parse_ranges(key.text):
                        stack.enter_context(mock.patch.object(row, "ranges", parse_ranges(moved)))
            yield

    def _found(self, node, *kinds):
        """Each mutant of that node, and the expression that says whether it is switched off."""
        for mutant in self._at.get(_place(node.span), ()):
            if mutant.kind in kinds:
                switch = build.constant(self._switches[mutant], FLAG, node.span)
                yield mutant, build.negated(switch)

    def _infer(self, infer, scope, node, expected=None):
        value = infer(scope, node, expected)
        for mutant, off in *self._found(node, "flip", "constant"), *self._found(node, "always"):
            if type(mutant.node) is type(node):
                schema = _schema(mutant, value, off)
                value = _Switched((), schema, original=value, type=value.type, span=value.span)
        return value

    def _read_cell(self, read_cell, scope, cell, column):
        value = read_cell(scope, cell, column)
        for mutant, off in self._found(cell, "cell"):
            changed = read_cell(scope, replace(cell, text=mutant.edits[0][1]), column)
            value = _either(off, value, changed)
        return value

    def _check_body(self, check_body, *given):
        return self._droppable(check_body(*given))

    def _droppable(self, block, around=None):
        """One statement of the author's may have become several, each with its span."""
        made = []
        for each in block:
            each = walk.with_blocks(each, partial(self._droppable, around=each.span))
            for _, off in self._found(each, "drop") if each.span != around else ():
                branch = code.Branch(off, (each,), span=each.span)
                each = _Droppable((branch,), True, span=each.span)
            made.append(each)
        return tuple(made)


def _place(span):
    return span.source.path or span.source.name, span.start, span.end


def _original(value):
    return _original(value.original) if isinstance(value, _Switched) else value


def _undroppable(block):
    return [each.branches[0].body[0] if isinstance(each, _Droppable) else each for each in block]


def _either(test, then, otherwise):
    return build.apply("if", then.type, test, then, otherwise)


def _schema(mutant, value, off):
    """What stands for `value`. Each operand is in it once, or nested ones would multiply."""
    on, same = build.negated(off), partial(build.apply, "is", FLAG)
    match mutant.kind, mutant.node:
        case "always", _:
            return build.either(value.span, value, on)
        case "constant", nodes.Constant(was):
            new = not was if isinstance(was, bool) else was + 1
            new = mutant.edits[0][1] if isinstance(value.type, Enum) else new
            return _either(off, value, build.constant(new, value.type, value.span))
        case "flip", nodes.Binary("and" | "or" as operator):
            left, right = value.operands
            goes_on, settled = (off, on) if operator == "and" else (on, off)
            return _either(same(left, goes_on), right, settled)
        case "flip", nodes.Binary("<" | "<=" | ">" | ">=" as operator):
            sides = [build.local("side", NUMBER, value.span) for _ in value.operands]
            tied = off if "=" in operator else on
            body = _either(same(*sides), tied, build.apply(operator, FLAG, *sides))
            bound = tuple(zip([each.what for each in sides], value.operands, strict=True))
            return code.Let(bound, body, type=FLAG, span=value.span)
    return same(value, off)
