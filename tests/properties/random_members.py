"""Adds kinds, members, steps and modifiers to a random ruleset."""

from dataclasses import replace

from random_expressions import Scope
from random_rules import Rules, indented

# By kind: the list that holds them, and the members. No rule names `idle`.
KINDS = {
    "trick": ("tricks", ("lunge", "parry", "feint")),
    "aura": ("auras", ("glow", "gloom")),
    "tag": ("tags", ("red", "blue", "green")),
}
LIBRARY = """\
kind trick or knack(who: hero) in who.tricks:
    cost: number = 1
    bonus(who): number = 0
    most(who): number or none = none
    kept_in(who): number or none = none from most
kind aura(who: hero) in who.auras:
    source: hero or none = none
    bonus(who): number = 1
enum tag: red, blue
replace kind tag(who: hero) in who.tags:
    weight: number = 0
internal event use:
    who: hero
    trick: trick
modifier held on hero.guard = (
    sum([each.bonus(hero) for each in hero.tricks]) + sum([each.weight for each in hero.tags])
)
modifier lit on hero.guard = sum([each.bonus(hero) for each in hero.auras])
modifier worn_out on hero.tags = [blue] if hero.hp < 2 else []"""


def rules_for(seed, random, **options):
    """Every other ruleset has members."""
    return (RulesWithMembers if seed % 2 else Rules)(random, **options)


class RulesWithMembers(Rules):
    def _types(self):
        yield from super()._types()
        yield [LIBRARY]
        # Entries feed `guard`, so they are written before anything can read it.
        scope = Scope().plus("who", "hero")
        self.blocks = {name: [] for _, names in KINDS.values() for name in names} | {"idle": []}
        for name in *KINDS["trick"][1], *KINDS["aura"][1], "idle":
            self.blocks[name] += [f"bonus: {self.value(scope, 'number', 1)}"] * self.chance(0.6)
        self.blocks["lunge"] += ["most: who.hp", "field lunges: number = 0", "kept_in: who.lunges"]
        self.blocks["parry"] += [f"held when {self.value(scope, 'flag', 1)}"] * self.chance(0.3)
        self.blocks["feint"] += ["cost: 2"]
        self.blocks["green"] += ["weight: 2"]
        self.shapes["hero"] |= {"guard": "number", "lunges": "number"}
        lists = (
            f"{place}: list of {kind} = [{', '.join(n for n in names if self.chance(0.4))}]"
            for kind, (place, names) in KINDS.items()
        )
        yield ["amend entity hero:", *indented(["guard: number = 1", *lists])]
        self.is_listening = False

    def _risk(self):
        lines, event = super()._risk(), self.pick(self.inputs)
        when = f" when {self.value(self._inside(event), 'flag', 1)}" * self.chance(0.5)
        lines.append(f"step early {self.pick(('before', 'on'))} {event}{when}")
        self.step = event
        for kind, (_, names) in KINDS.items():
            for name in *names, *["idle"] * (kind == "trick"):
                hooks = (self._hook(kind) for _ in range(self.random.randint(0, 2)))
                body = [*self.blocks[name], *(line for hook in hooks for line in hook)]
                amend = "amend " * (name in ("red", "blue"))
                lines += [f"{amend}{kind} {name}{':' * bool(body)}", *indented(body)]
        if self.chance(0.3):
            lines += ["rule signed before aura_starts:", "    set aura to aura with (source: who)"]
        return lines

    def _hook(self, kind, trigger=None):
        event = self.pick(self.inputs + self.events + self.thresholds)
        scope, phase = self._inside(event), self.pick(("before", "on", "after"))
        alone = self.everywhere.plus("who", "hero")
        match 0 if trigger else self.random.randrange(7):
            case 0 | 1 if kind == "trick":
                event, trigger = "use", trigger or f"{phase} use"
                scope = replace(alone, event=event)
            case 0 | 1 | 2:
                event = f"{kind}_{self.pick(('starts', 'ends'))}"
                trigger, scope = f"{phase} {event}", replace(alone, event=event)
            case 3:
                trigger, scope = f"{phase} {event} for holder", scope.plus("holder", "hero")
            case 4:
                # `holder` is another name for `other`, so it must not be set to none.
                scope = replace(scope, settable=tuple(e for e in scope.settable if e != "other"))
                trigger, scope = f"{phase} {event}(other: holder)", scope.plus("holder", "hero")
            case 5:
                event, scope = self.step, self._inside(self.step)
                trigger = f"{phase} {event}.early"
            case _:
                trigger = f"{phase} {event}"
        when = f" when {self.value(scope, 'flag', 1)}" * self.chance(0.3)
        # A rule that hears of members and changes them would seldom end.
        self.is_listening = event not in self.events + self.thresholds
        body = self.block(scope, event, 0)
        self.is_listening = False
        if kind == "aura" and self.chance(0.5):
            body += indented(['say "{aura} of {aura.source.name otherwise "nobody"}"'])
        return [f"{trigger}{when}:", *body]

    def _variant(self):
        yield from super()._variant()
        yield from ("remove trick idle", "amend aura glow:", "    bonus: who.hp")
        yield from ("replace trick feint:", *indented(self._hook("trick", "on use")))

    def _statement(self, scope, owner, depth):
        if self.is_listening or not self.chance(0.35):
            return super()._statement(scope, owner, depth)
        who, secretly = f"({self.value(scope, 'hero', 0)})", " secretly" * self.chance(self.secrets)
        kind = self.pick(list(KINDS))
        place, names = f"{who}.{KINDS[kind][0]}", KINDS[kind][1]
        one, trick = self.pick(names), self.pick(KINDS["trick"][1])
        copy = f"{one} with (source: {who})" if kind == "aura" and self.chance(0.4) else one
        match self.random.randrange(11):
            case 0:
                line = f"add {copy} to {place}{secretly}"
            case 1 | 2 | 3:
                added = self.pick((copy, copy, f"[{one}, {self.pick(names)}]"))
                line = f"add {added} to {place}{secretly} until {self._moments(scope)}"
            case 4 | 5:
                line = f"remove {one} from {place}{secretly}"
            case 6:
                line = f"set {place} to first({place}, 1) + [{one}]{secretly}"
            case 7:
                line = f"do use(who: {who}, trick: {trick}){secretly}"
            case 8:
                only = f" for hero.{KINDS[kind][0]}" * self.chance(0.3)
                line = f"skip to {self._moments(scope)}{only}"
            case 9:
                line = f"set {trick}.kept_in({who}) to {self.value(scope, 'number', 0)}{secretly}"
            case _:
                line = f'if {one} in {place}: say "{{{who}.guard + {trick}.cost}}"'
        return [line], scope
