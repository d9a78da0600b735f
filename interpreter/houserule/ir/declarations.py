"""Everything that a program declares, so that cached work can point into it."""

from houserule.ir.code import Variable
from houserule.ir.program import Program
from houserule.ir.types import Declared, ListOf, OrNone


def declarations(program: Program) -> list[object]:
    """With their parts and their types, in an order that only the rule files decide."""
    found: dict[object, None] = {}
    waiting = list(vars(program).values())
    while waiting:
        thing = waiting.pop()
        if isinstance(thing, _NAMED):
            if thing not in found:
                found[thing] = None
                waiting += vars(thing).values()
        elif (kind := type(thing)) is dict:
            waiting += thing.values()
        elif kind is list or kind is tuple:
            waiting += thing
        elif kind is ListOf or kind is OrNone:
            waiting += vars(thing).values()
    return list(found)


_NAMED = Declared, Variable
