"""Cuts one of the engine's generated functions into blocks, at each point where chance enters.

A block takes the value that chance gave and a path, and returns the path onward. A path is `(block,
request, state, *locals)`, with only the locals that are still needed. That is all that the future
depends on, so equal paths are merged. Blocks are numbered in running order, with a loop's test
after its body: taking the lowest first, every path has arrived before a block runs.
"""

import ast
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from houserule.codegen import trees
from houserule.codegen.trees import Body, assign, literal, load

# The number of the block that a function returns to. Its request is the function's result.
END = 1 << 30

_SLIGHT = 24
# Slight blocks call each other, so now and then one must not, or the stack could overflow.
_LONGEST_RUN = 32


class Chance(ast.expr):
    """The whole right side of a statement: `source` gives the outcomes of `request`."""

    _fields = ("request",)
    request: ast.expr
    source: Any


def chance(source: Any, request: ast.expr) -> ast.expr:
    node = Chance.__new__(Chance)
    node.request, node.source = request, source
    return node


@dataclass(eq=False)
class Block:
    """With no `source`, it is only a place where paths meet."""

    source: Any = None
    result: str = "_"
    body: Body = field(default_factory=list)
    number: int = END
    needs: set[str] = field(default_factory=set)
    # How many times it names a value, as a measure of its work.
    size: int = 0

    @property
    def is_slight(self) -> bool:
        """Whether running it for each path is quicker than merging the paths first."""
        return self.source is None and self.size <= _SLIGHT and self.number % _LONGEST_RUN > 0


class _Jump(ast.Return):
    block: Block
    request: ast.expr


def cut(name: str, parameters: Sequence[str], body: Body) -> dict[str, Block]:
    """The blocks, by the names of their functions. The first takes the tuple of `parameters`."""
    cutter = _Cutter()
    first = cutter.open(Block(result="given"))
    first.append(trees.unpack(parameters, load("given")))
    cutter.lay([*body, ast.Return(None)], first, None)
    return _Liveness(cutter.blocks[0]).finish(name)


def _jump(block: Block, request: ast.expr | None = None) -> _Jump:
    jump = _Jump(None)
    jump.block, jump.request = block, request or literal(None)
    return jump


def _has_chance(node: ast.stmt) -> bool:
    if isinstance(node, ast.If | ast.For | ast.While):
        return any(map(_has_chance, node.body)) or any(map(_has_chance, node.orelse))
    return isinstance(getattr(node, "value", None), Chance)


# Where a `break` and a `continue` go, in a loop that has been cut.
_Exits = tuple[Block, Block] | None


class _Cutter:
    def __init__(self) -> None:
        self.blocks: list[Block] = []
        self._end = Block()
        self._loops = count()

    def open(self, block: Block) -> Body:
        block.number = len(self.blocks)
        self.blocks.append(block)
        return block.body

    def lay(self, nodes: Body, into: Body, exits: _Exits) -> Body:
        """Appends `nodes`, and returns the list that whatever follows them belongs in."""
        for node in nodes:
            if not _has_chance(node):
                into.append(self._whole(node, exits))
            elif isinstance(node, ast.If):
                after = Block()
                arms: tuple[Body, Body] = [], []
                into.append(ast.If(node.test, *arms))
                self.lay(node.body, arms[0], exits).append(_jump(after))
                self.lay(node.orelse, arms[1], exits).append(_jump(after))
                into = self.open(after)
            elif isinstance(node, ast.While):
                # The engine's only `while` runs once, so that a `stop` can break out of it.
                after = Block()
                self.lay(node.body, into, (after, after))
                into = self.open(after)
            elif isinstance(node, ast.For):
                into = self._loop(node, into)
            else:
                assert isinstance(node, ast.Assign | ast.Expr) and isinstance(node.value, Chance)
                block = Block(node.value.source)
                if isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name):
                    block.result = node.targets[0].id
                into.append(_jump(block, node.value.request))
                into = self.open(block)
        return into

    def _loop(self, node: ast.For, into: Body) -> Body:
        test, after, rest = Block(), Block(), f"rest{next(self._loops)}"
        into += assign(rest, node.iter), _jump(test)
        assert isinstance(node.target, ast.Name)
        one_pass = [
            assign(node.target.id, trees.item(load(rest), 0)),
            assign(rest, trees.item(load(rest), ast.Slice(literal(1)))),
        ]
        self.lay(node.body, one_pass, (after, test)).append(_jump(test))
        self.open(test).extend((ast.If(load(rest), one_pass, []), _jump(after)))
        return self.open(after)

    def _whole(self, node: ast.stmt, exits: _Exits) -> ast.stmt:
        """A statement with no chance in it, whose ways out become jumps."""
        if isinstance(node, ast.Return):
            return _jump(self._end, node.value)
        if exits and isinstance(node, ast.Break | ast.Continue):
            return _jump(exits[isinstance(node, ast.Continue)])
        # Each is made anew, so that the jumps in it are given lines.
        if isinstance(node, ast.If):
            arms = ([self._whole(each, exits) for each in arm] for arm in (node.body, node.orelse))
            return ast.If(node.test, *arms)
        if isinstance(node, ast.For):
            return ast.For(node.target, node.iter, [self._whole(n, None) for n in node.body], [])
        if isinstance(node, ast.While):
            return ast.While(node.test, [self._whole(each, None) for each in node.body], [])
        return node


class _Liveness:
    """Works out the locals that each block needs, from those it reads before it sets them."""

    def __init__(self, first: Block) -> None:
        self._locals: set[str] = set()
        # Each jump, the block that it is in, and the locals that are surely set by then.
        self._jumps: list[tuple[_Jump, Block, set[str]]] = []
        self._reached = [first]
        for block in self._reached:
            self._locals.add(block.result)
            self._scan(block.body, block, {block.result})

    def finish(self, name: str) -> dict[str, Block]:
        for block in self._reached:
            block.needs &= self._locals
        has_grown = True
        while has_grown:
            has_grown = False
            for jump, block, known in reversed(self._jumps):
                if more := jump.block.needs - known - block.needs:
                    block.needs |= more
                    has_grown = True
        first = self._reached[0]
        first.body[:0] = [assign(name, literal(None)) for name in first.needs]
        first.needs = set()
        for jump, block, _ in self._jumps:
            target = jump.block
            kept = map(load, sorted(target.needs))
            jump.value = trees.pack(
                [literal(target.number), jump.request, trees.world("now"), *kept]
            )
            if target.is_slight and target.number > block.number:
                jump.value = trees.call(load(f"{name}_{target.number}"), literal(None), jump.value)
        for block in self._reached:
            if block.needs:
                block.body.insert(
                    0, trees.unpack([*["path"] * 3, *sorted(block.needs)], load("path"))
                )
        return {f"{name}_{block.number}": block for block in self._reached}

    def _scan(self, nodes: Body, block: Block, known: set[str]) -> bool:
        """Adds to `known`, and says whether the end of `nodes` can be reached."""
        for index, node in enumerate(nodes):
            if isinstance(node, _Jump):
                del nodes[index + 1 :]
                self._follow(node, block, known)
                return False
            if isinstance(node, ast.If):
                self._read(node.test, block, known)
                arms = [(arm, set(known)) for arm in (node.body, node.orelse)]
                onward = [sure for arm, sure in arms if self._scan(arm, block, sure)]
                if not onward:
                    del nodes[index + 1 :]
                    return False
                known |= set.intersection(*onward)
            elif isinstance(node, ast.For | ast.While):
                inner = set(known)
                if isinstance(node, ast.For):
                    self._read(node.iter, block, inner)
                    self._read(node.target, block, inner)
                self._scan(node.body, block, inner)
            elif isinstance(node, ast.Assign):
                self._read(node.value, block, known)
                self._read(node.targets, block, known)
            else:
                self._read(node, block, known)
        return True

    def _follow(self, jump: _Jump, block: Block, known: set[str]) -> None:
        # A meeting place that only jumps on is passed by.
        while jump.block.source is None and jump.block.body:
            if not isinstance(onward := jump.block.body[0], _Jump):
                break
            jump.block, jump.request = onward.block, onward.request
        self._read(jump.request, block, known)
        self._jumps.append((jump, block, set(known)))
        if jump.block.number != END and jump.block not in self._reached:
            self._reached.append(jump.block)

    def _read(self, node: Any, block: Block, known: set[str]) -> None:
        """Within one expression, the engine sets a temporary before it reads it."""
        loaded, waiting = set(), [node]
        while waiting:
            each = waiting.pop()
            kind = type(each)
            if kind is ast.Name:
                block.size += 1
                if type(each.ctx) is ast.Load:
                    loaded.add(each.id)
                else:
                    known.add(each.id)
                    self._locals.add(each.id)
            elif kind is list:
                waiting += each
            elif kind is not ast.Constant and isinstance(each, ast.AST):
                waiting += map(each.__dict__.get, each._fields)
        block.needs |= loaded - known
