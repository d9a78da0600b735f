"""The slips in a line that stands directly under a member's head. They are tried before others."""

from houserule.syntax.errors.slips import Slip
from houserule.syntax.words import STATEMENTS, any_of

_STATEMENT = any_of(STATEMENTS - {"remove", "option", "answer"} | {"if", "for"})
_TYPE = r"(?:list +of +)?\w+(?: +or +none)?"

MEMBER_SLIPS = (
    Slip(
        rf"^▸?({_STATEMENT})(?! *▸? *[:=])",
        "a statement cannot stand straight under a member's name",
        "say when it happens: indent it under a line such as `on use:`",
    ),
    Slip(r"^\w+( *▸=)(?!=)", "an entry takes `:`, not `=`", "write `:`", ":"),
    Slip(
        rf"^((?:(?:private|internal) +▸)?(\w+) *: *{_TYPE} *▸?=)(?!=)",
        "an entry has no type, so this looks like a field",
        "write `field` before `{2}` to give its holder one; an entry is only `{2}: VALUE`",
    ),
    Slip(
        r"^(?:\w+ +)*field +(\w+) *(?:▸=|▸$|: *▸[\d\"[-])",
        "`{1}` has no type",
        "write the type and then the value, as in `field {1}: number = 0`",
    ),
    Slip(
        r"^(replace +)▸\w+ *:",
        "an entry needs no `replace`",
        "leave it out: in an `amend`, the new value takes the old one's place",
        "",
    ),
    Slip(
        r"^(remove) +▸\w+$",
        "only a rule can be removed here, as in `remove on use`",
        "give an entry another value instead",
    ),
    Slip(
        r"^▸?(remove +▸\w+|table|threshold|blow|step|question|section|kind) +▸?\w",
        "`{1}` cannot stand in a member's block",
        "move it out of the block, to the left margin",
    ),
    Slip(
        r"^(when|whenever|upon) +▸",
        "a member's rule starts with `before`, `on` or `after`",
        "name an event, as in `on use:`; a `when` can follow it",
    ),
    Slip(
        r"^(?:before|on|after) +[\w.]+ *▸(,|and\b|or\b)",
        "a rule is for one event",
        "write one rule for each",
    ),
    Slip(r"^▸([-*•] +)\w", "the lines of a block have no bullets", "leave it out", ""),
    Slip(
        r"^\w+ *: *\d+▸((?:st|nd|rd|th)(?:[ -]level)?)$",
        "an entry takes the plain number",
        "leave it out",
        "",
    ),
    Slip(
        r"^\w+ *: *\d*d\d+(?: *[-+] *\d+)? +▸([^\W\d]+(?: +[^\W\d]+)*)$",
        "an entry is one value, with no words after it",
        "give only the dice, and say `{1}` in an entry of its own, on the next line",
    ),
    Slip(
        r"^\w+ *: *\d+ +▸(?!(?:x|equals?)\b)([^\W\d]+(?: +[^\W\d]+)*)$",
        "an entry is one value, with no words after it",
        "give only the number, or only one word; say the rest in `##` lines above the block",
    ),
    Slip(
        r"^\w+ *: *([^\W\d]+ +▸[^\W\d]+ [^\"(<>=]*)$",
        "these words need quotes",
        "to describe it, put them in `##` lines above the block",
    ),
)
