"""Which variables the rest of a lowered function may still read: the usual liveness analysis."""

from typing import assert_never

from houserule.ir import code, effects, walk
from houserule.ir.program import Function

Live = frozenset[code.Variable]
_NONE: Live = frozenset()


class Liveness:
    """Gives those live `at_entry`, `after` each statement, and `at_head` of each loop."""

    def __init__(self, function: Function) -> None:
        self.after: dict[code.Statement, Live] = {}
        self.at_head: dict[code.Statement, Live] = {}
        self._exposed: dict[code.Statement, Live] = {}
        self._at_exit = walk.free_variables(function.result)
        self.at_entry = self._block(function.body, self._at_exit, _NONE)

    def _block(self, block: code.Block, live: Live, at_stop: Live) -> Live:
        for node in reversed(block):
            self.after[node] = live
            live = self._past(node, live, at_stop) | walk.free_variables(*walk.expressions(node))
        return live

    def _past(self, node: code.Statement, live: Live, at_stop: Live) -> Live:
        """Those that are live once the statement has worked out its own expressions."""
        match node:
            case code.Set():
                return live - {effects.written(node)}
            case code.Roll() | code.Do() | code.Ask() | code.Spawn():
                return live - {node.result}
            case code.Choose():
                return live - {node.result, node.note}
            case code.Stop():
                return at_stop
            case code.Cancel():
                return self._at_exit
            case code.Scope():
                return self._block(node.body, live, live)
            case code.If(branches):
                otherwise = live if branches[-1].condition else _NONE
                return otherwise.union(*(self._block(b.body, live, at_stop) for b in branches))
            case code.For() | code.Repeat():
                return self._loop(node, live, at_stop)
            case code.Say() | code.Require() | code.Note() | code.Charge():
                return live
            case _:
                assert_never(node)

    def _loop(self, node: code.For | code.Repeat, live: Live, at_stop: Live) -> Live:
        if node not in self._exposed:
            # What a pass reads before it sets it, which is the same whatever follows the loop.
            reads = self._block(node.body, _NONE, _NONE)
            if isinstance(node, code.For):
                reads -= {node.variable}
            elif node.condition:
                reads |= walk.free_variables(node.condition)
            self._exposed[node] = reads
        head = live | self._exposed[node] | (at_stop if effects.stops(node.body) else _NONE)
        self.at_head[node] = head
        self._block(node.body, head, at_stop)
        return head
