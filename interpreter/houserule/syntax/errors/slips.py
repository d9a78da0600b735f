"""The mistakes that people often make in a line, and what to tell them.

A pattern is tried against the line with `▸` put where the grammar stopped. Its first group is what
the caret marks and what `fix` replaces. In the wording and the fix, `{1}`, `{2}`… are its groups.
The first slip that fits is the one reported.
"""

from dataclasses import dataclass

from houserule.syntax.layout import CURLY_QUOTES

CURSOR = "▸"


@dataclass(frozen=True)
class Slip:
    pattern: str
    message: str
    cure: str
    fix: str | None = None
    # Something that the grammar must be ready for: `let` at the start of a statement, `is` after
    # a value, `yes` before one, `setting` at the start of a declaration.
    expecting: str | None = None
    # Whether the fix is so surely what was meant that the checker can be given it.
    sure: bool = True
    # Whether the fix leaves more to do elsewhere, so that an editor should not offer it.
    partial: bool = False


_PLACE = r"[^\W\d][\w.]*(?:\[[^][]*\][\w.]*)*"
_DASH = "[–—−‐‑]"
_ROLL_FIRST = "roll on a line of its own, as in `roll result = 1d6`, and use `result` here"

_TEXTS = (
    Slip('▸([“„”]([^“”"]*)[“”"])', CURLY_QUOTES, 'write straight quotes: `"…"`', '"{2}"'),
    Slip('▸([‘‚’]([^‘"]*)’)', CURLY_QUOTES, 'write straight quotes: `"…"`', '"{2}"'),
    Slip("▸([“„”‘’«»])", CURLY_QUOTES, 'put a straight quote, `"`, at each end'),
    Slip(
        r"""▸('((?:[^'"]|'(?=\w))*)')""",
        "single quotes do not mark a text",
        'write double quotes: `"…"`',
        '"{2}"',
    ),
    Slip(r"(\{\s*▸\})", "there is no value in these braces", "write `{{{{}}}}` for plain braces"),
    Slip(
        # Words, or a blank in braces, and not a value with a wrong sign in it.
        r'(?:^|:\s*)say\s+(?![^"]*")'
        r"((?:▸\{|\w+(?:\s+\w+)*(?:\s*▸(?:[\w,.!?:{]|['’]\w)|\.▸$)).*?)(?:\s+secretly)?$",
        "the words of a `say` need quotes",
        'put them in quotes: `say "{1}"`',
        '"{1}"',
        sure=False,
    ),
    Slip(
        r'(")▸\w[^"]*".*"',
        "this quote ends the text",
        'write `\\"` for a quote inside a text',
    ),
)

_SIGNS = (
    Slip(r"▸(!==?|≠|~=|=/=)", "`{1}` does not compare here", "write `is not`", " is not ", "is"),
    Slip(r"(<▸>)", "`<>` does not compare here", "write `is not`", " is not "),
    Slip(r"▸(=>|≥)", "`{1}` is not a comparison", "write `>=`", ">=", "is"),
    Slip(r"▸(=<|≤)", "`{1}` is not a comparison", "write `<=`", "<=", "is"),
    Slip(r"(>\s+▸=)", "there is a space inside `>=`", "write `>=`", ">="),
    Slip(r"(<\s+▸=)", "there is a space inside `<=`", "write `<=`", "<="),
    Slip(rf"^set\s+{_PLACE}\s*▸(:?=+)", "`set` takes `to`, not `{1}`", "write `to`", " to "),
    Slip(
        r"(?:\bwith\s*|\w)\((?:.*,)?\s*\w+\s*▸(=)(?!=)",
        "a value is given to a name with `:`, not `=`",
        "write `name: value`, or `is` to compare",
        ":",
        ":",
    ),
    Slip(r"^(?:let|roll|define)\b[^=]*(=▸=)", "`==` gives no value", "write `=`", "="),
    Slip(r"▸(===?)", "`{1}` does not compare here", "write `is`", " is ", "is"),
    Slip(r"▸(=)", "`=` does not compare here", "write `is`", " is ", "is"),
    Slip(r"▸(equals?)\b", "`{1}` does not compare here", "write `is`", "is", "is"),
    Slip(r"▸(isn['’]?t)\b", "`{1}` does not compare here", "write `is not`", "is not", "is"),
    Slip(r"▸(&&?)", "`{1}` does not join conditions", "write `and`", " and ", "and"),
    Slip(r"▸(\|\|?)", "`{1}` does not join conditions", "write `or`", " or ", "or"),
    Slip(
        rf"(({_PLACE})▸!)(?!=)",
        "`!` goes only straight after dice, as in `1d6!`",
        "write `exploding({2})`",
        "exploding({2})",
        "*",
    ),
    Slip(r"(\)▸!)(?!=)", "`!` goes only straight after dice, as in `1d6!`", "write `exploding(…)`"),
    Slip(r"▸(!)(?!=)", "`!` does not turn a condition round", "write `not`", "not ", "not"),
    Slip(r"\b(is\s+(not\s+)?in)\s+▸", "`is` does not go with `in`", "write `{2}in`", "{2}in"),
    Slip(r"(is\s+▸([<>]=?))", "`is` does not go with `{2}`", "write just `{2}`", "{2}"),
    Slip(
        r"\b(is (?:greater|more|higher) ▸than|is (?:above|over) ▸)",
        "numbers are compared with signs",
        "write `>`",
        "> ",
    ),
    Slip(
        r"\b(is (?:less|fewer|lower) ▸than|is (?:below|under) ▸)",
        "numbers are compared with signs",
        "write `<`",
        "< ",
    ),
    Slip(r"\b(is at ▸least)", "numbers are compared with signs", "write `>=`", ">="),
    Slip(r"\b(is at ▸most)", "numbers are compared with signs", "write `<=`", "<="),
    Slip(
        r"[<>].*▸([<>]=?)",
        "comparisons cannot be chained",
        "join two with `and`, as in `1 < x and x < 5`",
        expecting="and",
    ),
    Slip(rf"▸({_DASH})", "this dash is not a minus sign", "write `-`", "-"),
    Slip(r"▸([×·]|x(?=\s+[\d(]))", "`{1}` does not multiply", "write `*`", "*", "*"),
    Slip(r"▸(÷)", "`÷` does not divide", "write `/`, which rounds down", "/", "/"),
    Slip(r"(^▸//|\s/▸/(?=\s*[^\W\d]+\s+\w))", "`//` does not start a comment", "write `#`"),
    Slip(r"(/▸/)", "`//` does not divide", "write `/`, which rounds down, or `#` for a comment"),
    Slip(r"(\*▸\*|▸\^)", "there are no powers", "multiply instead, as in `x * x`"),
    Slip(r"\d▸(%)(?!\s*\d)", "there are no percentages", "for half of x, write `x * 50 / 100`"),
    Slip(r"▸(%)", "there is no `%`", "the remainder is `remainder(a, b)`", expecting="*"),
    Slip(
        r"(?<![\w.])(\d*(?:\.▸|▸\.)\d+)",
        "`{1}` is not a whole number",
        "multiply and then divide: for one and a half times x, write `x * 3 / 2`",
    ),
    Slip(r"▸(\+)\s*\w", "a value takes no `+` before it", "leave it out", "", "yes"),
    Slip(r"▸(\?)(?=.*:)", "`?` does not choose", "write `a if condition else b`", expecting="is"),
    Slip(r"▸(\?)", "`?` does not allow none", "write `or none`", " or none", "or"),
    Slip(r"(▸[;.]|\.▸)$", "a line does not end with `{1}`", "leave it out", ""),
    Slip(r"▸(;)", "`;` does not part statements", "give each a line of its own"),
    Slip(
        r"▸(\{)$",
        "braces do not mark a block",
        "write `:`, indent the lines under it, and leave out the `}}`",
        ":",
        ":",
        partial=True,
    ),
    Slip(r"▸(\{)", "braces belong inside a text", "write a list as `[a, b]`", expecting="yes"),
    Slip(r"\w▸(['’]s\s+)\w", "a field is not reached with `'s`", "write a full stop", "."),
    Slip(
        r"\.\w+(▸\(|\(▸\)|\([^()]*▸,)",
        "a field cannot be called",
        "put the function first, as in `count(xs)`",
    ),
    Slip(r"\b(\d+\s+▸([dD][\d%]+))", "dice are written as one word", "leave out the space"),
)

_VALUES = (
    Slip(r"(?<!^)\b(roll)\s+▸", "a roll cannot be part of a value", _ROLL_FIRST, expecting="is"),
    Slip(
        r"(?<!^)\b(ask|do)\s+▸\w",
        "`{1}` cannot be part of a value",
        "put it on a line of its own, as in `{1} something as result`, and use `result` here",
        expecting="is",
    ),
    Slip(
        r"^(roll)\s+(?:▸[\d(]|[dD][\d%]\w*\s*▸(?!=)|on\s+▸|each\s+▸)",
        "this roll has no name",
        "name it, as in `roll to_hit = d20` or `roll injury on injuries`",
    ),
    Slip(
        r"^(?:replace\s+)?(?:rule|threshold|(?:default\s+)?option)\b.*(?:▸|(?=if\b(?!.*\belse\b)))"
        r"\b(if|where)\b",
        "a condition here starts with `when`, not `{1}`",
        "write `when`",
        "when",
    ),
    Slip(
        r"\bfor\s+\w+\s+in\b.*\b(if)\b(?!.*\belse\b).*▸",
        "the items of a `for` are picked with `where`, not `if`",
        "write `where`",
        "where",
    ),
    Slip(
        r"^do\b.*\b(if)\s+▸(?!able\b)",
        "only `if able` can follow a `do`",
        "put the `do` in a block under `if condition:`",
        expecting="able",
    ),
    Slip(
        r"\b(?:by|then)\s+▸([\w.]+)",
        "this does not say which comes first",
        "write `lowest {1}` or `highest {1}`",
        expecting="lowest",
    ),
    Slip(
        r"^(?!require\b|else\s+if\b(?!.*\bif\b)).+\b(if)\b.*▸",
        "an `if` inside a value needs an `else`",
        "write `a if condition else b`, or start the line with `if condition:`",
        expecting="else",
    ),
    Slip(
        r"^require\b.*(▸)$",
        "this `require` does not say why it refuses",
        'add a reason: `else "…"`',
        ' else "That is not allowed."',
        "else",
    ),
    Slip(
        r"\b(if)\s+▸",
        "a value cannot start with `if`",
        "put the first choice before it: `a if condition else b`",
        expecting="is",
    ),
    Slip(
        r"(?<!is )\b(not)\s+▸\w",
        "`not` cannot stand here without brackets",
        "write `(not …)`",
        expecting="(",
    ),
)

_STATEMENTS = (
    Slip(
        rf"^(▸({_PLACE})\s*\+=\s*(.+))",
        "`+=` changes nothing",
        "write `add {3} to {2}`",
        "add {3} to {2}",
        "let",
    ),
    Slip(
        rf"^(▸({_PLACE})\s*-=\s*(.+))",
        "`-=` changes nothing",
        "write `subtract {3} from {2}`",
        "subtract {3} from {2}",
        "let",
    ),
    Slip(
        rf"^(▸({_PLACE})\s*([*/])=\s*(.+))",
        "`{3}=` changes nothing",
        "write `set {2} to {2} {3} ({4})`",
        "set {2} to {2} {3} ({4})",
        "let",
    ),
    Slip(rf"^(▸({_PLACE})\+\+)$", "`++` changes nothing", "write `add 1 to {2}`", "add 1 to {2}"),
    Slip(
        rf"^(▸({_PLACE})--)$",
        "`--` changes nothing",
        "write `subtract 1 from {2}`",
        "subtract 1 from {2}",
    ),
    Slip(
        r"^(▸(\w+)\s*:?=(?!=)\s*(.+))",
        "`=` alone changes nothing",
        "write `set {2} to {3}`, or `let {2} = {3}` for a new name",
        "set {2} to {3}",
        "let",
        sure=False,
    ),
    Slip(
        rf"^(▸({_PLACE})\s*:?=(?!=)\s*(.+))",
        "`=` alone changes nothing",
        "write `set {2} to {3}`",
        "set {2} to {3}",
        "let",
    ),
    Slip(
        r"^(let\s+(\w+▸\.[\w.]+)\s*=)",
        "`let` makes a new name, and cannot change a field",
        "write `set {2} to`",
        "set {2} to",
    ),
    Slip(r"^let\s+\w+\s*(▸:[^=]+?)\s*=", "`let` takes no type", "leave it out", ""),
    Slip(
        r"^▸(el(?:i|si|sei)f)\b", "`{1}` is not a word here", "write `else if`", "else if", "else"
    ),
    Slip(r"^▸(otherwise)\s*:", "`otherwise` starts no block", "write `else`", "else", "else"),
    Slip(
        r"^▸(else|elif)\b",
        "this `{1}` has no `if` before it",
        "line it up with its `if`, with only indented lines between them",
    ),
    Slip(
        r"^(?:if|else)\b.*▸(then\s*:?)",
        "`then` does not end a condition",
        "write `:`",
        ":",
        ":",
    ),
    Slip(r"^for\s+(each\s+)▸", "`for` takes no `each`", "write `for x in …`", ""),
    Slip(
        r"^▸(while)\b",
        "every loop needs a bound, so there is no `while` by itself",
        "write `repeat 10 times while …:`",
        "repeat 10 times while",
        "let",
    ),
    Slip(r"^▸(when)\b", "a statement cannot start with `when`", "write `if`", "if", "let"),
    Slip(r"^▸(print|log|echo|tell)\b", "there is no `{1}`", "write `say`", "say", "let"),
    Slip(r"^▸(var|const|local)\b", "there is no `{1}`", "write `let`", "let", "let"),
    Slip(
        r"^▸(return|break|continue|exit|pass)\b",
        "there is no `{1}`",
        "`stop` ends this rule, and `cancel` ends its event",
        expecting="let",
    ),
    Slip(r"^▸(end\w*)$", "a block needs no `{1}`", "it ends where the indentation does"),
    Slip(
        r"^▸(\w+)\(.*\)$",
        "`{1}` is not a statement by itself",
        "write `do {1}(…)` to raise an event, or `ask {1}(…)` for a prompt",
        "do {1}",
        "let",
        sure=False,
    ),
    Slip(r'^▸(".*")$', "a text is not a statement", "put `say` before it", "say {1}", "let"),
    Slip(
        r"^(?:do|ask)\b.*\b(as\s+(\w+)\s+▸secretly)$",
        "`secretly` comes before `as`",
        "write `secretly as {2}`",
        "secretly as {2}",
    ),
    Slip(
        r"^roll\b.*(secretly\s+▸(by\s.+))$",
        "`secretly` comes last",
        "write `{2} secretly`",
        "{2} secretly",
    ),
    Slip(
        r":\s*▸(if|for|repeat)\b",
        "`{1}` needs a line of its own",
        "move it to the next line, and indent it",
        expecting="let",
    ),
)

_DECLARATIONS = (
    Slip(
        r"^▸((?:before|on|after) +[\w.]+)",
        "`{1}` belongs in a block",
        "indent it under a line such as `feature rage:`, or write `rule my_rule {1}`",
        expecting="setting",
    ),
    Slip(
        r"^(?:\w+ +)?rule +\w+ +\w+ +[\w.]+ *(▸\([^()]*\))",
        "only a rule in a member's block says whose it is",
        "leave this out, and test it with `when`",
    ),
    Slip(
        r"^remove +▸(step) +\w+$",
        "a step cannot be removed, since rules may hook it",
        "`replace step` can move it, or end it with `when no`",
    ),
    Slip(
        r"^(private) +▸(?!setting\b)\w+ +\w+ *:$",
        "a member cannot be private",
        "leave `private` out; what its block declares can be private",
        expecting="define",
    ),
    Slip(
        r"^(private) +▸(setting|modifier|step|blow|question|section|situation|kind)\b",
        "a {2} cannot be private",
        "leave `private` out",
    ),
    Slip(
        r"^remove +\w+ +[^:]+▸(:)$",
        "what is removed has no block",
        "leave the block out, or write `amend` to change a part of it",
    ),
    Slip(
        r"^▸\w+ +\w+ *: *(\w+ *:.*)",
        "this belongs under the colon, not after it",
        "move it to the next line, and indent it",
        expecting="setting",
    ),
    Slip(
        r"^(replace\s+▸setting\s+(\w+)[^=]*=)",
        "a setting is not replaced",
        "give it a new default with `set {2} to`",
        "set {2} to",
    ),
    Slip(
        r"^(replace)\s+▸(entity|record|event|enum)\b",
        "`replace` does not work on `{2}`",
        "write `amend {2}` to add to it",
        "amend",
        sure=False,
    ),
    Slip(
        r"^(amend)\s+▸(rule|blow|threshold|define)\b",
        "`amend` does not work on `{2}`",
        "write `replace {2}`, and give it whole",
        "replace",
    ),
    Slip(
        r"^amend\s+table\s+\w+\s+(▸(?:on|by|of)\b[^:]*):",
        "an amended table keeps its own dice and record",
        "leave this out, or write `replace table`",
        "",
    ),
    Slip(
        r"^(?:replace\s+)?table\s+(\w+(?:\s+of\s+\w+)?)\s*▸(?:from\b|:)",
        "this table does not say how a row is picked",
        "add its dice, as in `{1} on d20`, or else `by name` or `by number`",
    ),
    Slip(
        r"""^(?:\w+\s+)?table\b.*?\bfrom\s+(▸[^"'“„”‘’«»\s][^"]*?)\s*:?$""",
        "a path needs quotes",
        'write `from "{1}"`',
        '"{1}"',
        "PATH",
        sure=False,
    ),
    Slip(
        r"^extends\s+([\w-]*▸[./\\][^\s,]*)",
        "a path needs quotes",
        'write `"{1}"`',
        '"{1}"',
    ),
    Slip(r"^▸(import|include|use)\b", "there is no `{1}`", "write `extends`", "extends", "setting"),
    Slip(r"^▸(def|function|fn)\b", "there is no `{1}`", "write `define name = value`"),
    Slip(
        r"^(?:(?:replace|amend|remove|internal|default)\s+)*"
        r"(?:setting|track|enum|record|entity|event|define|rule|blow|table|threshold|option|let)\s+"
        r"(?!(?:on|before|after) )"
        r"((\w+)(?:▸-| ▸(?!(?:on|before|after|by|of|to|when|if|is)\b))(\w+))"
        r"(?=\s*[:=(\"]|\s+(?:on|before|after|by|of)\b)(?<!number)(?<!flag)(?<!text)(?<!dice)",
        "a name is one word",
        "join it with `_`: `{2}_{3}`",
        "{2}_{3}",
        sure=False,
    ),
    Slip(
        r"^((\w+)(?:▸-| ▸)(\w+))\s*:",
        "a name is one word",
        "join it with `_`: `{2}_{3}`",
        "{2}_{3}",
        ":",
        sure=False,
    ),
    Slip(
        r"^(rule|blow|threshold)\s+(?:on|before|after)\s+▸",
        "this {1} has no name",
        "put one after `{1}`, so that a variant can refer to it",
    ),
    Slip(
        r"^(?:setting\s+|track\s+|internal\s+)?(\w+)\s*▸=",
        "`{1}` has no type",
        "write one after a colon, as in `{1}: number = 0`",
        expecting=":",
    ),
    Slip(
        r"^(?:replace\s+)?(?:define|prompt)\b[^=]*[(,]\s*(\w+)\s*▸[,)]",
        "`{1}` has no type",
        "write one after a colon, as in `{1}: number`",
        expecting=":",
    ),
    Slip(
        r"^(?:internal\s+)?(\w+)▸$",
        "`{1}` has no type",
        "write one after a colon, as in `{1}: number`",
        expecting=":",
    ),
    Slip(
        r"^(?:setting\s+|track\s+)?(\w+):\s*(▸[\d\"[-].*)",
        "`{1}` has no type",
        "write the type and then the value, as in `{1}: number = 0`",
        expecting="list",
    ),
    Slip(
        r"^(setting|track)\s+(\w+)\s*:[^=]+▸$",
        "this {1} has no value to start with",
        "add one after `=`",
        expecting="=",
    ),
    Slip(
        r"\b(list\s*▸[<[(]\s*(\w+)\s*[])>])",
        "this is not how a list's type is written",
        "write `list of {2}`",
        "list of {2}",
    ),
    Slip(
        r"^((?:default\s+)?(?:option|answer))\s+▸",
        "this prompt has no question",
        "put the question first, in quotes, on a line of its own",
        expecting="is",
    ),
    Slip(
        r"^(?:replace\s+)?(?:default\s+)?option\s+(\w+)\s*▸(?::|when\b|$)",
        "this option has no text",
        'say what the player is shown, as in `option {1} "…"`',
    ),
    Slip(
        r'^(?:replace\s+)?(?:default\s+)?(option)\s+▸"',
        "this option has no name",
        'put one before its text, as in `option run "Run for it"`',
    ),
    Slip(
        r"^▸(option|answer)\s+\w+\s*[:\"]",
        "a prompt has options or one answer, directly under its question",
        "move this `{1}` there, or to a prompt of its own",
    ),
    Slip(
        r"^(?:\w+\s+)?(?:record|entity|event|prompt|table)\b.*:\s*▸(\S.*)",
        "this belongs under the colon, not after it",
        "move it to the next line, and indent it",
        expecting="_NL",
    ),
    Slip(
        r"^▸(let|add|subtract|roll|do|ask|say|require|stop|cancel|if|for|repeat)\b",
        "`{1}` works only inside a rule",
        "indent it under a line such as `rule my_rule on attack:`",
        expecting="setting",
    ),
)

SLIPS = (*_DECLARATIONS, *_STATEMENTS, *_TEXTS, *_SIGNS, *_VALUES)

# How a line that starts with each keyword goes, for mistakes that are none of the above.
EXAMPLES = {
    "language": "language 1",
    "extends": 'extends "base.house"',
    "setting": "setting lives: number = 3",
    "track": "track noise: number = 0",
    "enum": "enum mood: calm, angry",
    "record": "record wound:",
    "entity": "entity fighter:",
    "event": "event swing:",
    "define": "define half(n: number) = n / 2",
    "rule": "rule bleed after swing when amount > 5:",
    "step": "step damage on swing ahead of connect",
    "modifier": "modifier heavy_pack on fighter.speed = -5 if fighter.laden else 0",
    "kind": "kind trick(who: fighter) in who.tricks:",
    "rename": "rename fighter.grit to vigour",
    "migration": 'migration "wounds are now a list":',
    "spelling": 'spelling weapon "+{plus} {name}"',
    "skip": "skip to the 10th turn_starts",
    "blow": "blow feint on swing:",
    "threshold": "threshold beaten on swing: target.health falls to 0",
    "table": "table wounds on 2d6:",
    "prompt": "prompt give_up(who: fighter) to who:",
    "question": "question survives = hero.health > 0",
    "situation": "situation cornered(who: fighter) = who.health < 5",
    "section": 'section fleeing "Running away": waver, stay_or_run',
    "option": 'option run "Run for it"',
    "answer": "answer coins: number from 0 to 10",
    "let": "let total = a + b",
    "set": "set target.health to 0",
    "add": "add 1 to target.health",
    "subtract": "subtract 1 from target.health",
    "remove": "remove wound from target.wounds",
    "roll": "roll to_hit = d20 by attacker",
    "do": "do hurt(target, amount: 3)",
    "ask": "ask give_up(who: target)",
    "say": 'say "{target} falls."',
    "require": 'require amount > 0 else "That does nothing."',
    "if": "if amount > 5:",
    "else": "else if amount > 5:",
    "for": "for x in targets:",
    "repeat": "repeat 3 times:",
}
