"""Splits a lowered function into blocks, at each point where chance enters.

A block takes the value that chance gave and a path, and returns the path onward. A path is `(block,
request, state, *locals)`, with only the locals that are still live. That is all that the future
depends on, so equal paths are merged. Blocks are numbered in running order, with a loop's test
after its body: taking the lowest first, every path has arrived before a block runs.
"""

import ast
from abc import abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from houserule.codegen import trees
from houserule.codegen.trees import Body, assign, literal, load, when
from houserule.ir import code, effects, walk
from houserule.ir.liveness import Liveness
from houserule.ir.program import Event, Function, Prompt
from houserule.odds.prepare.compiler import OddsCompiler
from houserule.odds.prepare.staging import Stage

# The number of the block that a function returns to. Its request is the function's result.
END = 1 << 30

_SLIGHT = 36
# Slight blocks call each other, so now and then one must not, or the stack could overflow.
_LONGEST_RUN = 32


class Fork(NamedTuple):
    """Once `before` has run, `source` gives the outcomes of `request`."""

    source: Any
    request: ast.expr
    before: Sequence[ast.stmt] = ()


@dataclass(eq=False)
class _Block:
    """`kept` names the locals in a path to it. With no `source`, it is only where paths meet."""

    kept: Sequence[str] = ()
    source: Any = None
    result: str = "_"
    body: Body = field(default_factory=list)
    number: int = END
    # The size of its expressions, as a measure of its work.
    size: int = 0
    # Within a `repeat … while`: where a path has the passes that are left.
    passes_at: int | None = None

    @property
    def is_slight(self) -> bool:
        """Whether running it for each path is quicker than merging the paths first."""
        return self.source is None and self.size <= _SLIGHT and self.number % _LONGEST_RUN > 0


class _Jump(NamedTuple):
    origin: _Block
    target: _Block
    request: ast.expr


class _Graph:
    """One function's blocks. Each jump is a `return` that gets its value in `finish`."""

    def __init__(self, name: str) -> None:
        self._name, self.end = name, _Block()
        self.blocks: list[_Block] = []
        self._jumps: dict[ast.stmt, _Jump] = {}
        self.current = self.end

    def open(self, block: _Block) -> Body:
        block.number, self.current = len(self.blocks), block
        self.blocks.append(block)
        return block.body

    def jump(self, target: _Block, request: ast.expr | None = None) -> ast.stmt:
        statement = ast.Return(None)
        self._jumps[statement] = _Jump(self.current, target, request or literal(None))
        return statement

    def finish(self) -> dict[str, _Block]:
        """The blocks that can be jumped to, by the names of their functions."""
        targets = {self.blocks[0]}
        for statement, (origin, target, request) in self._jumps.items():
            # A meeting place that only jumps on is passed by.
            while target.source is None and target.body and target.body[0] in self._jumps:
                _, target, request = self._jumps[target.body[0]]
            targets.add(target)
            parts = literal(target.number), request, trees.world("now"), *map(load, target.kept)
            path = trees.pack(parts)
            if target.is_slight and target.number > origin.number:
                path = trees.call(load(f"{self._name}_{target.number}"), literal(None), path)
            vars(statement)["value"] = trees.on_line(path, getattr(statement, "lineno", 1))
        for block in self.blocks:
            if block.kept:
                block.body.insert(0, trees.unpack([*["path"] * 3, *block.kept], load("path")))
        return {f"{self._name}_{each.number}": each for each in self.blocks if each in targets}


class SplittingCompiler(OddsCompiler):
    """Splits each function in `splits`. Any other runs as it does in play.

    `blocks` has, for each that was split, each block's number, name, source and `passes_at`. The
    first takes the tuple of the function's arguments. `g` is a global, so it is no part of a path.
    """

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        steps = (s for each in stage.code.functions.values() for s in walk.statements(each.body))
        tried = {each.event for each in steps if isinstance(each, code.Do) and each.attempt}

        def forks(node: code.Statement) -> bool:
            """An event that is attempted anywhere is split, however it is started here."""
            return isinstance(node, code.Roll) or (
                isinstance(node, code.Do) and node.event in tried
            )

        self.splits = tried | effects.leading_to(stage.code.functions, forks)
        self.blocks: dict[str, list[tuple[int, str, Any, int | None]]] = {}
        self._graph: _Graph | None = None
        # Where a `stop` goes, in a scope that has been split.
        self._stopped_at: _Block | None = None
        # The locals that are no variable of the IR's, and that every path must keep.
        self._held: list[str] = []

    @abstractmethod
    def fork(self, node: code.Roll | code.Do | code.Ask) -> Fork: ...

    def build_function(self, owner: Event | Prompt, name: str) -> None:
        self._graph = None
        if owner not in self.splits:
            return super().build_function(owner, name)
        function = self.lowered(owner)
        self._graph = graph = _Graph(name)
        self._live = Liveness(function)
        self._held = ["depth"] * self.counts_depth + ["site"] * isinstance(owner, Prompt)
        self._lay(function.body, self._entry(function, graph)).extend(self.leave())
        self.blocks[name] = []
        for part, block in graph.finish().items():
            self.unit.function(part, [block.result, "path"], block.body, owner.span)
            self.blocks[name].append((block.number, part, block.source, block.passes_at))
        return None

    def _entry(self, function: Function, graph: _Graph) -> Body:
        given = ["depth", "site", *self.locals_of(function.parameters)]
        unset = sorted(set(map(self.local, self._live.at_entry)).difference(given))
        body = graph.open(_Block(result="given"))
        body += trees.unpack(given, load("given")), *(assign(n, literal(None)) for n in unset)
        body += self.opening(function)
        return body

    def leave(self) -> Body:
        if not self._graph:
            return super().leave()
        return [self._graph.jump(self._graph.end, self.value(self.function.result))]

    def stop(self) -> Body:
        return (
            [self._graph.jump(self._stopped_at)]
            if self._graph and self._stopped_at
            else super().stop()
        )

    def scope(self, node: code.Scope) -> Body:
        outer, self._stopped_at = self._stopped_at, None
        body = super().scope(node)
        self._stopped_at = outer
        return body

    def forks(self, node: code.Statement) -> bool:
        return any(
            isinstance(each, code.Roll)
            or (isinstance(each, code.Do | code.Ask) and effects.started(each) in self.splits)
            for each in walk.statements((node,))
        )

    def _keeping(self, live: Iterable[code.Variable]) -> _Block:
        return _Block([*self._held, *sorted(map(self.local, live))])

    def _lay(self, block: code.Block, into: Body) -> Body:
        """Appends the block's code, and returns the list that whatever follows it belongs in."""
        graph = self._graph
        assert graph
        for node in block:
            forks = self.forks(node)
            own = (node,) if forks else walk.statements((node,))
            graph.current.size += sum(walk.size(e) for s in own for e in walk.expressions(s))
            match node:
                case code.If() if forks:
                    into = self._lay_if(node, into, graph)
                case code.Scope() if forks:
                    into = self._lay_scope(node, into, graph)
                case code.For() | code.Repeat() if forks:
                    into = self._lay_loop(node, into, graph)
                case code.Roll() | code.Do() | code.Ask() if forks:
                    into = self._lay_fork(node, into, graph)
                case _:
                    into += self.block((node,))
        return into

    def _lay_fork(self, node: code.Roll | code.Do | code.Ask, into: Body, graph: _Graph) -> Body:
        fork, onward = self.fork(node), self._keeping(self._live.after[node] - {node.result})
        onward.source, onward.result = fork.source, self.local(node.result) if node.result else "_"
        request = self.placed(fork.request, node.span)
        into += *(self.placed(each, node.span) for each in fork.before), graph.jump(onward, request)
        return graph.open(onward)

    def _lay_if(self, node: code.If, into: Body, graph: _Graph) -> Body:
        origin, after = graph.current, self._keeping(self._live.after[node])
        for branch in node.branches:
            arm: Body = []
            self._lay(branch.body, arm).append(graph.jump(after))
            graph.current = origin
            if branch.condition:
                arm = [when(self.placed(self.value(branch.condition), node.span), arm)]
            into += arm
        into.append(graph.jump(after))
        return graph.open(after)

    def _lay_scope(self, node: code.Scope, into: Body, graph: _Graph) -> Body:
        outer, after = (self.rule, self._stopped_at), self._keeping(self._live.after[node])
        self.rule, self._stopped_at = node.name, after
        into = self._lay(node.body, into)
        self.rule, self._stopped_at = outer
        if not effects.stops(node.body):
            return into
        into.append(graph.jump(after))
        return graph.open(after)

    def _lay_loop(self, node: code.For | code.Repeat, into: Body, graph: _Graph) -> Body:
        after, rest = self._keeping(self._live.after[node]), self.temporary()
        self._held.append(rest)
        test = self._keeping(self._live.at_head[node])
        into += self.placed(assign(rest, self.passes(node)), node.span), graph.jump(test)
        graph.current = test
        one_pass: Body = []
        if isinstance(node, code.For):
            one_pass.append(assign(self.local(node.variable), trees.item(load(rest), 0)))
        elif node.condition:
            ended = trees.negated(self.placed(self.value(node.condition), node.span))
            one_pass.append(when(ended, [graph.jump(after)]))
        one_pass.append(assign(rest, trees.item(load(rest), ast.Slice(literal(1)))))
        first = len(graph.blocks)
        self._lay(node.body, one_pass).append(graph.jump(test))
        if isinstance(node, code.Repeat) and node.condition:
            for block in graph.blocks[first:]:
                block.passes_at = 3 + block.kept.index(rest)
        self._held.pop()
        graph.open(test).extend((when(load(rest), one_pass), graph.jump(after)))
        return graph.open(after)
