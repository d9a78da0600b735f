"""Numbers, flags and none as people type them in a cell, a scenario or a flag."""

import re

NUMBER_PATTERN = r"\s*[-+−–]?[0-9]{1,100}\s*"
FLAGS = {"yes": True, "true": True, "on": True, "no": False, "false": False, "off": False}
NONE_WORDS = ("none", "null")

_NUMBER = re.compile(NUMBER_PATTERN)


def read_number(text: str) -> int | None:
    if not _NUMBER.fullmatch(text):
        return None
    return int(text.strip().replace("−", "-").replace("–", "-"))


def read_flag(text: str) -> bool | None:
    return FLAGS.get(text.strip().lower())
