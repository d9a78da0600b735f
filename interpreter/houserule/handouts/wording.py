"""Names, conditions and chances as they are said at the table."""

import re
from fractions import Fraction

from houserule.linker.about import About
from houserule.linker.linked import as_written
from houserule.names import listed, spoken
from houserule.syntax import nodes

_COMPARISONS = {
    "is": "is",
    "is not": "is not",
    "<": "is under",
    "<=": "is at most",
    ">": "is over",
    ">=": "is at least",
}


def title(name: str) -> str:
    words = spoken(as_written(name))
    return words[:1].upper() + words[1:]


def title_of(about: About) -> str:
    return about.title or about.name


def paragraphs(*docs: str) -> tuple[str, ...]:
    """An empty `##` line ends a paragraph."""
    pieces = (" ".join(piece.split()) for doc in docs for piece in re.split(r"\n\s*\n", doc))
    return tuple(dict.fromkeys(filter(None, pieces)))


def worded(text: nodes.Expression) -> str:
    """A text with its blanks shown as ‹target›, or as ‹…› where they are worked out."""
    parts = text.parts if isinstance(text, nodes.Text) else (text,)
    return "".join(
        part if isinstance(part, str) else f"‹{(value(part) or '…').removeprefix('the ')}›"
        for part in parts
    )


def said(text: nodes.Expression) -> str:
    """A text with its blanks in words, as "Does the target run?". Empty if one has no words."""
    if not isinstance(text, nodes.Text):
        return ""
    words = [part if isinstance(part, str) else _blank(part) for part in text.parts]
    if not all(words):
        return ""
    whole = "".join(filter(None, words))
    return whole[:1].upper() + whole[1:]


def _blank(part: nodes.Expression) -> str | None:
    is_noun = isinstance(part, nodes.Name) and part.text != "who"
    return f"the {value(part)}" if is_noun else value(part)


def crossing(node: nodes.Threshold) -> str:
    """As much of a threshold's line as can be said plainly."""
    watched, level = value(node.value), value(node.level)
    if not watched:
        return ""
    clauses = [f"When {watched} {node.direction} to {level or 'a certain level'}"]
    if node.when:
        clauses.append(f"if {words}" if (words := condition(node.when)) else "in some cases")
    if node.unless:
        others = listed(f"“{title(other.text)}”" for other in node.unless)
        clauses.append(f"unless {others} happens too")
    return ", ".join(clauses) + "."


def value(expression: nodes.Expression) -> str | None:
    """`target.max_grit` is "the target’s max grit". None if only a programmer could follow it."""
    match expression:
        case nodes.Name(text="who"):
            return "someone"
        case nodes.Name(text=name):
            return spoken(name)
        case nodes.Constant() | nodes.Dice(count=None) | nodes.Unary("-", nodes.Constant()):
            return expression.span.text
        case nodes.Text():
            return f"“{worded(expression)}”"
        case nodes.FieldOf(owner, name) | nodes.Call(name, (nodes.Argument(None, owner),)):
            whose = value(owner)
            article = "the " * (isinstance(owner, nodes.Name) and owner.text != "who")
            return whose and f"{article}{whose}’s {spoken(name.text)}"
        case nodes.Binary("/", left, nodes.Constant(2)) if not isinstance(left, nodes.Binary):
            return (whole := value(left)) and f"half {whole}"
        case nodes.Binary("+" | "-" as sign, left, right) if not isinstance(right, nodes.Binary):
            # "Half a plus b" could be read in two ways.
            first = None if isinstance(left, nodes.Binary) else value(left)
            return _between(first, "plus" if sign == "+" else "minus", value(right))
    return None


def condition(when: nodes.Expression) -> str | None:
    """Comparisons, all joined by `and` or all by `or`. None for anything harder."""
    match when:
        case nodes.Binary("and" | "or" as word, left, right):
            other = "or" if word == "and" else "and"
            if any(getattr(side, "operator", "") == other for side in (left, right)):
                return None
            return _between(condition(left), word, condition(right))
        case nodes.Binary(sign, left, right) if sign in _COMPARISONS:
            return _between(value(left), _COMPARISONS[sign], value(right))
    return None


def _between(left: str | None, words: str, right: str | None) -> str | None:
    return left and right and f"{left} {words} {right}"


def joined(*asides: str) -> str:
    return "; ".join(filter(None, asides))


def percent(chance: Fraction) -> str:
    """Never 0% or 100% unless it is exactly that."""
    if 0 < chance < Fraction(1, 1000):
        return "under 0.1%"
    if Fraction(999, 1000) < chance < 1:
        return "over 99.9%"
    return f"{float(chance) * 100:.1f}".removesuffix(".0") + "%"
