"""The arguments that several commands share."""

import argparse
import glob
import os
from collections.abc import Iterable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from houserule.game.ruleset import Ruleset
    from houserule.linker.linker import Linked

RULES_HELP = "a bundled ruleset's name, a folder or a .house file"


def add_rules(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("rules", metavar="RULES", help=RULES_HELP)
    add_addons(parser)
    add_settings(parser)


def add_addons(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--with",
        dest="addons",
        metavar="RULES",
        action="append",
        default=[],
        help="an add-on, in force beside the rules; may be given several times",
    )


def add_settings(parser: argparse.ArgumentParser, what: str = "a setting") -> None:
    parser.add_argument(
        "--set",
        dest="settings",
        metavar="NAME=VALUE",
        type=_setting,
        action="append",
        default=[],
        help=f"change {what}; may be given several times",
    )


def add_seed(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed rolls the same dice")


def expanded(names: Iterable[object]) -> list[str]:
    """With the files that each `*` or `?` stands for, since Windows leaves that to the program."""
    found: list[str] = []
    for name in map(str, names):
        pattern = "" if os.path.lexists(name) else name.replace("[", "[[]")
        found += sorted(glob.glob(pattern)) or [name]
    return found


def load_rules(arguments: argparse.Namespace) -> "Ruleset":
    from houserule.loader import load

    return load(arguments.rules, dict(arguments.settings), addons=arguments.addons)


def link_rules(arguments: argparse.Namespace) -> "tuple[Linked, Ruleset]":
    """For a command that needs the declarations too, which the cache does not keep."""
    from houserule.game.ruleset import Ruleset
    from houserule.limits import DEFAULT_LIMITS
    from houserule.linker.files import Files
    from houserule.loader.building import build, read_rules

    files = Files(DEFAULT_LIMITS)
    linked = read_rules(files, files.find(arguments.rules), files.find_all(arguments.addons))
    return linked, Ruleset(build(linked, DEFAULT_LIMITS), dict(arguments.settings))


def positive(text: str) -> int:
    digits = text.replace(",", "").replace("_", "")
    if not digits.isdecimal() or len(digits) > 15 or not int(digits):
        raise argparse.ArgumentTypeError(f"`{text}` is not a whole number from 1")
    return int(digits)


def _setting(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not equals or not name.strip():
        raise argparse.ArgumentTypeError(f"`{text}` needs a name and a value: NAME=VALUE")
    return name.strip(), value.strip()
