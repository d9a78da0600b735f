from houserule.names import suggestion


def test_every_choice_is_listed_with_the_nearest_first():
    known = [*(f"thing_{each}" for each in range(40)), "ancient_red_dragon"]
    offered = suggestion("dragon", known).split("`")[1::2]
    assert (offered[0], sorted(offered)) == ("ancient_red_dragon", sorted(known))


def test_of_very_many_choices_the_rest_can_be_shown(cli):
    cure = suggestion("dragon", [*(f"thing_{each}" for each in range(400)), "ancient_red_dragon"])
    assert cure.startswith("choose from `ancient_red_dragon`")
    assert "or 389 more; `houserule show`" in cure
    assert "young-green-dragon" in cli("show", "srd-encounters").out
