"""Compiles a program for play that also notes why: what ran, and what part of a `when` failed."""

import ast
from typing import Any

from houserule.codegen.play import PlayCompiler
from houserule.codegen.trees import Body
from houserule.ir import build, code, members
from houserule.ir.lower import Lowering
from houserule.ir.program import Blow, Option, Rule
from houserule.ir.thresholds import Watch
from houserule.runtime import sites
from houserule.runtime.outputs import Reason
from houserule.runtime.world import Table, World

_COMPARISONS = ("is", "same_name", "contains", "has_named", "<", "<=", ">", ">=")


class ExplainingLowering(Lowering):
    """Each note's `what` is a site for the log."""

    def reached(self, what: Rule | Blow | Option | code.Branch, rule: str) -> code.Block:
        match what:
            case Rule():
                reason = Reason("rule", what.name, what.span)
            case Blow():
                reason = Reason("blow", what.name, what.span)
            case Option():
                reason = Reason("option", what.name, what.span)
            case code.Branch():
                reason = Reason("branch", rule, what.span)
        return (code.Note(sites.Explained(reason), span=what.span),)

    def guarded(self, rule: Rule, when: code.Expression, body: code.Block) -> code.If:
        branches = []
        for part in _conjuncts(when):
            shown = {each.span.text: each for each in _operands(part) if each is not part}
            reason = Reason("rule", rule.name, rule.span, reached=False, failed=part.span)
            site = sites.Explained(reason, tuple((text, each.type) for text, each in shown.items()))
            noted = code.Note(site, tuple(shown.values()), span=rule.span)
            branches.append(code.Branch(build.negated(part), (noted,), span=rule.span))
        return code.If((*branches, code.Branch(None, body, span=rule.span)), span=rule.span)

    def weighed_up(self, watch: Watch, others: list[Watch]) -> code.Block:
        noted = watch.before, watch.after, watch.level, watch.crossed, watch.collected, watch.due
        values = (*noted, *(other.collected for other in others))
        return (code.Note(sites.Weighed(watch.threshold), values, span=watch.threshold.span),)


class ExplainingCompiler(PlayCompiler):
    lowers = ExplainingLowering

    def note(self, node: code.Note) -> Body:
        if isinstance(node.what, sites.Explained | sites.Weighed):
            site = node.what._replace(tells_of_secret=self.tells_of_secret(node))
            return [self.log(site, *map(self.exact, node.values))]
        return super().note(node)

    def numbered_row(self, table: ast.expr, total: ast.expr) -> ast.expr:
        return self.use_world(_look_up, table, total)


def _look_up(g: World, table: Table, total: int) -> Any:
    place = table.place(total)
    g.log.append((sites.LookedUp(), table, place))
    return table.rows[place]


def _conjuncts(condition: code.Expression) -> list[code.Expression]:
    if isinstance(condition, code.Apply) and condition.operation == "and":
        return [part for operand in condition.operands for part in _conjuncts(operand)]
    return [condition]


def _operands(condition: code.Expression, held: bool = False) -> list[code.Expression]:
    """The values that made a condition come out so. Only those that were worked out are safe."""
    match condition:
        case code.Apply("not", (operand,)):
            return _operands(operand, not held)
        case code.Apply("and" | "or" as operation, (left, right)) if held == (operation == "and"):
            return _operands(left, held) + _operands(right, held)
        case _ if items := members.searched(condition):
            return [items]
        case code.Apply(operation, operands) if operation in _COMPARISONS:
            return [each for each in operands if not _is_written_out(each)]
    return [condition]


def _is_written_out(value: code.Expression) -> bool:
    if isinstance(value, code.Apply) and value.operation in ("list", "row"):
        return all(map(_is_written_out, value.operands[value.operation == "row" :]))
    return isinstance(value, code.Constant)
