"""What the best plans add to the usual tactics, in twenty close fights."""

_CLASSIC = "fighter", "wizard", "cleric", "rogue"
_WILD = "barbarian", "bard", "druid", "paladin"
_SWIFT = "monk", "sorcerer", "ranger", "cleric"
_SWORN = "paladin", "warlock", "rogue", "druid"
FIGHTS: list[tuple[tuple[str, ...], int, dict[str, int]]] = [
    (_CLASSIC, 1, {"orc": 5}),
    (_WILD, 1, {"wolf": 7}),
    (_SWIFT, 2, {"bugbear": 2, "goblin": 8}),
    (_SWORN, 3, {"ghoul": 10}),
    (_CLASSIC, 3, {"bandit-captain": 1, "bandit": 12}),
    (_WILD, 4, {"manticore": 3, "harpy": 3}),
    (_CLASSIC, 5, {"young-green-dragon": 1, "goblin": 4}),
    (_SWIFT, 5, {"troll": 4}),
    (_SWORN, 6, {"mage": 1, "veteran": 3}),
    (_CLASSIC, 7, {"hill-giant": 7}),
    (_WILD, 8, {"young-red-dragon": 1, "hell-hound": 3}),
    (_SWIFT, 9, {"hydra": 1, "chimera": 4}),
    (_CLASSIC, 10, {"fire-giant": 5}),
    (_SWORN, 11, {"bone-devil": 1, "barbed-devil": 6}),
    (_WILD, 12, {"air-elemental": 12}),
    (_CLASSIC, 14, {"adult-red-dragon": 1}),
    (_SWIFT, 15, {"stone-golem": 8}),
    (_SWORN, 17, {"lich": 1, "vampire-spawn": 8}),
    (_WILD, 18, {"balor": 2, "marilith": 2}),
    (_CLASSIC, 20, {"ancient-red-dragon": 1}),
]
