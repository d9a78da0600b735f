from typing import get_args

import pytest

import houserule
from houserule.ir.operations import OPERATIONS, Operation

LARGEST = 2**53 - 1


def said(*lines):
    body = "".join(f"    {line}\n" for line in lines)
    text = (
        f"track n: number = {LARGEST}\ndefine same(x: number) = x\nevent go\nrule r on go:\n{body}"
    )
    return houserule.load_text(text).start(0).send({"event": "go"}).outputs[-1].text


def test_every_operation_has_its_row():
    assert set(OPERATIONS) == set(get_args(Operation))


@pytest.mark.parametrize(
    "claim",
    [
        "n + n + 1 > n + n",
        "(n + n) / 2 is n",
        "divide_up(n + n, 2) is n",
        "-(n + n) < 0",
        "abs(0 - n - n) > n",
        "max(n + n, 1) > min(n + 1, n + 2, n + 3)",
        "(n + n if n > 0 else 0) > n",
        "sum([n, n]) > n",
        "(n + n) * 0 is 0",
    ],
)
def test_a_number_on_the_way_is_exact_at_any_size(claim):
    assert said(f'say "{{{claim}}}"') == "yes"


@pytest.mark.parametrize(
    "line",
    [
        "let x = n + n",
        "let x = max(n + 1, 0)",
        "let x = -(n + 1)",
        "let x = (n + n + n) / 2",
        "let x = n + 1 if n > 0 else 0",
        "let x = sum([n, 1])",
        "let x = count([n + 1])",
        "let x = same(n + 1) > 0",
        "let x = n * 2 > 0",
        'let x = "{n + 1}"',
    ],
)
def test_a_product_and_a_number_that_is_kept_shown_or_passed_on_are_limited(line):
    with pytest.raises(houserule.Refused, match="too large"):
        said(line, 'say "{x}"')
