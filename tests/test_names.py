import pytest

import houserule
from houserule.names import misspelt, suggestion


@pytest.mark.parametrize(
    ("name", "known", "is_slip"),
    [
        ("sheild", "shield", True),
        ("firebolt", "fire bolt", True),
        ("Wall of Fier", "wall of fire", True),
        ("twinned", "twinned spell", True),
        ("wall of force", "wall of fire", False),
        ("ensnaring strike", "searing smite", False),
        ("mass suggestion", "suggestion", False),
        ("great weapon master", "great weapon fighting", False),
        ("save_bonus", "ac_bonus", False),
    ],
)
def test_shared_words_do_not_make_a_slip(name, known, is_slip):
    assert misspelt(name, [known]) == (known if is_slip else None)


def test_every_choice_is_listed_with_the_nearest_first():
    known = [*(f"thing_{each}" for each in range(40)), "ancient_red_dragon"]
    offered = suggestion("dragon", known).split("`")[1::2]
    assert (offered[0], sorted(offered)) == ("ancient_red_dragon", sorted(known))


def test_of_very_many_choices_the_rest_can_be_shown(cli):
    cure = suggestion("dragon", [*(f"thing_{each}" for each in range(400)), "ancient_red_dragon"])
    assert cure.startswith("choose from `ancient_red_dragon`")
    assert "or 389 more; `houserule show`" in cure
    assert "young-green-dragon" in cli("show", "srd-encounters").out


def test_a_field_of_a_bundled_variant_names_that_variant():
    game = houserule.load("srd-5e").start(seed=0)
    with pytest.raises(houserule.Invalid) as caught:
        game.send({"event": "enter", "id": "ann", "from": "fighter", "stance": "merciful"})
    assert "`--with giving-quarter`" in caught.value.cure
