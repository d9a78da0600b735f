import pytest

import houserule


@pytest.mark.parametrize(
    ("line", "cure"),
    [
        ("heal killer 5", "write `do heal(target: killer, amount: 5)`"),
        (
            "heal killer, who.max_hp  # all of it",
            "write `do heal(target: killer, amount: who.max_hp)`",
        ),
        ("heal killer", "write `do heal(target: …, amount: …)`"),
        ("fight_ends", "write `do fight_ends`"),
    ],
)
def test_a_command_in_place_of_a_statement_is_shown_as_one(line, cure):
    text = f"extends srd-5e\nrule r after dies when killer is not none:\n    {line}\n"
    with pytest.raises(houserule.CheckFailed) as caught:
        houserule.load_text(text)
    [found] = caught.value.diagnostics
    assert found.cure == cure
    if found.fix:
        houserule.load_text(text[: found.span.start] + found.fix + text[found.span.end :])
