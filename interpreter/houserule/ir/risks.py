"""Which expressions can fail. A failure refuses its event, so it matters even in a `say`.

Only the failures that rules can mean are found here, not those of a limit on size or steps.
"""

from houserule.ir import code, walk
from houserule.ir.operations import OPERATIONS
from houserule.ir.program import Define, Field, Program, Table
from houserule.ir.types import Shape, TableOf
from houserule.names import fold

# These make no number, text or dice, which could pass a limit.
_HARMLESS = (
    "list", "row", "contains", "is", "not", "and", "or", "if", "otherwise", "<", "<=", ">", ">=",
    "negate",
)  # fmt: skip


def may_be_large(value: code.Expression) -> bool:
    """Whether this can give a number past the limit, so that it is checked before it is kept.

    Adding, subtracting, dividing and comparing are exact at any size. The limit holds for each
    product, and for each number that is kept, shown or passed on.
    """
    if not isinstance(value, code.Apply):
        return False
    large = OPERATIONS[value.operation].large
    return large == "makes" or (large == "passes" and any(map(may_be_large, value.operands)))


def starts_safely(program: Program) -> bool:
    """Whether its settings, tables, tracks and records' defaults only pick and gather values."""
    values = [field.default for each in program.records.values() for field in each.fields.values()]
    for each in program.start_up:
        values += [row.value for row in each.rows] if isinstance(each, Table) else [each.value]
    seen: set[Define] = set()
    for part in (part for value in values if value for part in walk.parts(value)):
        match part:
            case code.Constant() | code.Read() | code.FieldOf() | code.Build() | code.With():
                pass
            case code.Call(define):
                values += [] if define in seen else [define.value]
                seen.add(define)
            case code.Apply(operation) if operation in _HARMLESS and not Risks()(part):
                pass
            case _:
                return False
    return True


class Risks:
    def __init__(self) -> None:
        self._known: dict[Define | Field, bool] = {}

    def __call__(self, *values: code.Expression | None) -> list[code.Expression]:
        """The least parts that must be worked out to learn whether these fail."""
        found: list[code.Expression] = []
        for value in values:
            if value is None or isinstance(value, code.Constant | code.Read):
                continue
            if self._can_fail(value):
                found.append(value)
            elif within := self(*walk.operands(value)):
                is_lazy = isinstance(value, code.Apply) and OPERATIONS[value.operation].lazy
                binds = isinstance(value, code.Comprehension | code.Let)
                found += [value] if is_lazy or binds else within
        return found

    def in_default(self, field: Field) -> bool:
        return self._within(field, field.default)

    def _within(self, owner: Define | Field, value: code.Expression | None) -> bool:
        if owner not in self._known:
            self._known[owner] = bool(self(value))
        return self._known[owner]

    def _can_fail(self, value: code.Expression) -> bool:
        match value:
            case code.Apply("/" | "divide_up", (_, divisor)):
                return not (isinstance(divisor, code.Constant) and divisor.value)
            case code.Apply("more_dice", (_, times)):
                return not (isinstance(times, code.Constant) and times.value >= 0)
            case code.Apply("row", (code.Read(Table(key="name") as table), code.Constant(key))):
                return fold(key) not in table.keys
            case code.Apply("row", (table, _)):
                return isinstance(table.type, TableOf) and table.type.key == "name"
            case code.Apply(operation):
                return OPERATIONS[operation].fails
            case code.Call(define):
                return self._within(define, define.value)
            case code.Build(Shape() as shape, values):
                given = zip(shape.fields.values(), values, strict=True)
                return any(each is None and self.in_default(field) for field, each in given)
        return False
