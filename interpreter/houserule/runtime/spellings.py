"""Records that are given as one text, such as `+1 greatsword`."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from houserule.ir.program import Field, Spelling
from houserule.ir.types import NUMBER, Record

_GAP = r"[\s_-]*"
_LONGEST = 200


def parts_of(spelling: Spelling, text: str) -> dict[Field, str] | None:
    """The words for each field, if the text is spelt that way."""
    found = len(text) <= _LONGEST and _pattern(spelling).fullmatch(text.strip())
    fields = (each for each in spelling.parts if isinstance(each, Field))
    return dict(zip(fields, found.groups(), strict=True)) if found else None


def spelt(record: Record, value: Any, row: Any, written: Callable[[Field], Any]) -> str | None:
    """A value in the first spelling that says all of it. `row` is the row of its name, if any."""
    for spelling in record.spellings:
        said = {each for each in spelling.parts if isinstance(each, Field)}
        fixed: dict[Field, Any] = dict(spelling.fixed)
        rest = (each for each in record.fields.values() if each not in said)
        if all(
            (each in fixed or row)
            and value[each.index] == (fixed[each] if each in fixed else row[each.index])
            for each in rest
        ):
            words = [each if isinstance(each, str) else written(each) for each in spelling.parts]
            if all(
                isinstance(each, str) or (isinstance(each, int) and each >= 0) for each in words
            ):
                return "".join(map(str, words))
    return None


@lru_cache(maxsize=64)
def _pattern(spelling: Spelling) -> re.Pattern[str]:
    pieces = (
        _GAP.join(map(re.escape, re.split(r"[\s_-]+", part))).replace("'", "['’]?")
        if isinstance(part, str)
        else "([0-9]+)" if part.type == NUMBER
        else "(.+?)"
        for part in spelling.parts
    )  # fmt: skip
    return re.compile("".join(pieces), re.IGNORECASE)
