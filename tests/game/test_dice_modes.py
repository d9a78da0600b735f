import pytest

import houserule

RULES = 'event toss\nrule flip on toss:\n    roll coin = d100\n    say "{coin}"\n'


def test_a_game_can_change_between_asked_and_rolled_dice_and_rolls_the_same():
    game = houserule.load_text(RULES).start(seed=3)
    rolled = game.send({"event": "toss"}).outputs[-1].text
    game.undo()
    game.dice = "ask"
    assert game.send({"event": "toss"}).prompt.kind == "roll"
    with pytest.raises(houserule.Invalid, match="while a prompt waits"):
        game.dice = "roll"
    assert game.answer().outputs[-1].text == rolled
