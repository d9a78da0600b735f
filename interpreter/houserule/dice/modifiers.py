"""Reads what follows a die: rerolls, explosions, `min` and `max`, keeping, and counting.

A spelling that rollers read in different ways is refused with the choices written out.
"""

import re
from collections.abc import Callable

from houserule.dice.bands import faces_of, settled, split
from houserule.dice.terms import FUDGE, Explosion, Faces, Keep, Pool, notation
from houserule.errors import Invalid

_TEST = r"(?:(?:<=|>=|<|>|=)\s*-?[0-9]+|[0-9]+)"
_MODIFIER = re.compile(
    rf"""\s*(?:
        (?P<keep>kh|kl|dh|dl|ph|pl|(?<!\s)d(?=[0-9])|k(?![a-z]))
      | (?P<reroll>ro|rr|r)(?![a-z])
      | (?P<clamp>min|max|mi|ma)(?![a-z])
      | (?P<explode>!!|!p(?![lh])|!|xo|x|e(?=\s*{_TEST}))
      | (?P<success>cs(?![a-z])|(?=[<>=]\s*=?\s*-?[0-9]))
      | (?P<failure>f(?=\s*{_TEST}))
    )(?:\s*(?:(?P<comparison><=|>=|<|>|=)\s*(?P<minus>-)?)?(?P<number>[0-9]+))?""",
    re.VERBOSE,
)
_OURS = {"ph": "dh", "pl": "dl", "d": "dl", "mi": "min", "ma": "max", "e": "!", "x": "!", "": "cs"}
_EXPLOSIONS: dict[str, Explosion] = {"!": "!", "!!": "!!", "!p": "!p", "xo": "xo"}
# Some rollers work from left to right, and others in a fixed order. These pairs tell them apart.
_COMES_BEFORE = {
    "reroll": {"min", "max", "keep", "success"},
    "explode": {"max", "keep", "success"},
    "min": {"success"},
    "max": {"success"},
    "keep": {"success"},
}


class Modifiers:
    """The modifiers from `position` on. `end` is where they stop."""

    def __init__(self, text: str, position: int, number: Callable[[str], int]) -> None:
        self.text = text
        self.end = position
        self.number = number
        # Whether any was spelt another roller's way.
        self.foreign = False
        # Whether the number of dice is itself rolled.
        self.uncounted = False

    def on_group(self, size: int) -> Keep | None:
        keep = None
        while (found := _MODIFIER.match(self.text, self.end)) and found["keep"]:
            keep = self.keep(found, keep, size)
            self.end = found.end()
        return keep

    def on_pool(self, pool: Pool, leads: bool) -> Pool:
        """`leads` says that the pool opens the expression."""
        seen: set[str] = set()
        muddled = False
        while found := _MODIFIER.match(self.text, self.end):
            kind = next(name for name, text in found.groupdict().items() if text is not None)
            word = _OURS.get(found[kind], found[kind])
            self.foreign |= word != found[kind]
            step = word if kind == "clamp" else kind
            if step in seen and step != "keep":
                raise Invalid(
                    f"`{found[0].strip()}` repeats something that these dice already do",
                    cure="give each once, with a comparison for several faces: `2d6ro<=2`",
                )
            muddled |= bool(seen & _COMES_BEFORE.get(step, set()))
            seen.add(step)
            pool = self.apply(pool, kind, word, found, leads)
            self.end = found.end()
        if muddled:
            # The same steps in our order would be other dice, so they are not offered.
            raise Invalid(
                f"rollers differ on what `{self.text}` does first",
                cure="dice here are rerolled, then explode, take `min` and `max`, are kept, and "
                "are counted; for another order, roll each step in a rule",
            )
        return possible(pool)

    def apply(self, pool: Pool, kind: str, word: str, found: re.Match[str], leads: bool) -> Pool:
        if kind == "keep":
            grows = self.uncounted or (pool.explodes is not None and pool.explosion != "!!")
            keep = self.keep(found, pool.keep, None if grows else pool.number)
            if found["keep"] == "d" and keep.lowest >= pool.number:
                raise Invalid(
                    f"`{self.text}` would drop every die",
                    cure=f"to add another die, write {self.instead(found, '+1' + found[0])}",
                )
            return pool._replace(keep=keep)
        faces = self.faces(found)
        if kind == "explode":
            self.refuse_unclear_explosion(word, found)
            top = Faces(pool.die.highest, pool.die.highest)
            return pool._replace(explodes=faces or top, explosion=_EXPLOSIONS[word])
        if faces is None or (kind == "clamp" and found["comparison"]):
            example = {"reroll": "ro1", "clamp": f"{word}2", "success": "cs>=5"}[kind]
            raise Invalid(
                f"`{found[kind]}` needs a number after it",
                cure=f"write it as in {self.instead(found, example)}",
            )
        if kind == "clamp":
            return (
                pool._replace(least=faces.low) if word == "min" else pool._replace(most=faces.low)
            )
        if kind == "reroll":
            if word == "r":
                test = found[0].strip()[1:]
                raise self.unclear(
                    found, (f"ro{test}", "to reroll once"), (f"rr{test}", "to keep rerolling")
                )
            return pool._replace(rerolls=faces, rerolls_once=word == "ro")
        if kind == "failure":
            if pool.success is None:
                raise Invalid(
                    f"`{found[0].strip()}` takes failures from successes, and none are counted",
                    cure="count them first, as in `3d6cs>=4f1`",
                )
            return pool._replace(failure=faces)
        if not found["success"]:
            self.refuse_unclear_count(pool, faces, found, leads)
        return pool._replace(success=faces)

    def keep(self, found: re.Match[str], earlier: Keep | None, size: int | None) -> Keep:
        """A second choice is made among the dice that the first left, of `size` in all."""
        word = _OURS.get(found["keep"], found["keep"])
        if found["comparison"]:
            raise Invalid(
                f"`{found['keep']}` takes a number of dice, not a comparison",
                cure="write it as in `4d6kh3`",
            )
        count = self.number(found["number"] or "1")
        if word == "k":
            raise self.unclear(
                found, (f"kh{count}", "to keep the highest"), (f"kl{count}", "to keep the lowest")
            )
        lowest, highest = (count, 0) if word[1] == "l" else (0, count)
        keep = Keep("k" if word[0] == "k" else "d", lowest, highest)
        if earlier is None:
            return keep
        if keep.verb == earlier.verb == "d":
            return Keep("d", earlier.lowest + lowest, earlier.highest + highest)
        if size is None:
            raise Invalid(
                f"`{self.text}` chooses twice among dice whose number is not fixed",
                cure="keep once, as in `4d6kh3`, or only drop, as in `5d6dl1dh1`",
            )
        start, end = earlier.window(size)
        low, high = (start + each for each in keep.window(end - start))
        if high == size:
            return Keep("k", 0, high - low)
        return Keep("d", low, size - high) if low else Keep("k", high, 0)

    def faces(self, found: re.Match[str]) -> Faces | None:
        if found["number"] is None:
            return None
        face = self.number(found["number"]) * (-1 if found["minus"] else 1)
        return {
            "<": Faces(None, face - 1),
            "<=": Faces(None, face),
            ">": Faces(face + 1, None),
            ">=": Faces(face, None),
        }.get(found["comparison"], Faces(face, face))

    def refuse_unclear_explosion(self, word: str, found: re.Match[str]) -> None:
        if found["explode"] == "x" and found["number"] and not found["comparison"]:
            number = found["number"]
            raise self.unclear(
                found, (f"*{number}", "to multiply"), (f"!{number}", f"to explode on {number}")
            )
        if found["explode"].startswith("!") and found["comparison"] in ("<", ">"):
            raise self.unclear(found, *self.strict_or_not(word, found))

    def refuse_unclear_count(
        self, pool: Pool, faces: Faces, found: re.Match[str], leads: bool
    ) -> None:
        if found["comparison"] in ("<", ">"):
            raise self.unclear(found, *self.strict_or_not("cs", found))
        # `2d6>=7` and `5+1d20>=15` can only be asking about the total.
        if not leads or not all(split(faces_of(pool.die), faces)):
            counting = self.instead(found, f"cs{found[0].strip()}")
            raise Invalid(
                f"`{self.text}` compares a total, which dice cannot do",
                cure=f"leave the comparison out, or write {counting} to count dice",
            )

    def strict_or_not(self, word: str, found: re.Match[str]) -> list[tuple[str, str]]:
        sign = found["comparison"]
        face = self.number(found["number"]) * (-1 if found["minus"] else 1)
        verb, way = "count" if word == "cs" else "explode", "more" if sign == ">" else "less"
        return [
            (f"{word}{sign}={edge}", f"to {verb} dice showing {edge} or {way}")
            for edge in (face, face + (1 if sign == ">" else -1))
        ]

    def unclear(self, found: re.Match[str], *choices: tuple[str, str]) -> Invalid:
        ways = ", or ".join(f"{self.instead(found, text)} {meaning}" for text, meaning in choices)
        return Invalid(f"rollers read `{self.text}` in different ways", cure=f"write {ways}")

    def instead(self, found: re.Match[str], text: str) -> str:
        return f"`{self.text[: found.start()]}{text}{self.text[found.end() :]}`"


def possible(pool: Pool) -> Pool:
    """The pool without what can never happen to it, if it ends and has one meaning."""
    name = f"`{notation(pool)}`"
    if pool.least is not None and pool.most is not None and pool.least > pool.most:
        raise Invalid(f"{name} has a `min` above its `max`", cure="swap the two numbers")
    if pool.rerolls and not split(faces_of(pool.die), pool.rerolls)[1]:
        pool = pool._replace(rerolls=None, rerolls_once=False)
    ending, exploding = settled(pool)
    if not ending:
        if exploding:
            raise Invalid(
                f"{name} can never end: every face explodes", cure="leave a face that does not"
            )
        raise Invalid(
            f"{name} can never end: every face is rerolled",
            cure="leave a face that is not, or reroll once with `ro`",
        )
    if pool.success and split(split(ending + exploding, pool.success)[1], pool.failure)[1]:
        raise Invalid(
            f"{name} counts a face as both a success and a failure", cure="keep the two apart"
        )
    if pool.explodes is None or not exploding:
        return pool._replace(explodes=None, explosion="!")
    top = pool.die.highest
    if pool.explodes.low == top:
        pool = pool._replace(explodes=Faces(top, top))
    if clash := _clash(pool):
        raise Invalid(f"{name} cannot both explode this way and {clash}", cure="leave one out")
    return pool


def _clash(pool: Pool) -> str | None:
    """What an exploding pool does besides, where rollers agree on no meaning for the two."""
    assert pool.explodes
    clamps = pool.least is not None or pool.most is not None
    if pool.explosion != "!" and (clamps or pool.success):
        return "take `min`, `max` or `cs`"
    if pool.keep is None:
        return None
    if pool.success:
        return "keep some dice and count them"
    if pool.keep.lowest and pool.keep.highest:
        return "drop from both ends"
    simple = pool.explosion in ("!", "!!") and pool.explodes.has(pool.die.highest)
    return None if simple and pool.die != FUDGE and pool.most != 0 else "keep or drop dice"
