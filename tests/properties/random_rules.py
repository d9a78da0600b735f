"""Writes a random ruleset that reaches the whole language, and random events for it."""

from dataclasses import replace

from random_expressions import SIMPLE, Expressions, Scope, is_list, is_maybe, many, maybe, written

CAST = {"ann": {}, "bob": {"hp": 2}}

TABLES = """\
table arms of gear by name:
    | name     | power | harm |
    |----------|-------|------|
    | Axe      | 2     | 1d2  |
    | big club | 3     | -    |
table loot of gear on 1d3:
    | roll | name | power |
    | 1    | a    | 0     |
    | 2-3  | a 3  | 1     |
table junk of gear on 2d2:
    | roll      | name | power |
    | 3 or less | a    | 4     |
    | 4+        | Axe  | 2     |
table ranks of gear by number:
    | level   | name | power |
    | 0, 2-3  | low  | 1     |
    | 1       | one  | -1    |
    | 4+      | high | 5     |
table omens on 1d2:
    | roll | words | sign: mood or none | steps: list of number |
    | 1    | Dark  | angry              | 1, 2                  |
    | 2    | Fair  | -                  |                       |"""
PLANNING = """situation hale(who: hero) = who.hp > 2
internal prompt whim(who: hero) to who:
    "What now?"
    option rest "Rest" when not plan_forbids(who, calm):
        add 1 to who.hp
rule indulge after {event}:
    ask whim(who)"""
OMEN = {"words": "text", "sign": maybe("mood"), "steps": many("number")}


def indented(lines):
    return [f"    {line}" for line in lines]


class Rules(Expressions):
    """`base` and `variant` are source text; the variant goes after an `extends` line."""

    def __init__(self, random, slips=0.0, small=False, secrets=0.1):
        self.secrets = secrets
        super().__init__(random, slips, small)
        self.everywhere = Scope()
        # What `ask … as x` gives, by prompt; and the fields that a `do` or an `ask` must give.
        self.answers, self.needed, self.blows = {}, {}, {}
        self.events = [self.fresh("e") for _ in range(random.randint(2, 3))]
        self.inputs, self.prompts = self.events[: random.randint(1, 2)], []
        self.thresholds, self.rules = [], []
        parts = [*self._types(), *self._values(), *self._events()]
        prompts = [self._heading() for _ in range(random.randint(1, 3))]
        parts += [self._prompt(*heading) for heading in prompts]
        parts += [self._blow(event, name) for event in self.blows for name in self.blows[event]]
        raised = self.inputs + self.events + self.thresholds
        hooks = [self.inputs[0], *(self.pick(raised) for _ in range(random.randint(2, 5)))]
        parts += [self._rule(self.fresh("r"), event) for event in hooks]
        parts.append(self._risk())
        random.shuffle(parts)
        parts.append([PLANNING.format(event=self.inputs[0])])
        self.base = "".join(line + "\n" for part in parts for line in part)
        self.variant = "".join(line + "\n" for line in self._variant())

    def event(self):
        """An input event, as a host would send it."""
        name = self.pick(self.inputs)
        event = {"event": name, "who": self.pick(list(CAST)), "amount": self.random.randint(0, 3)}
        if name in self.blows and self.chance(0.6):
            event["blow"] = self.pick(self.blows[name])
        return event

    # Declarations

    def _fields(self, name, fixed, scope, count=2):
        """`fixed` has each field's type and default. Random fields with defaults follow them."""
        fields, lines = {}, []
        for field, (type, default) in fixed.items():
            fields[field], scope = type, scope.plus(field, type)
            lines.append(f"{field}: {written(type)}{f' = {default}' if default else ''}")
        for _ in range(self.random.randint(1, count)):
            field, type = self.fresh("f"), self.type(self.types_in(scope))
            inward = "internal " * self.chance(0.15)
            lines.append(f"{inward}{field}: {written(type)} = {self.given(scope, type, 1)}")
            fields[field], scope = type, scope.plus(field, type)
        self.shapes[name] = fields
        return indented(lines)

    def _types(self):
        self.shapes["gear"] = {"name": "text", "power": "number", "harm": "dice"}
        self.shapes["kit"] = {"main": "gear", "spare": maybe("gear"), "charges": many("number")}
        self.shapes["omens"] = OMEN
        yield ["enum mood: calm, angry, out_cold"]
        yield ["record gear:", *indented(["name: text", "power: number", "harm: dice = power"])]
        kit = ["main: gear", "spare: gear or none", "charges: list of number = [main.power]"]
        yield ["record kit:", *indented(kit)]
        yield [TABLES]
        fixed = {"hp": ("number", "3"), "foe": (maybe("hero"), ""), "luck": (maybe("number"), "1")}
        # Before anyone has entered, a default could not name a hero.
        lines = self._fields("hero", fixed, Scope(in_play=False))
        self.shapes["hero"]["name"] = "text"
        yield ["entity hero:", *lines]

    def _values(self):
        fixed = Scope(in_play=False)
        name, type = self.fresh("s"), self.type(self.types_in(fixed))
        self.setting = name, type
        yield [f"setting {name}: {written(type)} = {self.given(fixed, type, 0)}"]
        scope = fixed = fixed.plus(name, type)
        for type in "number", maybe("number"), self.type(self.types_in(fixed)), many("hero"):
            name = self.fresh("t")
            first = "[]" if type == many("hero") else self.given(fixed, type, 0)
            yield [f"track {name}: {written(type)} = {first}"]
            scope = scope.plus(name, type, settable=True)
        self.everywhere = replace(scope, in_play=True)
        for _ in range(self.random.randint(1, 3)):
            name, result, scope = self.fresh("fn"), self.type(), self.everywhere
            takes = {self.fresh("p"): self.type() for _ in range(self.random.randint(0, 2))}
            scope = replace(scope, names=scope.names | takes)
            heading = ", ".join(f"{each}: {written(type)}" for each, type in takes.items())
            yield [f"define {name}{f'({heading})' * bool(takes)} = {self.value(scope, result)}"]
            self.defines[name] = list(takes.values()), result

    def _events(self):
        for name in self.events:
            fixed = {"who": ("hero", ""), "amount": ("number", "1"), "other": (maybe("hero"), "")}
            if self.chance(0.3):
                fixed["tool"] = "gear", "axe"
            lines = self._fields(name, fixed, self.everywhere)
            lines = [each.replace("tool: gear =", "tool: gear in arms =") for each in lines]
            if name != self.events[0]:
                self.shapes[name]["cause"] = maybe(self.events[0])
                lines.append(f"    cause: {self.events[0]} or none")
            yield [f"{'internal ' * (name not in self.inputs)}event {name}:", *lines]
            self.needed[name] = ["who"]
            if self.chance(0.3):
                self.blows[name] = [self.fresh("b"), self.fresh("b")]
        watching = {}
        for _ in range(self.random.randint(0, 3)):
            name, event = self.fresh("h"), self.pick(self.events + self.thresholds)
            scope, others = self._inside(event), watching.setdefault(event, [])
            usual = ("who.hp", "who.hp", "amount", self.everywhere.settable[0])
            value = self.pick(usual) if self.chance(0.7) else self.value(scope, "number")
            line = f"threshold {name} on {event}: {value} {self.pick(('falls', 'rises'))} to "
            line += self.value(scope, "number", 0)
            line += f" unless {', '.join(others)}" if others and self.chance(0.6) else ""
            yield [line + f" when {self.value(scope, 'flag')}" * self.chance(0.3)]
            self.shapes[name] = self.shapes[event]
            self.thresholds.append(name)
            others.append(name)

    def _risk(self):
        """An event to attempt. It fails before it rolls, as the dice of a failure are not shown."""
        scope = self.everywhere.plus("who", "hero")
        body = ["subtract 1 from who.hp", f'require {self.value(scope, "flag")} else "Refused."']
        body += "roll gain = 1d2", "add gain to who.hp"
        return ["internal event risk:", "    who: hero", "rule risked on risk:", *indented(body)]

    def _inside(self, event):
        scope = replace(self.everywhere, event=event)
        for name, type in self.shapes[event].items():
            scope = scope.plus(name, type, event in self.events and name != "cause")
        return scope

    def _heading(self):
        name = self.fresh("q")
        self.prompts.append(name)
        self.shapes[name], self.needed[name] = {"who": "hero", "extra": self.type()}, ["who"]
        asked = self.pick((None, None, "number", "text", "flag", "mood", "gear", "hero"))
        self.answers[name] = asked
        return name, asked, self.given(self.everywhere, self.shapes[name]["extra"], 0)

    def _prompt(self, name, asked, default):
        extra = self.shapes[name]["extra"]
        scope = self.everywhere.plus("who", "hero", True).plus("extra", extra, True)
        to = self.pick(("", " to who", " to who.foe"))
        lines, noted = [self.shown(scope, 0)], scope.plus("note", maybe("text"))
        for index in range(0 if asked else self.random.randint(1, 3)):
            lines += self._option(f"o{index}", scope, name, index == 1 and self.chance(0.5))
        if asked:
            line = f"answer reply: {asked}"
            if asked == "number" and self.chance(0.6):
                line += f" from {self.value(scope, asked, 0)} to {self.value(scope, asked, 0)}"
            elif self.chance(0.5):
                line += f" in {self.value(scope, many(asked), 1)}"
            line += f" = {self.value(scope, asked, 0)}" * self.chance(0.5)
            lines += [f"{line}:", *self.block(noted.plus("reply", asked, True), name, 1)]
        heading = f"prompt {name}(who: hero, extra: {written(extra)} = {default}){to}:"
        return [heading, *indented(lines)]

    def _option(self, name, scope, prompt, is_default=False):
        when = f" when {self.value(scope, 'flag', 1)}" * self.chance(0.4)
        line = f"{'default ' * is_default}option {name} {self.shown(scope, 0)}{when}"
        if self.chance(0.2):
            return [line]
        return [f"{line}:", *self.block(scope.plus("note", maybe("text")), prompt, 1)]

    def _blow(self, event, name):
        scope, is_default = self._inside(event), name == self.blows[event][0] and self.chance(0.5)
        offer = [f'    require {self.value(scope, "flag")} else "Refused."'] * self.chance(0.2)
        heading = f"{'default ' * is_default}blow {name} on {event}:"
        return [heading, *offer, *self.block(scope, event, 1)]

    def _rule(self, name, event, phase=None):
        scope, phase = self._inside(event), phase or self.pick(("before", "on", "on", "after"))
        line = f"rule {name} {phase} {event}"
        fellows = [each for each, *place in self.rules if place == [event, phase] and each < name]
        if fellows and self.chance(0.4) and all(name != each[0] for each in self.rules):
            line += f" {self.pick(('ahead of', 'behind'))} {self.pick(fellows)}"
        self.rules.append((name, event, phase))
        line += f" when {self.value(scope, 'flag')}" * self.chance(0.25)
        return [f"{line}:", *self.block(scope, event, 2)]

    def _variant(self):
        name, type = self.setting
        yield f"set {name} to {self.given(Scope(in_play=False), type, 0)}"
        yield from ("amend enum mood: sad", "amend entity hero:", "    scars: list of text = []")
        self.shapes["hero"]["scars"] = many("text")
        yield from ("amend table loot:", "    | roll | power |", "    | 3    | 7     |")
        for prompt in self.prompts:
            if self.answers[prompt] is None:
                yield f"amend prompt {prompt}:"
                yield from indented(self._option("more", self.everywhere, prompt))
        replaced, removed = self.random.sample(self.rules, 2)
        heading, *body = self._rule(*replaced)
        yield from (f"replace {heading}", *body, f"remove rule {removed[0]}")

    # Statements

    def block(self, scope, owner, depth):
        lines = []
        for _ in range(self.random.randint(1, 2 + depth - self.small)):
            more, scope = self._statement(scope, owner, depth)
            lines += more
        return indented(lines)

    def _statement(self, scope, owner, depth):
        """The lines of one statement, and the scope after it."""
        secretly = " secretly" * self.chance(self.secrets)
        match self.random.randrange(24 if depth else 17):
            case 0 | 1:
                return self._let(scope)
            case 2 | 3 | 4 | 5:
                return [self._change_of(scope) + secretly], scope
            case 6 | 7:
                place = self.pick((self.everywhere.settable[0], "(every hero)[1].hp"))
                verb = self.pick(("add {} to {}", "subtract {} from {}"))
                return [verb.format(self.value(scope, "number", 1), place)], scope
            case 8 | 9 | 10:
                return self._roll(scope, secretly)
            case 11 | 12 | 13:
                return self._start(scope, owner, secretly)
            case 14:
                return self._timed(scope, secretly)
            case 16 if self.chance(0.3):
                return [f'require {self.value(scope, "flag")} or yes is no else "Refused."'], scope
            case 17 | 18 | 19 | 20 | 21 | 22 | 23:
                return self._nested(scope, owner, depth - 1), scope
            case 15:
                ending = self.pick(("stop", "cancel" if scope.event else "stop"))
                return [f"if {self.value(scope, 'flag')}: {ending}"], scope
        return [f"say {self.shown(scope, 1)}{secretly}"], scope

    def _timed(self, scope, secretly):
        who, until = self.value(scope, "hero", 0), self._moments(scope)
        match self.random.randrange(6):
            case 0:
                name = self.fresh("a")
                line = f"do risk(who: {who}){secretly} if able as {name}"
                return [line, f'if {name} is none: say "Foiled."'], scope
            case 1:
                unless = f" unless {self._moments(scope)}" * self.chance(0.4)
                return [f"do risk(who: {who}){secretly} if able at {until}{unless}"], scope
            case 2:
                line = f"add {who} to {self.everywhere.settable[3]}"
            case _:
                place = self.pick((self.everywhere.settable[0], f"({who}).hp"))
                verb = self.pick(("add {} to {}", "subtract {} from {}"))
                line = verb.format(self.value(scope, "number", 0), place)
        return [f"{line}{secretly} until {until}"], scope

    def _moments(self, scope):
        moments = (
            self.pick(("next ", "next ", "the 2nd "))
            + self.pick(self.inputs + self.events + self.thresholds)
            + f"(who: {self.value(scope, 'hero', 0)})" * self.chance(0.5)
            for _ in range(self.random.randint(1, 2))
        )
        return " or ".join(moments)

    def _let(self, scope):
        name, type = self.fresh("v"), self.type()
        value = self.value(scope, type)
        if self.chance(0.4):
            # It starts as none or empty, and takes its type from what is put in it.
            start, fill, type = self.pick(
                (("none", "set {1} to {0}", maybe(type)), ("[]", "add {} to {}", many(type)))
            )
            test = self.value(scope, "flag", 0)
            lines = [f"let {name} = {start}", f"if {test}: {fill.format(value, name)}"]
        else:
            lines = [f"let {name} = {f'({value} if yes else none)' if is_maybe(type) else value}"]
        # A list may have been given a narrower type than was asked for.
        is_exact = "maybe" not in str(type[1:]) or self.slips > 0
        return lines, scope.plus(name, type, is_exact)

    def _change_of(self, scope):
        places = [(name, scope.names[name]) for name in scope.settable]
        for path, type in self.paths(scope):
            places += [(f"{path}.{f}", t) for f, t in self.shapes["hero"].items() if type == "hero"]
        place, type = self.pick(places)
        if scope.event in self.events and place in self.shapes[scope.event] and self.chance(0.2):
            place = f"this.{place}"
        if is_list(type) and self.chance(0.15):
            place, type = f"{place}[{self.position(scope)}]", type[1]
        if is_list(type) and self.chance(0.7):
            if self.chance(0.3) and "dice" not in str(type):
                return f"remove {self.value(scope, type[1], 1)} from {place}"
            return f"add {self.value(scope, self.pick((type, type[1])), 1)} to {place}"
        if type in ("number", "dice", "text") and self.chance(0.6):
            verb = "add {} to {}" if type == "text" or self.chance(0.5) else "subtract {} from {}"
            return verb.format(self.given(scope, type, 1), place)
        return f"set {place} to {self.given(scope, type)}"

    def _roll(self, scope, secretly):
        name = self.fresh("n")
        match self.random.randrange(7):
            case 0:
                form, type = f"= each {self.value(scope, 'dice', 1)}", many("number")
            case 1:
                table = self.pick(("loot", f"(loot if {self.value(scope, 'flag')} else junk)"))
                plus = f" plus {self.value(scope, 'number', 0)}" * self.chance(0.4)
                form, type = f"on {table}{plus}", "gear"
            case 2:
                form, type = "on omens", "omens"
            case 3:
                type = self.pick(SIMPLE)
                form = f"among {self.value(scope, many(type), 1)}"
            case _:
                form, type = f"= {self.given(scope, 'dice')}", "number"
        by = f" by {self.value(scope, maybe('hero'), 0)}" * self.chance(0.3)
        lines = [f"roll {name} {form}{by}{secretly}"]
        if type == "number" and self.chance(0.6):
            lines.append(f"add {name} to {self.everywhere.settable[0]}")
        return lines, scope.plus(name, type, type != "omens")

    def _start(self, scope, owner, secretly):
        order = self.events + self.prompts
        later = order[order.index(owner) + 1 :] if owner in order else self.prompts
        goes_on = bool(later) and self.chance(0.8)
        name = self.pick(later if goes_on else order)
        values = []
        for field, type in self.shapes[name].items():
            if field == "cause":
                values += ["cause: this"] * (scope.event == self.events[0])
            elif field in self.needed[name] or self.chance(0.3):
                is_short = scope.names.get(field) == type and self.chance(0.5)
                values.append(field if is_short else f"{field}: {self.given(scope, type, 1)}")
        line = f"{'do' if name in self.events else 'ask'} {name}({', '.join(values)}){secretly}"
        if not goes_on:
            # It may come back round, so a falling count usually ends it.
            hp = "(every hero)[2].hp"
            return [f"if {hp} > 0:", *indented([f"subtract 1 from {hp}", line])], scope
        result, answer = self.fresh("a"), self.answers.get(name)
        if name in self.events:
            return [f"{line} as {result}"], scope.plus(result, name)
        if answer:
            return [f"{line} as {result}"], scope.plus(result, maybe(answer))
        return [f"{line} as {result}", f'if {result} is o0: say "First."'], scope

    def _nested(self, scope, owner, depth):
        def block(scope=scope):
            return self.block(scope, owner, depth)

        unsure = [pair for pair in self.paths(scope) if is_maybe(pair[1])]
        match self.random.randrange(5):
            case 0:
                name, type = self.fresh("x"), self.type()
                inner, source = scope.plus(name, type, not is_maybe(type)), many(type)
                inner = scope.plus(name, type) if "maybe" in str(type) and not self.slips else inner
                where = f" where {self.value(inner, 'flag')}" * self.chance(0.4)
                where += self.order(inner) * self.chance(0.2)
                return [f"for {name} in {self.value(scope, source, 1)}{where}:", *block(inner)]
            case 1:
                times = f"min(3, {self.value(scope, 'number', 1)})"
                going = f" while {self.value(scope, 'flag')}" * self.chance(0.4)
                return [f"repeat {times} times{going}:", *block()]
            case 2 | 3:
                path, type = self.pick(unsure)
                use = indented([f'say "{{{path}}}"'])
                if self.slips:
                    # What comes between may undo the guard, and the checker has to notice.
                    spoiler = indented([f"set {path.split('.')[0]} to none"] * self.chance(0.1))
                    sure = scope.plus(path, type[1]) if type[1] in SIMPLE else scope
                    use = [*block(sure), *spoiler, *use]
                if self.chance(0.3):
                    return [f"if {path} is none: stop", "if yes:", *use, *block()]
                return [f"if {path} is not none:", *use, *block()]
        lines = [f"if {self.value(scope, 'flag')}:", *block()]
        lines += [f"else if {self.value(scope, 'flag')}:", *block()] if self.chance(0.3) else []
        return lines + (["else:", *block()] if self.chance(0.5) else [])
