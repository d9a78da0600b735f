"""Writes random rules that keep secrets, and in which no open statement depends on one.

So whatever tells two such games apart is the interpreter's doing.
"""

EVENTS = ("e0", "e1", "e2", "e3")
# The last two do nothing in the open, so a secret may decide whether they run.
QUIET = EVENTS[2:]

DECLARATIONS = """\
track omen: number = 0
entity hero:
    hp: number = 5
    ac: number = 10
    curse: number = 0
    bag: list of number = [1]
    dread: number = omen
event hex:
    who: hero
rule hexed on hex:
    roll k = d4 secretly
    set who.curse to k secretly
    add k to who.bag secretly
    set omen to k secretly
    set who.name to "Number {k}" secretly
prompt pause(who: hero):
    "Go on?"
    option sure "Sure"
"""
SECRETS = ("who.curse", "omen", "who.dread", "sum(who.bag)", "lot")


class DiscreetRules:
    def __init__(self, random):
        self.pick, self.random, self.count = random.choice, random, 0
        lines = []
        for event in EVENTS:
            lot = self.pick(("0", "who.curse"))
            lines += f"event {event}:", "    who: hero", f"    lot: number = {lot}"
            lines.append(f"threshold {event}_low on {event}: {self.number()} falls to 1")
            lines.append(f"default blow plain_{event} on {event}")
            lines += f"blow fell_{event} on {event}:", *(f"    {self.require()}" for _ in "ab")
            for phase in "before", "on":
                when = self.pick(("", f" when {self.test(event in QUIET)}"))
                lines.append(f"rule {phase}_{event} {phase} {event}{when}:")
                lines += self.block(event, event in QUIET, 2)
        self.text = DECLARATIONS + "".join(f"{line}\n" for line in lines)

    def event(self):
        name, who = self.pick(EVENTS), self.pick(("ann", "bob"))
        return {"event": name, "who": who, "blow": f"{self.pick(['plain'] * 4 + ['fell'])}_{name}"}

    def number(self, may_be_secret=True):
        return self.pick(("who.hp", "2", *SECRETS * may_be_secret))

    def test(self, may_be_secret=True):
        return f"{self.number(may_be_secret)} {self.pick('<>')} {self.random.randint(1, 5)}"

    def require(self):
        self.count += 1
        test = self.pick((self.test(), self.test(False), f"{self.test()} or {self.test()}"))
        return f'require {test} else "Refusal {self.count}."'

    def until(self, may_be_secret):
        count = self.pick(("next", "the 2nd", *["the (max(1, who.curse))th"] * may_be_secret))
        return f"{count} {self.pick(EVENTS)}(who: who)"

    def block(self, event, is_quiet, depth):
        statements = (self.statement(event, is_quiet, depth) for _ in range(self.pick((1, 2, 3))))
        return [f"    {line}" for each in statements for line in each]

    def statement(self, event, is_quiet, depth):
        """In a quiet place, a secret may have decided whether the statement runs."""
        self.count += 1
        later = EVENTS[EVENTS.index(event) + 1 :]
        quiet = [each for each in later if each in QUIET]
        place = self.pick(("who.curse", "omen", "who.bag"))
        match self.random.randrange(14):
            case 0 if depth:
                return [f"if {self.test()}:", *self.block(event, True, depth - 1)]
            case 1 if depth:
                return [f"repeat min(2, {self.number()}) times:", *self.block(event, True, 0)]
            case 2:
                return [self.require()]
            case 3 | 4 if quiet:
                how = self.pick(("", " if able", " if able", " secretly if able"))
                return [f"do {self.pick(quiet)}(who, lot: {self.number()}){how}"]
            case 5 if quiet:
                return [f"do {self.pick(quiet)}(who) if able at {self.until(True)}"]
            case 6:
                return [f"add {self.number()} to {place} secretly until {self.until(True)}"]
            case 7 if later:
                return [f"do {self.pick(later)}(who, lot: {self.number()}) secretly"]
            case 8 | 9 if not is_quiet:
                place = self.pick((place, "who.ac"))
                return [f"add 2 to {place} until {self.until(False)}"]
            case 10 | 11 if not is_quiet:
                changes = f"add 1 to {place}", "remove 4 from who.bag", "set who.bag[1] to 9"
                return [self.pick((*changes, "set omen to 3", "subtract 1 from who.hp"))]
            case 12 if not is_quiet:
                drawn = f"n{self.count}"
                among = [f"roll {drawn} among [omen, who.curse]", f"set lot to {drawn}"]
                return self.pick((['say "Hm."'], ["ask pause(who)"], among))
            case 13:
                return ["remove 2 from who.bag secretly"]
        return [f"add {self.number()} to {place} secretly"]
