"""Four heroes against five monsters under `srd-5e`, by hand: prints how often the heroes win."""

import sys
from random import random, seed

# Hit points, armour class, bonus to hit, the sides of the damage die, and what is added to it.
HEROES = (12, 16, 5, 8, 3), (10, 16, 4, 6, 2), (12, 14, 5, 8, 3), (8, 12, 5, 8, 0)
MONSTERS = ((11, 12, 3, 6, 1),) * 2 + ((7, 15, 4, 6, 2),) * 3
CAST = HEROES + MONSTERS


def heroes_win() -> bool:
    hp = [each[0] for each in CAST]
    sides = [list(range(4, 9)), list(range(4))]
    # The death saves that each of the dying has passed and failed.
    dying: dict[int, list[int]] = {}
    while True:
        for who, (_, _, bonus, die, flat) in enumerate(CAST):
            if who in dying:
                face, saves = int(random() * 20) + 1, dying[who]
                saves[face < 10] += 1 + (face == 1)
                if face == 20:
                    hp[who], sides[1] = 1, sorted([*sides[1], who])
                if face == 20 or max(saves) >= 3:
                    del dying[who]
            if hp[who] <= 0:
                continue
            foes = sides[who >= 4]
            foe, face = foes[0], int(random() * 20) + 1
            if face + bonus >= CAST[foe][1]:
                hp[foe] -= int(random() * die) + 1 + flat
                if face == 20:
                    hp[foe] -= int(random() * die) + 1
                if hp[foe] <= 0:
                    del foes[0]
                    if not foes:
                        return who < 4
                    if foe < 4 and -hp[foe] < CAST[foe][0]:
                        dying[foe] = [0, 0]


if __name__ == "__main__":
    seed(1)
    fights = int(sys.argv[1])
    print(sum(heroes_win() for _ in range(fights)) / fights)
