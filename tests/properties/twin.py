"""A slow, plain interpreter that walks the checked program, to hold the compiled engine against.

It shares with the engine only the dice, and which places are secret. It also asserts that each
value which it meets is of the type that the checker gave its expression.
"""

import operator
from collections import ChainMap
from contextlib import contextmanager, suppress

from houserule import dice
from houserule.errors import Invalid
from houserule.ir import code, program, types, walk
from houserule.ir.secrecy import secret_places
from houserule.limits import DEFAULT_LIMITS as LIMITS
from houserule.names import fold

BASIC = {"number": int, "flag": bool, "text": str, "dice": dice.Dice, "none": type(None)}


class Failed(Exception):
    """The event is refused."""


class Unmet(Failed):
    """It was a `require` that failed."""


class Stopped(Exception):
    pass


class Cancelled(Exception):
    pass


class Being:
    def __init__(self, id, kind, values):
        self.id, self.kind, self.values = id, kind, list(values)

    def __getitem__(self, index):
        return self.values[index]


def is_of(value, kind):
    match kind:
        case types.OrNone(inner):
            return value is None or is_of(value, inner)
        case types.ListOf(item):
            return type(value) is tuple and all(is_of(each, item) for each in value)
        case types.Enum():
            return value in kind.values
        case types.Entity():
            return isinstance(value, Being) and value.kind is kind
        case types.Record() | types.EventView():
            fields = [field.type for field in kind.fields.values()]
            fills = type(value) is tuple and len(value) == len(fields)
            return fills and all(map(is_of, value, fields))
        case types.TableOf(row):
            return isinstance(value, program.Table) and value.row is row
    return type(value) is BASIC.get(kind.name)


def words(value, kind):
    match kind := types.present(kind):
        case _ if value is None:
            return "none"
        case types.ListOf(item):
            return ", ".join(words(each, item) for each in value)
        case types.Entity():
            return value[0]
        case types.Record() if types.has_name(kind) and value[kind.fields["name"].index]:
            return value[kind.fields["name"].index]
        case types.Record():
            pairs = zip(kind.fields.values(), value, strict=True)
            return ", ".join(f"{field.name} {words(each, field.type)}" for field, each in pairs)
        case types.EventView():
            return kind.name
        case types.TableOf():
            return value.name
        case types.Enum():
            return value.replace("_", " ")
    return ("yes" if value else "no") if kind == types.FLAG else str(value)


def place_in(items, position):
    if not 1 <= position <= len(items):
        raise IndexError
    return position - 1


def with_item(items, position, value):
    changed = list(items)
    changed[place_in(items, position)] = value
    return tuple(changed)


def without(items, value):
    left = list(items)
    with suppress(ValueError):
        left.remove(value)
    return tuple(left)


def highest(rolled):
    if rolled.highest is None:
        raise Failed
    return rolled.highest


PLAIN = {
    "+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.floordiv,
    "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "is": operator.eq,
    "negate": operator.neg, "not": operator.not_, "abs": abs, "min": min, "max": max,
    "least": min, "greatest": max, "count": len, "sum": sum, "any": any, "all": all,
    "join": operator.add, "contains": operator.contains, "with_item": with_item,
    "without": without, "highest": highest,
    "divide_up": lambda a, b: a // b + (a % b != 0),
    "remainder": lambda a, b: a - a // b * b,
    "take": lambda items, n: tuple(each for at, each in enumerate(items) if at < n),
    "unique": lambda items: tuple(each for at, each in enumerate(items) if each not in items[:at]),
    "sorted": lambda items, *keys: tuple(
        items[at] for at in sorted(range(len(items)), key=lambda at: [key[at] for key in keys])
    ),
    "die": lambda sides: dice.sided(sides, LIMITS),
    "average": lambda rolled: dice.mean(rolled, LIMITS) // 1,
    "dice_of": lambda rolled: dice.without_flat(rolled, LIMITS),
    "exploding": lambda rolled: dice.exploding(rolled, LIMITS),
    "list": lambda *items: items,
    "first": lambda items: items[0] if items else None,
    "item": lambda items, position: items[place_in(items, position)],
    "same_name": lambda a, b: a is b if None in (a, b) else fold(a) == fold(b),
    "as_dice": lambda n: None if n is None else dice.constant(n),
    "counted": lambda n, die: dice.counted(n, die, LIMITS),
    "more_dice": lambda rolled, n: dice.more_dice(rolled, n, LIMITS),
    **{f"dice{sign}": lambda a, b, sign=sign: dice.combine(sign, a, b, LIMITS) for sign in "+-*/"},
}  # fmt: skip


class Twin:
    """`story` is what the last event said, rolled, asked and raised."""

    def __init__(self, checked):
        self.program, self.beings, self.values = checked, {}, {}
        self.secret = secret_places(checked)
        for each in checked.start_up:
            if isinstance(each, program.Table):
                self.values[each] = tuple(self.value(row.value, {}) for row in each.rows)
            else:
                self.values[each] = self.value(each.value, {})

    def enter(self, id, given):
        [kind] = self.program.entities.values()
        being = Being(id, kind, self.filled(kind, {"name": id, **given}).values())
        self.beings[id] = being
        for name, field in kind.fields.items():
            if field.initial and name not in given:
                holder = self.filled(field.initial.parameters, {"holder": being})
                being.values[field.index] = self.value(field.initial.value, holder)

    def send(self, event, faces, replies):
        """`faces` has those of each roll. A reply is an option's place, a value, or None."""
        self.story, self.faces, self.replies, self.crossed = [], iter(faces), iter(replies), []
        self.veiled = False
        given = event | {"who": self.beings[event["who"]]}
        with self.undone_by(Failed):
            self.raise_event(self.program.events[event["event"]], given, 0)

    @contextmanager
    def undone_by(self, failure):
        values, told, crossed = dict(self.values), len(self.story), len(self.crossed)
        fields = {being: list(being.values) for being in self.beings.values()}
        try:
            yield
        except failure:
            self.values = values
            del self.story[told:], self.crossed[crossed:]
            for being, old in fields.items():
                being.values = old
            raise

    def filled(self, shape, given):
        local = {}
        for name, field in sorted(shape.fields.items(), key=lambda each: each[0] != "blow"):
            value = given[name] if name in given else self.value(field.default, local)
            assert is_of(value, field.type), f"{name} holds {value!r}"
            local[field.variable] = value
        return local

    def given(self, shape, nodes, local):
        pairs = zip(shape.fields, nodes, strict=True)
        return {name: self.value(node, local) for name, node in pairs if node}

    def value(self, node, local, absent=None):
        if node is None:
            return absent
        value = self._value(node, local)
        assert is_of(value, node.type), f"`{node.span.text}` is {value!r}, not {node.type}"
        return value

    def _value(self, node, local):
        match node:
            case code.Constant(value):
                return value
            case code.Read(program.Table() as table):
                return table
            case code.Read(what):
                return local[what] if isinstance(what, code.Variable) else self.values[what]
            case code.Every(kind):
                return tuple(each for each in self.beings.values() if each.kind is kind)
            case code.FieldOf(owner, field):
                owner = self.value(owner, local)
                return None if owner is None else owner[field.index]
            case code.Build(shape, nodes):
                filled = self.filled(shape, self.given(shape, nodes, local))
                return tuple(filled[field.variable] for field in shape.fields.values())
            case code.With(record, changes):
                values = list(self.value(record, local))
                for field, each in changes:
                    values[field.index] = self.value(each, local)
                return tuple(values)
            case code.Comprehension(item, variable, source, where):
                passes = (ChainMap({variable: each}, local) for each in self.value(source, local))
                return tuple(self.value(item, it) for it in passes if self.value(where, it, True))
            case code.Call(define, nodes):
                given = self.given(define.parameters, nodes, local)
                return self.value(define.value, self.filled(define.parameters, given))
            case code.Apply("and", (left, right)):
                return self.value(left, local) and self.value(right, local)
            case code.Apply("or", (left, right)):
                return self.value(left, local) or self.value(right, local)
            case code.Apply("if", (test, then, otherwise)):
                return self.value(then if self.value(test, local) else otherwise, local)
            case code.Apply("otherwise", (left, right)):
                value = self.value(left, local)
                return self.value(right, local) if value is None else value
        values = [self.value(each, local) for each in node.operands]
        try:
            return self._applied(node, *values)
        except (ZeroDivisionError, LookupError, ValueError, Invalid):
            raise Failed from None

    def _applied(self, node, *values):
        match node.operation, values:
            case "text", _:
                return "".join(map(words, values, (each.type for each in node.operands)))
            case "rank", (value,):
                return list(node.operands[0].type.values).index(value)
            case "rows", (table,):
                return table and self.values[table]
            case "row", (table, key):
                return self.row(table, key)
            case "named" | "has_named", (items, name):
                index = types.innermost(node.operands[0].type).fields["name"].index
                found = [each for each in items if fold(each[index]) == fold(name)]
                return found[0] if node.operation == "named" else bool(found)
        return PLAIN[node.operation](*values)

    def row(self, table, key):
        if table.key == "name":
            return self.values[table][[fold(row.key) for row in table.rows].index(fold(key))]
        distances = [
            (max(0, 0 if low is None else low - key, 0 if high is None else key - high), place)
            for place, row in enumerate(table.rows)
            for low, high in row.ranges
        ]
        return self.values[table][min(distances)[1]]

    def raise_event(self, event, given, depth):
        local = self.filled(event.view, given)
        if event.kind != "built in":
            self.story.append(("event", event.name))
        self.expire(event, local, depth)
        blows = [b for b in event.blows.values() if local[event.fields["blow"].variable] == b.name]
        mine, since = [], 0
        with suppress(Cancelled):
            for blow in blows:
                self.body(blow.body, local, depth)
            self.phase(event, "before", local, depth)
            sides, since = [], len(self.crossed)
            for each in event.thresholds:
                local |= {variable: self.value(node, local) for variable, node in each.fixed}
                level = self.value(each.level, local)
                sides.append((each, level, self.is_beyond(each, level, local)))
            self.phase(event, "on", local, depth)
            mine = [(t, at) for t, at, was in sides if self.is_beyond(t, at, local) and not was]
            collected = [each for each, _ in mine if self.value(each.when, local, True)]
            due = [
                each
                for each in collected
                if not set(each.unless) & set(collected)
                and self.crossing(each, local) not in self.crossed[since:]
            ]
            for each in due:
                copy = {name: local[field.variable] for name, field in event.fields.items()}
                self.raise_event(each.event, copy, depth + 1)
            self.phase(event, "after", local, depth)
        self.crossed += [self.crossing(t, local) for t, at in mine if self.stands(t, at, local)]
        return tuple(local[field.variable] for field in event.fields.values())

    def do(self, event, given, depth, secret, attempt):
        outer, self.veiled = self.veiled, self.veiled or secret
        try:
            with suppress(Unmet if attempt else ()), self.undone_by(Unmet):
                return self.raise_event(event, given, depth + 1)
        finally:
            self.veiled = outer

    def expire(self, event, local, depth):
        ended, given = [], {name: local[field.variable] for name, field in event.fields.items()}
        passed = given["how often"] if event.skips else 1
        for timer in event.timers:
            if event.skips_only and getattr(timer.action, "place", None) is not event.skips_only:
                continue
            kept = []
            for held in self.values[timer]:
                one, come = dict(zip(timer.record.fields, held, strict=True)), []
                for number, moment in enumerate(timer.moments, 1):
                    if moment.event is (event.skips or event) and all(
                        one[f"{number} {each.name}"] == given[each.name]
                        for each in moment.fields
                        if each.name in given
                    ):
                        if one.get(f"left in {number}", 1) > passed:
                            one[f"left in {number}"] -= passed
                        else:
                            come.append(moment)
                if not come:
                    kept.append(tuple(one.values()))
                elif not any(moment.calls_off for moment in come):
                    ended.append((timer.action, one))
            self.values[timer] = tuple(kept)
        for action, one in ended:
            if isinstance(action, program.Duration):
                self.wear_off(action, one, depth)
        for action, one in ended:
            if isinstance(action, program.Delay):
                given = {each.name: one[f"given {each.name}"] for each in action.fields}
                self.do(action.event, given, depth, one["secret"], action.attempt)

    def wear_off(self, action, one, depth):
        home, key = self.values, action.place
        if action.kind:
            home, key = one["owner"].values, action.place.index
        if isinstance(one["amount"], int):
            home[key] -= one["amount"]
        else:
            for item in one["amount"]:
                if action.event:
                    given = dict(zip(action.event.fields, (one["owner"], item), strict=False))
                    self.do(action.event, given, depth, one["secret"], False)
                else:
                    home[key] = without(home[key], item)

    def change(self, place, value, local):
        """Sets a field or a track. No duration may be left to take off what is another's."""
        owner = self.value(place.owner, local) if isinstance(place, code.FieldOf) else None
        what = place.field if owner else place.what
        more = walk.added(place, value)
        if more and what not in self.secret:
            self.drop_orphans(what, owner, lambda: self.value(more, local))
        home, key = (owner.values, what.index) if owner else (self.values, what)
        home[key] = self.value(value, local)
        if not more:
            self.drop_orphans(what, owner, lambda: home[key] or ())

    def drop_orphans(self, what, owner, at_risk):
        """Of the durations for more than a list holds, the first go. A plain item's can wait."""
        kind = types.present(what.type)
        timers = [
            each
            for each in self.program.tracks.values()
            if isinstance(each, program.Timer) and getattr(each.action, "place", None) is what
        ]
        if not isinstance(kind, types.ListOf):
            return
        running = {
            timer: [dict(zip(timer.record.fields, e, strict=True)) for e in self.values[timer]]
            for timer in timers
        }
        own = [one for each in running.values() for one in each if one.get("owner") is owner]
        surplus = tuple(item for one in own for item in one["amount"])
        for item in (owner[what.index] if owner else self.values[what]) or ():
            surplus = without(surplus, item)
        is_copy = isinstance(kind.item, types.Record) and kind.item.kind
        for one in own:
            for item in one["amount"]:
                if item in surplus and (is_copy or item in at_risk()):
                    surplus, one["amount"] = without(surplus, item), without(one["amount"], item)
                    one["is over"] = not one["amount"]
        for timer, each in running.items():
            left = (one for one in each if not one.pop("is over", False))
            self.values[timer] = tuple(tuple(one.values()) for one in left)

    def is_beyond(self, threshold, level, local):
        value = self.value(threshold.value, local)
        return value <= level if threshold.direction == "falls" else value >= level

    def stands(self, threshold, level, local):
        try:
            return self.is_beyond(threshold, level, local)
        except Failed:
            return False

    def crossing(self, threshold, local):
        fixed = [local[variable] for variable, _ in threshold.fixed]
        return threshold, [each for each in fixed if isinstance(each, Being)]

    def phase(self, event, phase, local, depth):
        for rule in event.rules:
            tests = rule.guard, rule.when
            if rule.phase == phase and all(self.value(each, local, True) for each in tests):
                self.body(rule.body, local, depth)

    def body(self, block, local, depth):
        with suppress(Stopped):
            self.block(block, local, depth)

    def block(self, block, local, depth):
        for node in block:
            self.statement(node, local, depth)

    def statement(self, node, local, depth):
        match node:
            case code.Set(code.Read(program.Timer() as timer), value):
                *earlier, (secret, *rest) = self.value(value, local)
                self.values[timer] = *earlier, (secret or self.veiled, *rest)
            case code.Set(code.Read(code.Variable() as variable), value):
                local[variable] = self.value(value, local)
            case code.Set(place, value):
                self.change(place, value, local)
            case code.Scope(_, body):
                self.body(body, local, depth)
            case code.Roll():
                local[node.result] = self.roll(node, local)
            case code.Do(event, nodes, result):
                given = self.given(event.view, nodes, local)
                local[result] = self.do(event, given, depth, node.secret, node.attempt)
            case code.Ask(prompt, nodes, result):
                given = self.given(prompt.parameters, nodes, local)
                local[result] = self.ask(prompt, self.filled(prompt.parameters, given), depth + 1)
            case code.Say(text):
                self.story.append(("say", self.value(text, local)))
            case code.Require(condition) if not self.value(condition, local):
                raise Unmet
            case code.Stop():
                raise Stopped
            case code.Cancel():
                raise Cancelled
            case code.If(branches):
                taken = (each.body for each in branches if self.value(each.condition, local, True))
                self.block(next(taken, ()), local, depth)
            case code.For(variable, source, where, body):
                for item in self.value(source, local):
                    local[variable] = item
                    if self.value(where, local, True):
                        self.block(body, local, depth)
            case code.Repeat(times, condition, body):
                for _ in range(self.value(times, local)):
                    if not self.value(condition, local, True):
                        break
                    self.block(body, local, depth)

    def roll(self, node, local):
        source, plus = self.value(node.source, local), self.value(node.plus, local, 0)
        by, rolled = self.value(node.by, local), source.dice if node.form == "on" else source
        if node.form == "among" and not source:
            raise Failed
        rolled = dice.parse(f"1d{len(source)}") if node.form == "among" else rolled
        result = dice.from_faces(rolled, next(self.faces), LIMITS)
        self.story.append(("roll", node.result.name, result.total, by and by.id))
        if node.form == "on":
            return self.row(source, result.total + plus)
        if node.form == "among":
            return source[result.total - 1]
        return result.kept if node.form == "each" else result.total

    def ask(self, prompt, local, depth):
        answer, low, high = prompt.answer, None, None
        # Nobody here has a plan.
        if prompt.internal:
            return None
        if answer is None:
            offered = [each for each in prompt.options if self.value(each.when, local, True)]
            for each in offered:
                self.value(each.text, local)
            default = next((each for each in offered if each.default), None)
        else:
            low, high, offered = (
                self.value(each, local) for each in (answer.low, answer.high, answer.choices)
            )
            offered = offered and list(dict.fromkeys(offered))
        if offered in ([], ()) or (low is not None and low > high):
            return None
        default = self.value(answer.default, local) if answer else default
        to = self.value(prompt.to, local)
        self.story.append(("prompt", self.value(prompt.text, local), to and to.id))
        reply, local[prompt.note] = next(self.replies)
        if offered:
            usual = default if default in offered else offered[0]
            chosen = usual if reply is None else offered[reply]
        elif reply is not None:
            chosen = reply
        elif low is not None:
            chosen = low if default is None else sorted((low, default, high))[1]
        else:
            chosen = default or BASIC[answer.variable.type.name]()
        if answer:
            local[answer.variable] = chosen
        self.body((answer or chosen).body, local, depth)
        return chosen if answer else chosen.name
