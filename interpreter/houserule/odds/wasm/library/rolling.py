"""`dice.rolling` and `sample.streams` once more, die for die.

A `stream` is the address of a roll's generator. The dice that count are pushed on the arena.
"""

from houserule.odds import streams
from houserule.odds.wasm import layout as at
from houserule.odds.wasm.library.core import close, divide, in_range, multiply, push, spend
from houserule.odds.wasm.library.machine import g, limits, memory, trap


def start_stream(origin: int, fight: int) -> int:
    mixed = origin + fight * streams.FIGHT_STRIDE
    mixed = (mixed ^ mixed >> 30) * streams.FIRST_MIXER
    mixed = (mixed ^ mixed >> 27) * streams.SECOND_MIXER
    return mixed ^ mixed >> 31


def face(stream: int, sides: int) -> int:
    state = memory[stream] * streams.MULTIPLIER + 1
    memory[stream] = state
    # The top half of a product of 128 bits. A die has fewer than 2**32 sides.
    return (((state >> 32) * sides + ((state & 0xFFFFFFFF) * sides >> 32)) >> 32) + 1


def roll_total(stream: int, dice: int) -> int:
    if memory[dice + at.DICE_TERM]:
        top = g.top
        spend(memory[dice + at.DICE_STEPS])
        total = term_total(stream, memory[dice + at.DICE_TERM])
        g.top = top
        return in_range(total)
    total = memory[dice + at.DICE_FLAT]
    g.steps -= memory[dice + at.DICE_COUNT]
    for _ in range(memory[dice + at.DICE_COUNT]):
        total += face(stream, memory[dice + at.DICE_SIDES])
    return total


def roll_each(stream: int, dice: int) -> int:
    spend(memory[dice + at.DICE_STEPS])
    made = g.top
    push(0)
    if memory[dice + at.DICE_TERM]:
        in_range(term_total(stream, memory[dice + at.DICE_TERM]))
    else:
        for _ in range(memory[dice + at.DICE_COUNT]):
            push(face(stream, memory[dice + at.DICE_SIDES]))
    return close(made)


def term_total(stream: int, term: int) -> int:
    kind = memory[term]
    if kind == at.POOL:
        return pool_total(stream, term, memory[term + at.POOL_NUMBER])
    parts = memory[term + at.TERM_PARTS]
    start = g.top
    if kind == at.SUM:
        total = memory[term + at.SUM_FLAT]
        for place in range(8, 8 + 8 * memory[parts], 8):
            sign = memory[memory[term + at.SUM_SIGNS] + place]
            total = in_range(total + sign * term_total(stream, memory[parts + place]))
        return total
    if kind == at.GROUP:
        for place in range(8, 8 + 8 * memory[parts], 8):
            top = g.top
            total = term_total(stream, memory[parts + place])
            g.top = top
            push(total)
        keep(term + at.GROUP_KEEP, start)
        return pushed_total(start)
    left = term_total(stream, memory[parts + 8])
    if kind == at.ROLLED_COUNT:
        g.top = start
        return pool_total(stream, memory[parts + 16], left)
    right = term_total(stream, memory[parts + 16])
    return multiply(left, right) if kind == at.PRODUCT else divide(left, right)


def pushed_total(start: int) -> int:
    total = 0
    for each in range(start, g.top, 8):
        total = in_range(total + memory[each])
    return total


def pool_total(stream: int, pool: int, count: int) -> int:
    start = g.top
    if memory[pool + at.POOL_EXPLOSION] == at.STEADY:
        for _ in range(count):
            push(draw(stream, pool))
    else:
        with_extra_dice(stream, pool, count)
    for each in range(start, g.top, 8):
        if memory[each] < memory[pool + at.POOL_LEAST]:
            memory[each] = memory[pool + at.POOL_LEAST]
        elif memory[each] > memory[pool + at.POOL_MOST]:
            memory[each] = memory[pool + at.POOL_MOST]
    keep(pool + at.POOL_KEEP, start)
    if not memory[pool + at.POOL_COUNTS]:
        return pushed_total(start)
    total = 0
    for each in range(start, g.top, 8):
        total += has(pool + at.POOL_SUCCESS, memory[each])
        total -= has(pool + at.POOL_FAILURE, memory[each])
    return total


def has(faces: int, shown: int) -> int:
    return shown >= memory[faces] and shown <= memory[faces + 8]


def draw(stream: int, pool: int) -> int:
    sides = memory[pool + at.POOL_SIDES]
    shown = face(stream, sides) + memory[pool + at.POOL_FIRST] - 1
    for _ in range(1, memory[pool + at.POOL_DIGITS]):
        shown = shown * 10 + face(stream, sides)
    return shown


def keep(rule: int, start: int) -> None:
    """Of the values pushed from `start`, leaves those that the rule keeps, in their order."""
    count = (g.top - start) >> 3
    low = memory[rule + 8]
    high = count - memory[rule + 16]
    if not memory[rule]:
        low = high if memory[rule + 16] else 0
        high = count if memory[rule + 16] else memory[rule + 8]
    if low <= 0 and high >= count:
        return
    spend(count * count >> 4)
    end = g.top
    for each in range(start, end, 8):
        rank = 0
        for other in range(start, end, 8):
            rank += memory[other] < memory[each] + (other < each)
        if rank >= low and rank < high:
            push(memory[each])
    for each in range(end, g.top, 8):
        memory[start + each - end] = memory[each]
    g.top += start - end


def with_extra_dice(stream: int, pool: int, count: int) -> None:
    """A wave is the dice in the air: which of the first dice each came from, and what it shows."""
    if count > at.LARGEST_POOL:
        trap()
    start = g.top
    wave = 8 * count
    for place in range(0, wave, 8):
        memory[at.THROWS + place] = 0
        memory[at.ORIGINS + place] = place
    settle(stream, pool, wave)
    for place in range(0, wave, 8):
        push(memory[at.SHOWN + place])
    explosion = memory[pool + at.POOL_EXPLOSION]
    while wave:
        wave = exploding(pool, wave)
        settle(stream, pool, wave)
        for place in range(0, wave, 8):
            if explosion == at.COMPOUNDING:
                memory[start + memory[at.ORIGINS + place]] += memory[at.SHOWN + place]
            else:
                push(memory[at.SHOWN + place] - (explosion == at.PENETRATING))
        if explosion == at.ONCE:
            return


def exploding(pool: int, wave: int) -> int:
    """Makes the next wave of the dice that explode, and gives its size in bytes."""
    size = 0
    for place in range(0, wave, 8):
        if has(pool + at.POOL_EXPLODES, memory[at.SHOWN + place]):
            memory[at.ORIGINS + size] = memory[at.ORIGINS + place]
            size += 8
    return size


def settle(stream: int, pool: int, wave: int) -> None:
    for place in range(0, wave, 8):
        throw(stream, pool, place)
    is_unsettled = 1
    while is_unsettled:
        is_unsettled = 0
        for place in range(0, wave, 8):
            if has(pool + at.POOL_REROLLS, memory[at.SHOWN + place]):
                throw(stream, pool, place)
                is_unsettled = not memory[pool + at.POOL_ONCE]


def throw(stream: int, pool: int, place: int) -> None:
    throws = at.THROWS + memory[at.ORIGINS + place]
    if memory[throws] > limits.rerolls:
        trap()
    memory[throws] += 1
    spend(1)
    memory[at.SHOWN + place] = draw(stream, pool)
