"""The grammar's keywords by the part they play, for code that reads lines the grammar cannot."""

from collections.abc import Iterable


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


KINDS = _words(
    "setting track enum record entity event define rule blow threshold table prompt question "
    "section kind step modifier spelling situation"
)
# Words that can stand before one of those.
PREFIXES = _words("replace amend remove private internal default")
DECLARATIONS = KINDS | PREFIXES | _words("language extends set rename migration")
STATEMENTS = _words(
    "let set add subtract remove roll do ask skip say require stop cancel repeat option answer"
)
# Words that carry an expression on: something must come before or after them.
INFIX = _words("and or not is in if else for where otherwise with every of")
# Words that follow a name or a value, and lead to the next part of the line.
CLAUSES = _words(
    "before on after ahead behind when unless falls rises to from by as plus among secretly times "
    "while until at then"
)
# Words that cannot open a member's block: keywords, and those of other languages.
# A situation has an `=` where a block has its colon, so a kind can still be called that.
NO_KIND = (DECLARATIONS - {"situation"}) | STATEMENTS | CLAUSES | INFIX
NO_KIND |= _words("import include use def")
# Words that open a value of their own, so that nothing else can be called by them.
RESERVED = _words("yes no none this every not")


def any_of(words: Iterable[str]) -> str:
    """A pattern for any of these words, whole."""
    return rf"(?:{'|'.join(sorted(words))})\b"
