"""`houserule dice`: rolls an expression, or shows the chance of each total."""

import argparse
import hashlib
import itertools
import os
import re
import sys
from fractions import Fraction
from typing import Any

from houserule import dice
from houserule.cli import options
from houserule.cli.terminal import print_json, print_table, report_seed, room
from houserule.columns import bar, columns, percent
from houserule.errors import Invalid

# An endless tail is listed until the rest of it is rarer than this.
_RAREST_LISTED = Fraction(1, 10_000)
_LONGEST_MEAN = 30


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("expression", metavar="EXPR", nargs="+", help="dice, such as 2d20kh1 + 5")
    parser.add_argument("--odds", action="store_true", help="show the chance of each total")
    parser.add_argument("--fractions", action="store_true", help="show the odds as fractions")
    parser.add_argument("--format", choices=("text", "json"), default="text")
    options.add_seed(parser)
    # argparse takes `-1` for a value but `-1d4` for a flag, and has no public way to say otherwise.
    parser._negative_number_matcher = re.compile(r"-(?:[0-9(]|[dD][0-9%fF])")


def run(arguments: argparse.Namespace) -> int:
    expression = dice.parse(" ".join(arguments.expression))
    if not (arguments.odds or arguments.fractions):
        _roll(expression, arguments.seed, arguments.format)
        return 0
    found = dice.distribution(expression)
    try:
        mean = dice.mean(expression)
    except Invalid:
        mean = None
    # Exact fractions can be longer than Python will print unless asked.
    allowed = sys.get_int_max_str_digits()
    sys.set_int_max_str_digits(0)
    try:
        if arguments.format == "json":
            print_json(_odds_json(expression, found, mean))
        else:
            print(_summary(expression, found, mean), end="\n\n")
            _print_odds(expression, found, arguments.fractions)
    finally:
        sys.set_int_max_str_digits(allowed)
    return 0


def _roll(expression: dice.Dice, given: int | None, form: str) -> None:
    seed = int.from_bytes(os.urandom(4)) if given is None else given
    throws = itertools.count()

    def face(sides: int) -> int:
        digest = hashlib.blake2b(f"{seed} {next(throws)}".encode(), digest_size=16).digest()
        return int.from_bytes(digest) % sides + 1

    rolled = dice.roll(expression, face)
    if form == "json":
        print_json({"dice": str(expression), **rolled._asdict(), "seed": seed})
    else:
        text = ", ".join(map(str, rolled.faces))
        if rolled.kept != rolled.faces:
            text += f", keeping {', '.join(map(str, rolled.kept)) or 'none'}"
        plain = rolled.faces in ((), (rolled.total,))
        print(f"{expression} → {'' if plain else f'{text} = '}{rolled.total}")
    if given is None:
        report_seed(seed)


def _odds_json(
    expression: dice.Dice, found: dice.Distribution[int], mean: Fraction | None
) -> dict[str, Any]:
    weights, whole = found
    return {
        "min": expression.lowest,
        "max": expression.highest,
        "mean": None if mean is None else _written(mean),
        "odds": {str(total): _written(Fraction(ways, whole)) for total, ways in weights.items()},
        "left_out": _written(_left_out(found)),
    }


def _summary(expression: dice.Dice, found: dice.Distribution[int], mean: Fraction | None) -> str:
    low, high = expression.lowest, expression.highest
    if low is None:
        reach = "any total" if high is None else f"{high} or less"
    else:
        reach = f"{low} or more" if high is None else f"{low} to {high}"
    if mean is None:
        pips = sum(total * ways for total, ways in found.weights.items())
        average = f"about {pips / sum(found.weights.values()):.4g}"
    else:
        decimal = f"{float(mean):.4f}".rstrip("0").removesuffix(".")
        if Fraction(decimal) == mean:
            average = decimal
        else:
            average = f"{decimal} ({mean})" if len(str(mean)) <= _LONGEST_MEAN else decimal
    return f"{expression}: {reach}, mean {average}"


def _print_odds(expression: dice.Dice, found: dice.Distribution[int], exact: bool) -> None:
    weights, whole = found

    def shown(ways: int) -> str:
        return str(Fraction(ways, whole)) if exact else percent(ways / whole)

    left_out = _left_out(found)
    # The rolls left out are the highest, unless the dice have no lowest total.
    above = sum(weights.values()) if expression.lowest is None else whole
    rows = []
    for total, ways in weights.items():
        if left_out and expression.highest is None and above < _RAREST_LISTED * whole:
            rows.append(((f"{total}+", shown(above), shown(above)), above / whole))
            break
        rows.append(((str(total), shown(ways), shown(above)), ways / whole))
        above -= ways
    head = "total", "chance", "at least"
    figures = sum(max(map(len, each)) + 2 for each in zip(head, *(r for r, _ in rows), strict=True))
    longest = max(10, min(40, room() - figures - 1)) if sys.stdout.isatty() else 40
    most = max(chance for _, chance in rows) or 1
    body = [(*cells, bar(chance / most * longest)) for cells, chance in rows]
    print_table(columns([(*head, ""), *body], right=range(len(head))))
    if left_out:
        print(f"\nThe longest runs of explosions, {float(left_out):.2g} of rolls, are left out.")


def _left_out(found: dice.Distribution[int]) -> Fraction:
    return 1 - Fraction(sum(found.weights.values()), found.denominator)


def _written(value: Fraction) -> str:
    return f"{value.numerator}/{value.denominator}"
