"""Writes random expressions of a given type, as source text.

A type is its name, `("list", item)` or `("maybe", type)`. With a chance of `slips` at each choice,
the writer takes a type that is nearly right, which the checker may or may not let through.
"""

from dataclasses import dataclass, field, replace

NAMED = ("gear", "hero")
SIMPLE = ("number", "number", "number", "flag", "text", "dice", "mood", "gear", "kit", "hero")
SMALL_DICE = ("1d2", "1d3", "d2", "2d2kh1", "2d2", "1d3ro1", "1dF")
ALL_DICE = (*SMALL_DICE, "1d20", "2d20kl1", "4d6dl1", "d%", "1d6!", "3d6cs>=5", "2d6rr1", "d66")
TEXTS = ('"a"', '"Axe"', '"ann"', '"big club"', '""', '"a 3"', '"火 {{}}"')


def many(type):
    return "list", type


def maybe(type):
    return type if is_maybe(type) else ("maybe", type)


def is_maybe(type):
    return type[0] == "maybe"


def is_list(type):
    return type[0] == "list"


def innermost(type):
    return type if isinstance(type, str) else innermost(type[1])


def written(type):
    if is_list(type):
        return f"list of ({written(type[1])})"
    return f"{written(type[1])} or none" if is_maybe(type) else type


@dataclass(frozen=True)
class Scope:
    """The names in reach with their types, and those of them that can be set."""

    names: dict = field(default_factory=dict)
    settable: tuple = ()
    event: str | None = None
    in_play: bool = True

    def plus(self, name, type, settable=False):
        changing = (*self.settable, name) if settable else self.settable
        return replace(self, names={**self.names, name: type}, settable=changing)


class Expressions:
    def __init__(self, random, slips=0.0, small=False):
        self.random, self.slips, self.small = random, slips, small
        self.pick = random.choice
        # The fields of each record, entity and event; and each define's parameters and result.
        self.shapes, self.defines = {}, {}
        self._names = 0

    def chance(self, share):
        return self.random.random() < share

    def fresh(self, stem):
        self._names += 1
        return f"{stem}{self._names}"

    def type(self, among=SIMPLE, depth=2):
        if depth and self.chance(0.45):
            return self.pick((many, maybe))(self.type(among, depth - 1))
        return self.pick(among)

    def types_in(self, scope):
        return [each for each in SIMPLE if scope.in_play or each != "hero"]

    def paths(self, scope):
        """Every name, and every field of one, with its type."""
        for name, type in scope.names.items():
            yield name, type
            owner = type[1] if is_maybe(type) else type
            for part, its_type in self.shapes.get(owner, {}).items():
                yield f"{name}.{part}", maybe(its_type) if is_maybe(type) else its_type

    def given(self, scope, type, depth=2):
        """For a place that says which type it needs, so that a narrower value will do."""
        if self.chance(0.2):
            if is_maybe(type):
                return "none"
            if is_list(type):
                return "[]"
            if type == "gear":
                return self.pick(("axe", "big_club", '"Big Club"'))
        if innermost(type) == "dice" and self.chance(0.3):
            type = _with_numbers(type)
        return self.value(scope, type, depth)

    def value(self, scope, type, depth=2):
        if self.chance(self.slips):
            if self.chance(0.4):
                return self.pick(("none", "[]", "[none]", "[][1]", "first([])", "arms", "this"))
            near = (maybe(type), maybe(type), many(type), self.type(), _with_numbers(type))
            type = self.pick(near)
        found = [path for path, its_type in self.paths(scope) if its_type == type]
        if found and self.chance(0.45 if depth > 0 else 0.8):
            return self.pick(found)
        if depth > 0 and self.chance(0.25):
            return self._of_any_type(scope, type, depth - 1)
        if is_maybe(type):
            return f"({self.value(scope, type[1], depth - 1)} if {self._test(scope)} else none)"
        if is_list(type):
            return self._list(scope, type[1], depth - 1)
        return getattr(self, f"_{type}")(scope, depth - 1)

    def _test(self, scope):
        return self.value(scope, "flag", 0)

    def _of_any_type(self, scope, type, depth):
        def one(type=type, scope=scope):
            return self.value(scope, type, depth)

        calls = [name for name, (_, result) in self.defines.items() if result == type]
        unsure = [path for path, its_type in self.paths(scope) if its_type == maybe(type)]
        match self.random.randrange(7):
            case 0 | 1 if calls and scope.in_play:
                name = self.pick(calls)
                values = [self.given(scope, each, depth) for each in self.defines[name][0]]
                return f"{name}({', '.join(values)})" if values else name
            case 2 if unsure:
                path = self.pick(unsure)
                return f"({path} if {path} is not none else {one()})"
            case 3:
                return f"({one(maybe(type))} otherwise {one()})"
            case 4 if self.chance(0.4):
                return f"{one(many(type))}[{self.position(scope)}]"
            case 5:
                return f"(first({one(many(type))}) otherwise {one()})"
        return f"({one()} if {one('flag')} else {one()})"

    def position(self, scope):
        return "1" if self.chance(0.85) else self.value(scope, "number", 0)

    def order(self, scope):
        keys = (self.value(scope, "number", 1) for _ in range(self.random.randint(1, 2)))
        return " by " + " then ".join(f"{self.pick(('lowest', 'highest'))} {key}" for key in keys)

    def _list(self, scope, item, depth):
        form = self.random.randrange(5) if depth >= 0 else 0
        if form == 1:
            left, right = (self.value(scope, many(item), depth) for _ in range(2))
            return f"({left} + {right})"
        if form == 2:
            name, type = self.fresh("x"), self.type(self.types_in(scope), 1)
            inner, source = scope.plus(name, type), self.value(scope, many(type), depth)
            where = f" where {self.value(inner, 'flag', depth)}" * self.chance(0.5)
            if is_maybe(type) and self.chance(0.7):
                inner, where = scope.plus(name, type[1]), f" where {name} is not none"
            order = self.order(inner) * self.chance(0.3)
            return f"[{self.value(inner, item, depth)} for {name} in {source}{where}{order}]"
        if form == 4 and self.chance(0.5):
            items = self.value(scope, many(item), depth)
            if innermost(item) != "dice" and self.chance(0.5):
                return f"unique({items})"
            return f"first({items}, {self.value(scope, 'number', 0)})"
        if item == "hero" and form != 3:
            return "every hero"
        if item == "gear" and form == 3 and scope.in_play:
            return f"({self.pick(('arms', 'loot', 'ranks'))} + [])"
        items = [self.value(scope, item, depth) for _ in range(self.random.randint(1, 3))]
        return f"[{', '.join(items)}]"

    def _number(self, scope, depth):
        def one(type="number"):
            return self.value(scope, type, depth)

        match self.random.randrange(12) if depth >= 0 else None:
            case 0 | 1 | 2 | 3:
                return f"({one()} {self.pick('++--*')} {one()})"
            case 4:
                divisor = one() if self.chance(0.2) else self.pick(("2", "-3"))
                forms = "({} / {})", "divide_up({}, {})", "remainder({}, {})"
                return self.pick(forms).format(one(), divisor)
            case 5:
                return self.pick(("abs({})", "(-{})")).format(one())
            case 6:
                values = [one() for _ in range(self.random.randint(2, 3))]
                return f"{self.pick(('min', 'max'))}({', '.join(values)})"
            case 7:
                return f"{self.pick(('sum', 'sum', 'min', 'max'))}({one(many('number'))})"
            case 8:
                return f"count({one(many(self.type(self.types_in(scope), 1)))})"
            case 9 if self.chance(0.4):
                return f"{self.pick(('highest', 'average'))}({one('dice')})"
        return str(2**53 - 1 if self.chance(0.01) else self.random.randint(0, 4))

    def _flag(self, scope, depth):
        def one(type="flag"):
            return self.value(scope, type, depth)

        types = [each for each in self.types_in(scope) if each != "dice"]
        negation = self.pick(("", "not "))
        match self.random.randrange(11) if depth >= 0 else None:
            case 10 if moods := [path for path, type in self.paths(scope) if type == "mood"]:
                return f"({self.pick(moods)} {self.pick(('<', '>='))} {one('mood')})"
            case 0 | 1 | 2:
                return f"({one('number')} {self.pick(('<', '<=', '>', '>='))} {one('number')})"
            case 3:
                return f"({one()} {self.pick(('and', 'or'))} {negation}{one()})"
            case 4:
                type = self.type(types)
                return f"({one(type)} is {negation}{one(type)})"
            case 5:
                return f"({one(maybe(self.type(self.types_in(scope))))} is {negation}none)"
            case 6:
                type = self.pick(types)
                return f"({one(type)} {negation}in {one(many(type))})"
            case 7:
                return f"{self.pick(('any', 'all'))}({one(many('flag'))})"
            case 8:
                type = self.pick(NAMED) if scope.in_play else "gear"
                if self.chance(0.5):
                    return f"({one('text')} {negation}in {one(many(type))})"
                return f"({one(self.pick((type, maybe(type))))} is {negation}{one('text')})"
            case 9 if unsure := [pair for pair in self.paths(scope) if is_maybe(pair[1])]:
                path, type = self.pick(unsure)
                sure = self.value(scope.plus(path, type[1]), "flag", depth + 1)
                return self.pick(("({} is not none and {})", "({} is none or {})")).format(
                    path, sure
                )
        return self.pick(("yes", "no"))

    def _text(self, scope, depth):
        match self.random.randrange(4) if depth >= 0 else None:
            case 0:
                return f"({self.value(scope, 'text', depth)} + {self.value(scope, 'text', depth)})"
            case 1 | 2:
                return self.shown(scope, depth)
        return self.pick(TEXTS)

    def shown(self, scope, depth):
        type = self.type(self.types_in(scope))
        return f'"<{{{self.value(scope, type[1] if is_maybe(type) else type, depth)}}}>"'

    def _dice(self, scope, depth):
        def one(type="dice"):
            return self.value(scope, type, depth)

        count = f"min(2, abs({one('number')}))" if depth >= 0 else "1"
        match self.random.randrange(7) if depth >= 0 else None:
            case 0 | 1:
                return f"({one()} {self.pick('++-*')} {one(self.pick(('dice', 'number')))})"
            case 2:
                return f"({count})d2"
            case 3:
                return f"more_dice({one()}, {count})"
            case 4:
                return self.pick(("(-{})", "({} / 2)", "dice_of({})")).format(one())
            case 5 if self.chance(0.5):
                is_sided = self.small or self.chance(0.5)
                return f"({count})d(1 + {count})" if is_sided else "exploding(1d6 + 1d4)"
        return self.pick(SMALL_DICE if self.small else ALL_DICE)

    def _mood(self, scope, depth):
        return self.pick(("calm", "angry", "out_cold"))

    def _gear(self, scope, depth):
        match self.random.randrange(7) if depth >= 0 else None:
            case 0 if scope.in_play:
                return f"ranks[{self.value(scope, 'number', depth)}]"
            case 1:
                return f"({self.value(scope, 'gear', depth)}) with {self._change(scope, 'gear')}"
            case 2 if scope.in_play and self.chance(0.3):
                return f"arms[{self.value(scope, 'text', depth)}]"
            case 3 if scope.in_play:
                return self.pick(('arms["axe"]', "arms[2]", '(arms + loot)["big_club"]'))
        return f"gear(name: {self.pick(TEXTS)}, power: {self.value(scope, 'number', depth)})"

    def _kit(self, scope, depth):
        if depth >= 0 and self.chance(0.3):
            return f"({self.value(scope, 'kit', depth)}) with {self._change(scope, 'kit')}"
        return f"kit(main: {self.value(scope, 'gear', depth)})"

    def _change(self, scope, record):
        name, type = self.pick(list(self.shapes[record].items()))
        return f"({name}: {self.given(scope, type, 0)})"

    def _hero(self, scope, depth):
        return f"(every hero)[{self.pick(('1', '2', TEXTS[2]))}]"


def _with_numbers(type):
    if isinstance(type, str):
        return "number" if type == "dice" else type
    return type[0], _with_numbers(type[1])
