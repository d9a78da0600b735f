"""Compiles expressions, taking at least the steps that `codegen.expressions` does."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import replace
from typing import Any, assert_never

from houserule.codegen.expressions import SHORT_TEXT, is_deep
from houserule.ir import code, walk
from houserule.ir.costs import Costs
from houserule.ir.effects import names_within
from houserule.ir.operations import OPERATIONS
from houserule.ir.program import Define, Field, Query, Setting, Table, Track
from houserule.ir.risks import may_be_large
from houserule.ir.types import (
    DICE,
    FLAG,
    NONE,
    TEXT,
    Entity,
    ListOf,
    OrNone,
    Record,
    Shape,
    TableOf,
    Type,
    innermost,
    present,
)
from houserule.names import fold
from houserule.odds.prepare.staging import Stage
from houserule.odds.wasm import binary as w
from houserule.odds.wasm import layout, structures
from houserule.odds.wasm.caching import Caches
from houserule.odds.wasm.image import offset_of
from houserule.odds.wasm.inlining import inlined
from houserule.odds.wasm.layout import WORD
from houserule.odds.wasm.memo import Memo
from houserule.odds.wasm.unit import NONE as NO_VALUE
from houserule.odds.wasm.unit import Unit, is_none

_ZERO, _ONE = w.const(0), w.const(1)
_ORDER = {"<": w.LT, "<=": w.LE, ">": w.GT, ">=": w.GE}
_TESTS = frozenset((*_ORDER, "is", "not", "and", "or", "contains", "any", "all", "has_named"))
_DICE = frozenset(
    (
        "as_dice",
        "dice+",
        "dice-",
        "dice*",
        "dice/",
        "counted",
        "more_dice",
        "die",
        "dice_of",
        "exploding",
    )
)
# A sum of this many numbers that are within the limit cannot overflow a word.
_MOST_UNCHECKED = 512


class ExpressionCompiler:
    def __init__(self, stage: Stage) -> None:
        self.stage, self.unit = stage, Unit(stage.rules.limits, stage.code.relevance)
        self.caches = Caches(self.unit, stage.code)
        self.memo, self.costs = Memo(self.unit.image), Costs()
        self._kinds: dict[Hashable, int] = {}
        # The entities' fields that some code reads.
        self.fields_read: set[Field] = set()
        # Where in the state each is that a scenario gives.
        self.cells: dict[Track | Setting | Table, int] = {}
        self._arguments = {
            each: layout.SENT_ARGUMENTS + WORD * at
            for send in stage.sends.values()
            for at, each in enumerate(send.arguments)
        }
        self._locals: dict[tuple[w.Frame, object, code.Variable], w.Local] = {}
        self.inlined = inlined(stage, self.caches.defines)
        # Stands for the call whose code is being written out, which has locals of its own.
        self._scope: object = None

    def cell(self, what: Track | Setting | Table) -> bytes:
        """Its address."""
        if what not in self.cells:
            self.cells[what] = self.unit.image.state.put([0])
        return w.const(self.cells[what])

    def local(self, variable: code.Variable) -> w.Local:
        if (key := (self.unit.frame, self._scope, variable)) not in self._locals:
            self._locals[key] = self.unit.local()
        return self._locals[key]

    def bind(self, variables: Iterable[code.Variable], given: Iterable[w.Local]) -> None:
        for variable, local in zip(variables, given, strict=True):
            self._locals[self.unit.frame, self._scope, variable] = local

    def written_out(self, given: list[bytes], build: Callable[..., bytes]) -> bytes:
        """In place of a call: the code `build(*parameters)`."""
        parameters = [self.unit.local() for _ in given]
        outer, self._scope = self._scope, object()
        body, self._scope = build(*parameters), outer
        return b"".join(each + at.set for each, at in zip(given, parameters, strict=True)) + body

    def charge(self, steps: int) -> bytes:
        return self.unit.spend(w.const(steps)) if steps else b""

    def value(self, node: code.Expression) -> bytes:
        unit = self.unit
        match node:
            case code.Constant(value):
                return unit.constant(node.type, value)
            case code.Read(code.Variable() as variable):
                return self.local(variable).get
            case code.Read(Track() as track) if track in self._arguments:
                return w.load(w.load(w.const(layout.SENT)), self._arguments[track])
            case code.Read(Table() as table) if self.stage.code.is_fixed(table):
                return unit.constant(node.type, self.stage.rules.machine.values[table])
            case code.Read(what):
                assert not isinstance(what, code.Variable)
                return w.load(self.cell(what))
            case code.FieldOf(owner, field):
                self.fields_read.add(field)
                return self._part(owner, offset_of(field))
            case code.Apply():
                made = self._apply(node)
                return self._in_range(node.type, made) if may_be_large(node) else made
            case code.Every():
                raise AssertionError("`every` has been bound to the cast")
            case code.Call(define, given):
                return self._call(define, list(map(self.value, given)))
            case code.Build(shape, values):
                assert isinstance(shape, Shape)
                pairs = zip(shape.fields.values(), values, strict=True)
                words = [self.optional(each) if unit.has(shape, f) else b"" for f, each in pairs]
                return self.weighed(node.type, unit.pack(words))
            case code.With():
                return self._changed_copy(node)
            case code.Comprehension():
                return self._comprehension(node)
            case code.Let(bindings, body):
                sets = (self.value(each) + self.local(variable).set for variable, each in bindings)
                return b"".join(sets) + self.value(body)
            case code.Fused(operation, each):
                return self._fused(operation, each)
            case _:
                assert_never(node)

    def optional(self, node: code.Expression | None) -> bytes:
        return self.value(node) if node else NO_VALUE

    def _in_range(self, type: Type, made: bytes) -> bytes:
        if not isinstance(type, OrNone):
            return self.unit.use("in_range", made)
        kept = self.unit.local()
        checked = self.unit.use("in_range", kept.get)
        return w.when(is_none(made + kept.tee), NO_VALUE, checked, w.NUMBER)

    def exact(self, node: code.Expression) -> bytes:
        """A value that may be a number past the limit."""
        if isinstance(node, code.Apply) and may_be_large(node) and _terms(node) <= _MOST_UNCHECKED:
            return self._apply(node)
        return self.value(node)

    def test(self, node: code.Expression) -> bytes:
        if not isinstance(node, code.Apply) or node.operation not in _TESTS:
            return self.value(node) + w.AS_TEST
        first, *rest = node.operands
        match node.operation:
            case "not":
                return self.test(first) + w.NOT
            case "and" | "or":
                *earlier, test = map(self.test, node.operands)
                for each in reversed(earlier):
                    arms = (test, w.NO) if node.operation == "and" else (w.YES, test)
                    test = w.when(each, *arms, w.TEST)
                return test
            case "is":
                return self._same(first, rest[0])
            case "contains" if isinstance(first, code.Constant) and _is_few(first):
                assert isinstance(first.type, ListOf)
                kept, test = self.unit.local(), w.NO
                for item in first.value:
                    test += kept.get + self.unit.constant(first.type.item, item) + w.EQ + w.EITHER
                return self.value(rest[0]) + kept.set + test
            case "contains":
                assert isinstance(first.type, ListOf)
                if is_deep(first.type):
                    return self._position(first, self._scanned(first), rest[0]) + w.AS_TEST
                return structures.has(self.unit, *map(self.value, node.operands))
            case "any" | "all":
                return self._quantified(first, node.operation == "any")
            case "has_named":
                return is_none(self._find(first, rest[0])) + w.NOT
        return self.exact(first) + self.exact(rest[0]) + _ORDER[node.operation]

    def _call(self, define: Define, given: list[bytes]) -> bytes:
        def build(*parameters: w.Local) -> bytes:
            self.bind((each.variable for each in define.parameters.fields.values()), parameters)
            return self.charge(self.costs.of_define(define)) + self.value(define.value)

        if define in self.caches.defines:
            return self.caches.call(define, given, build)
        if define in self.inlined:
            return self.written_out(given, build)
        return self.unit.call(define, given, build)

    def _part(self, owner: code.Expression, offset: int) -> bytes:
        if not isinstance(owner.type, OrNone):
            return w.load(self.value(owner), offset)
        kept = self.unit.local()
        absent = is_none(self.value(owner) + kept.tee)
        return w.when(absent, NO_VALUE, w.load(kept.get, offset), w.NUMBER)

    def weighed(self, type: Type, made: bytes, always: bool = False) -> bytes:
        if not (always or is_deep(type)):
            return made
        unit, kept = self.unit, self.unit.local()
        weight = structures.weight(unit, type, made + kept.tee)
        return w.trap_if(weight + w.const(unit.limits.list) + w.GT) + kept.get

    def _changed_copy(self, node: code.With) -> bytes:
        made = self.unit.local()
        copy = self.unit.use("copied", self.value(node.record)) + made.set
        for field, value in node.changes:
            copy += w.store(made.get, offset_of(field), self.value(value))
        return self.weighed(node.type, copy + made.get)

    def _comprehension(self, node: code.Comprehension) -> bytes:
        unit = self.unit
        items, made, last = unit.local(), unit.local(), unit.local()
        size = w.load(items.get)
        steps = size + w.const(1 + self.costs.of(node.item, node.where)) + w.MUL
        room = unit.allocate(made, size + _ONE + w.ADD + w.const(WORD) + w.MUL)
        body = w.branch_if(self.test(node.where) + w.NOT, 0) if node.where else b""
        body += w.store(last.get, WORD, self.value(node.item)) + last.add(w.const(WORD))
        count = last.get + made.get + w.SUB + w.const(3) + w.SHIFT_RIGHT
        listed = unit.spend(steps) + room + made.get + last.set
        listed += unit.each(items, self.local(node.variable), body)
        listed += w.store(made.get, 0, count) + made.get
        if not (isinstance(node.item, code.Read) and node.item.what is node.variable):
            listed = self.weighed(node.type, listed)
        is_empty = w.load(self.value(node.source) + items.tee) + w.IS_ZERO
        return w.when(is_empty, items.get, listed, w.NUMBER)

    def _fused(self, operation: str, each: code.Comprehension) -> bytes:
        unit = self.unit
        items, found = unit.local(), unit.local()
        body = w.branch_if(self.test(each.where) + w.NOT, 0) if each.where else b""
        match operation:
            case "sum":
                total = unit.use("in_range", found.get + self.value(each.item) + w.ADD)
                start, body = _ZERO, body + total + found.set
            case "first":
                start, body = NO_VALUE, body + self.value(each.item) + found.set + w.branch(2)
            case "count":
                start, body = _ZERO, body + found.add(_ONE)
            case _:
                is_any = operation == "any"
                body += w.branch_if(self.test(each.item) + (w.NOT if is_any else b""), 0)
                start, body = w.const(not is_any), body + w.const(is_any) + found.set + w.branch(2)
        steps = w.load(items.get) + w.const(1 + self.costs.of(each.item, each.where)) + w.MUL
        opening = self.value(each.source) + items.set + start + found.set
        paid = unit.spend(steps) if _may_be_long(each.item, each.where) else unit.owe(steps)
        return opening + unit.each(items, self.local(each.variable), body, paid) + found.get

    def _apply(self, node: code.Apply) -> bytes:
        """Its result is not yet held to the limit on numbers."""
        unit, operation, operands = self.unit, node.operation, node.operands
        if operation in _TESTS:
            return self.test(node) + w.AS_NUMBER
        match operation:
            case "if":
                then, otherwise = map(self.exact, operands[1:])
                return w.when(self.test(operands[0]), then, otherwise, w.NUMBER)
            case "otherwise":
                kept = unit.local()
                absent = is_none(self.exact(operands[0]) + kept.tee)
                return w.when(absent, self.exact(operands[1]), kept.get, w.NUMBER)
            case "expect":
                kept = unit.local()
                return w.trap_if(is_none(self.value(operands[0]) + kept.tee)) + kept.get
            case "rank":
                return self.value(operands[0])
            case "id":
                given = [(present(operands[0].type), self.value(operands[0]))]
                return self._recalled("id", _id_of, given, TEXT)
            case "same_name":
                return unit.use("same_name", *map(self.value, operands))
            case "rows":
                return self._part(operands[0], layout.TABLE_ROWS)
            case "row":
                return self._row(node)
            case "list":
                made = unit.pack(list(map(self.value, operands)))
                return self.weighed(node.type, made, len(operands) > min(unit.limits.list, 64))
        return self._on_numbers(node) or self._on_list(node) or self._remembered(node)

    def _on_numbers(self, node: code.Apply) -> bytes | None:
        unit = self.unit
        match node.operation, node.operands:
            case "+" | "-", (left, right):
                sign = w.ADD if node.operation == "+" else w.SUB
                return self.exact(left) + self.exact(right) + sign
            case "*", (left, right):
                return unit.use("multiply", self.exact(left), self.exact(right))
            case "/", (left, code.Constant(by)) if by > 0 and by.bit_count() == 1:
                return self.exact(left) + w.const(by.bit_length() - 1) + w.SHIFT_SIGNED
            case "/", (left, right):
                return unit.use("divide", self.exact(left), self.exact(right))
            case "divide_up", (left, right):
                down = unit.use("divide", _ZERO + self.exact(left) + w.SUB, self.exact(right))
                return _ZERO + down + w.SUB
            case "remainder", operands:
                return unit.use("remainder", *map(self.value, operands))
            case "negate", (number,):
                return _ZERO + self.exact(number) + w.SUB
            case "abs", (number,):
                kept = unit.local()
                return self._pick(self.exact(number) + kept.tee, _ZERO + kept.get + w.SUB, w.GT)
            case "min" | "max", (first, *rest):
                best = self.exact(first)
                for each in rest:
                    best = self._pick(
                        best, self.exact(each), w.LT if node.operation == "min" else w.GT
                    )
                return best
        return None

    def _pick(self, one: bytes, other: bytes, order: bytes) -> bytes:
        a, b = self.unit.local(), self.unit.local()
        return one + a.tee + other + b.tee + a.get + b.get + order + w.SELECT

    def _on_list(self, node: code.Apply) -> bytes | None:
        unit, (source, *rest) = self.unit, node.operands
        match node.operation:
            case "count":
                return w.load(self.value(source))
            case "first":
                items = unit.local()
                is_empty = w.load(self.value(source) + items.tee) + w.IS_ZERO
                return w.when(is_empty, NO_VALUE, w.load(items.get, WORD), w.NUMBER)
            case "item" | "take":
                return unit.use(node.operation, *map(self.value, node.operands))
            case "sorted":
                # Each pass keeps the order of ties, so the first key is sorted by last.
                items = unit.local()
                order = unit.use("places", items.get)
                for keys in reversed(rest):
                    order = unit.use("ranked", order, self.value(keys))
                return unit.use("arranged", self.value(source) + items.tee, order)
            case "unique":
                assert isinstance(source.type, ListOf)
                return structures.unique(unit, source.type.item, self._scanned(source))
            case "join" if is_deep(node.type):
                one, other = unit.local(), unit.local()
                sizes = (structures.weight(unit, node.type, each.get) for each in (one, other))
                is_long = b"".join(sizes) + w.ADD + w.const(unit.limits.list) + w.GT
                given = self.value(source) + self.value(rest[0]) + other.set + one.set
                return given + w.trap_if(is_long) + unit.use("join", one.get, other.get)
            case "with_item" | "join":
                made = unit.use(node.operation, *map(self.value, node.operands))
                return self.weighed(node.type, made)
            case "named":
                found = unit.local()
                return w.trap_if(is_none(self._find(source, rest[0]) + found.tee)) + found.get
            case "without":
                items = unit.local()
                place = self._position(source, items.get, rest[0])
                return unit.use("without_item", self._scanned(source) + items.tee, place)
            case "sum" if isinstance(source, code.Comprehension):
                return self._fused("sum", source)
            case "sum":
                return unit.use("total", self._scanned(source))
            case "least" | "greatest":
                sign = w.const(1 if node.operation == "greatest" else -1)
                return unit.use("extreme", self._scanned(source), sign)
        return None

    def _find(self, items: code.Expression, name: code.Expression) -> bytes:
        shape = innermost(items.type)
        assert isinstance(shape, Shape)
        self.fields_read.add(field := shape.fields["name"])
        return self.unit.use("find", self.value(items), w.const(offset_of(field)), self.value(name))

    def _position(self, source: code.Expression, items: bytes, value: code.Expression) -> bytes:
        assert isinstance(source.type, ListOf)
        return structures.position(self.unit, source.type.item, items, self.value(value))

    def _quantified(self, source: code.Expression, is_any: bool) -> bytes:
        place = structures.position(self.unit, FLAG, self._scanned(source), w.const(is_any))
        return place + (w.AS_TEST if is_any else w.IS_ZERO)

    def _scanned(self, node: code.Expression) -> bytes:
        """A list, a record or a text, with the steps for comparing it."""
        unit, kept = self.unit, self.unit.local()
        if is_deep(node.type) or not isinstance(node.type, ListOf):
            size = structures.weight(unit, node.type, kept.get, is_sure=True)
        elif isinstance(node, code.Comprehension):
            return self.value(node)
        else:
            size = w.load(kept.get)
        return self.value(node) + kept.tee + unit.owe(size + w.const(4) + w.SHIFT_RIGHT)

    def _same(self, left: code.Expression, right: code.Expression) -> bytes:
        if NONE in (left.type, right.type):
            return is_none(self.value(right if left.type == NONE else left))
        kind = present(left.type)
        is_short = kind == TEXT and any(map(_is_short, (left, right)))
        is_scanned = isinstance(kind, ListOf | Record) or (kind == TEXT and not is_short)
        one = self._scanned(left) if is_scanned else self.exact(left)
        return structures.equal(self.unit, kind, one, self.exact(right))

    def _row(self, node: code.Apply) -> bytes:
        match node.operands:
            case code.Read(Table() as table), code.Constant(str(key)) if fold(key) in table.keys:
                row = self.stage.rules.machine.values[table].by_key[fold(key)]
                if self.stage.code.is_fixed(table):
                    return self.unit.constant(node.type, row)
            case table, total if isinstance(table.type, TableOf) and table.type.key != "name":
                return self.unit.use("numbered_row", self.value(table), self.value(total))
        return self._remembered(node)

    def _remembered(self, node: code.Apply) -> bytes:
        """Any other operation is Python's to work out. One on dice takes in those that it is on."""
        assert not OPERATIONS[node.operation].lazy
        operands: dict[code.Variable, code.Expression] = {}

        def hollowed(part: code.Expression) -> tuple[code.Expression, Hashable]:
            """With a variable for each operand; and what tells it from other such expressions."""
            if isinstance(part, code.Constant) and not names_within(part.type):
                return part, (part.type, part.value)
            if isinstance(part, code.Apply) and (part is node or part.operation in _DICE):
                inner, names = zip(*map(hollowed, part.operands), strict=True)
                return replace(part, operands=inner), (part.operation, names)
            if node.operation == "text" and isinstance(entity := present(part.type), Entity):
                type = OrNone(TEXT) if isinstance(part.type, OrNone) else TEXT
                part = code.FieldOf(part, entity.fields["name"], type=type, span=part.span)
            operands[variable := code.Variable("_", part.type, part.span)] = part
            return code.Read(variable, type=part.type, span=part.span), None

        expression, name = hollowed(node)
        query = Query(expression, dict.fromkeys(operands, ""))
        given = [(each.type, self.value(each)) for each in operands.values()]
        return self.recall(name, query, given, node.type)

    def recall(
        self,
        name: Hashable,
        work: Query | Callable[..., Any],
        operands: list[tuple[Type, bytes]],
        result: Type,
    ) -> bytes:
        """Python's work on these operands. It would not know of a name that a fight changes."""
        written = self.stage.code.relevance.written
        if any(each in written for type, _ in operands for each in names_within(type)):
            return w.TRAP
        return self._recalled(name, work, operands, result)

    def _recalled(
        self,
        name: Hashable,
        work: Query | Callable[..., Any],
        operands: list[tuple[Type, bytes]],
        result: Type,
    ) -> bytes:
        types = tuple(type for type, _ in operands)
        if (key := (name, types, result)) not in self._kinds:
            self._kinds[key] = self.memo.add(work, types, result)
        return structures.recalled(self.unit, self._kinds[key], operands)


def _may_be_long(*values: code.Expression | None) -> bool:
    """Whether these have loops of their own, so that a loop around them must mind its steps."""
    parts = (part for each in values if each for part in walk.parts(each))
    return any(isinstance(each, code.Call) or isinstance(each.type, ListOf) for each in parts)


def _is_few(items: code.Constant) -> bool:
    """Whether searching them takes no steps, and compares only words."""
    texts = (len(each) for each in items.value if isinstance(each, str))
    is_flat = not isinstance(present(getattr(items.type, "item", NONE)), structures.Structure)
    return is_flat and len(items.value) + sum(texts) // 16 < 8 and innermost(items.type) != DICE


def _id_of(_: Any, entity: Any) -> Any:
    return entity.id


def _is_short(text: code.Expression) -> bool:
    return isinstance(text, code.Constant) and len(text.value or "") <= SHORT_TEXT


def _terms(node: code.Expression) -> int:
    """How many numbers it can be the sum of."""
    return sum(map(_terms, walk.operands(node))) if may_be_large(node) else 1
