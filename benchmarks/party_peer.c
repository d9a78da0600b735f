/* The fight of four against five in party.py, written by hand. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { HEROES = 4, ALL = 9 };

static const struct { int hp, ac, bonus, die, flat; } CAST[ALL] = {
    {12, 16, 5, 8, 3}, {10, 16, 4, 6, 2}, {12, 14, 5, 8, 3}, {8, 12, 5, 8, 0}, {11, 12, 3, 6, 1},
    {11, 12, 3, 6, 1}, {7, 15, 4, 6, 2},  {7, 15, 4, 6, 2},  {7, 15, 4, 6, 2},
};
static uint64_t luck = 1;

static int roll(int sides) {
    luck = luck * 6364136223846793005u + 1442695040888963407u;
    return (int)((luck >> 32) * sides >> 32) + 1;
}

static int first_foe(const int *hp, int who) {
    for (int foe = who < HEROES ? HEROES : 0; foe < (who < HEROES ? ALL : HEROES); foe++)
        if (hp[foe] > 0) return foe;
    return -1;
}

static int heroes_win(void) {
    int hp[ALL], dying[ALL] = {0}, passed[ALL] = {0}, failed[ALL] = {0};
    for (int who = 0; who < ALL; who++) hp[who] = CAST[who].hp;
    for (int who = 0;; who = (who + 1) % ALL) {
        if (dying[who]) {
            int face = roll(20);
            passed[who] += face >= 10;
            failed[who] += (face < 10) + (face == 1);
            if (face == 20) hp[who] = 1;
            dying[who] = face < 20 && passed[who] < 3 && failed[who] < 3;
        }
        if (hp[who] <= 0) continue;
        int foe = first_foe(hp, who), face = roll(20), die = CAST[who].die;
        if (face + CAST[who].bonus < CAST[foe].ac) continue;
        hp[foe] -= roll(die) + CAST[who].flat + (face == 20 ? roll(die) : 0);
        if (hp[foe] > 0) continue;
        if (first_foe(hp, who) < 0) return who < HEROES;
        dying[foe] = foe < HEROES && -hp[foe] < CAST[foe].hp;
        passed[foe] = failed[foe] = 0;
    }
}

int main(int count, char **words) {
    long fights = count > 1 ? atol(words[1]) : 1, wins = 0;
    for (long fight = 0; fight < fights; fight++) wins += heroes_win();
    printf("%f\n", (double)wins / fights);
}
