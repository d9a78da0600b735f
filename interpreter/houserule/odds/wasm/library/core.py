"""Arithmetic, lists, tables, the undo log, the memo and fingerprints."""

from houserule.odds.wasm import layout as at
from houserule.odds.wasm.library.machine import g, limits, memory, quotient, trap


def spend(steps: int) -> None:
    g.steps -= steps
    if g.steps < 0:
        trap()


def in_range(number: int) -> int:
    if (number > limits.number) | (number < -limits.number):
        trap()
    return number


def multiply(a: int, b: int) -> int:
    product = a * b
    if ((a + 0x40000000) | (b + 0x40000000)) >> 31 and a and quotient(product, a) != b:
        trap()
    return in_range(product)


def divide(a: int, b: int) -> int:
    """Rounds down."""
    result = quotient(a, b)
    return result - (result * b != a and (a ^ b) < 0)


def remainder(a: int, b: int) -> int:
    return a - divide(a, b) * b


def push(value: int) -> None:
    memory[g.top] = value
    g.top += 8


def push_items(items: int) -> None:
    end = items + 8 * memory[items]
    top = g.top
    while items < end:
        items += 8
        memory[top] = memory[items]
        top += 8
    g.top = top


def close(made: int) -> int:
    """Makes a list of all that was pushed after the word at `made`."""
    memory[made] = (g.top - made - 8) >> 3
    return made


def copied(items: int) -> int:
    made = g.top
    push(memory[items])
    push_items(items)
    return made


def join(one: int, other: int) -> int:
    size = memory[one] + memory[other]
    if size > limits.list:
        trap()
    g.steps -= size >> 4
    if not memory[other]:
        return one
    if not memory[one]:
        return other
    made = g.top
    push(size)
    push_items(one)
    push_items(other)
    return made


def item(items: int, position: int) -> int:
    if position < 1 or position > memory[items]:
        trap()
    return memory[items + 8 * position]


def with_item(items: int, position: int, value: int) -> int:
    item(items, position)
    g.steps -= memory[items] >> 4
    made = copied(items)
    memory[made + 8 * position] = value
    return made


def without_item(items: int, position: int) -> int:
    """A position of 0 leaves the list as it is."""
    if not position:
        return items
    made = copied(items)
    while position < memory[items]:
        memory[made + 8 * position] = memory[items + 8 * position + 8]
        position += 1
    g.top -= 8
    return close(made)


def take(items: int, number: int) -> int:
    g.steps -= memory[items] >> 4
    if number >= memory[items]:
        return items
    made = g.top
    push(0)
    for place in range(number):
        push(memory[items + 8 * place + 8])
    return close(made)


def places(items: int) -> int:
    """A new list with the offset of each item."""
    made = g.top
    push(memory[items])
    for place in range(8, 8 + 8 * memory[items], 8):
        push(place)
    return made


def ranked(order: int, keys: int) -> int:
    """Sorts those offsets where they are, by insertion."""
    spend(memory[order] + (memory[order] * memory[order] >> 6))
    for each in range(order + 16, order + 8 + 8 * memory[order], 8):
        place = memory[each]
        gap = each
        while gap > order + 8 and memory[keys + memory[gap - 8]] > memory[keys + place]:
            memory[gap] = memory[gap - 8]
            gap -= 8
        memory[gap] = place
    return order


def arranged(items: int, order: int) -> int:
    """Replaces each offset with its item."""
    for each in range(order + 8, order + 8 + 8 * memory[order], 8):
        memory[each] = memory[items + memory[each]]
    return order


def total(items: int) -> int:
    found = 0
    for each in range(items + 8, items + 8 + 8 * memory[items], 8):
        found = in_range(found + memory[each])
    return found


def extreme(items: int, sign: int) -> int:
    """The greatest number, or with a sign of -1 the least."""
    best = sign * item(items, 1)
    for each in range(items + 8, items + 8 + 8 * memory[items], 8):
        if sign * memory[each] > best:
            best = sign * memory[each]
    return sign * best


def find(items: int, offset: int, name: int) -> int:
    """The first record or entity whose name, which is at that offset, is the same; or none."""
    g.steps -= (memory[items] >> 1) + memory[name + at.TEXT_STEPS]
    for each in range(items + 8, items + 8 + 8 * memory[items], 8):
        other = memory[memory[each] + offset]
        g.steps -= memory[other + at.TEXT_STEPS]
        if memory[other + at.TEXT_FOLDED] == memory[name + at.TEXT_FOLDED]:
            return memory[each]
    return at.NONE


def same_name(one: int, other: int) -> int:
    is_same = one == other
    if one != at.NONE and other != at.NONE:
        g.steps -= memory[one + at.TEXT_STEPS] + memory[other + at.TEXT_STEPS]
        is_same = memory[one + at.TEXT_FOLDED] == memory[other + at.TEXT_FOLDED]
    return is_same


def numbered_row(table: int, rolled: int) -> int:
    starts = memory[table + at.TABLE_STARTS]
    low = 1
    high = memory[starts]
    while low < high:
        middle = (low + high + 1) >> 1
        if memory[starts + 8 * middle] <= rolled:
            low = middle
        else:
            high = middle - 1
    return item(memory[table + at.TABLE_RANGES], low)


def write(address: int, value: int) -> None:
    log = g.log - 16
    g.log = log
    memory[log] = address
    memory[log + 8] = memory[address]
    memory[address] = value


def roll_back(mark: int) -> None:
    """Undoes the writes that were logged since the log stood at `mark`."""
    while g.log < mark:
        memory[memory[g.log]] = memory[g.log + 8]
        g.log += 16


def entry(kind: int, a: int, b: int, c: int) -> int:
    """The memo's entry for this key, which is added if it is new."""
    mixed = (kind + (a << 8) + (b << 20) + (c << 32)) * 0x9E3779B97F4A7C15
    bucket = at.BUCKETS + 8 * (mixed >> (64 - at.BUCKET_BITS))
    found = memory[bucket]
    while found:
        different = (memory[found] ^ kind) | (memory[found + 8] ^ a) | (memory[found + 16] ^ b)
        if not different | (memory[found + 24] ^ c):
            return found
        found = memory[found + at.ENTRY_NEXT]
    found = at.MEMO + memory[at.MEMO_USED]
    if found + at.ENTRY_SIZE > at.ROWS:
        trap()
    memory[at.MEMO_USED] += at.ENTRY_SIZE
    memory[found] = kind
    memory[found + 8] = a
    memory[found + 16] = b
    memory[found + 24] = c
    memory[found + at.ENTRY_VALUE] = at.MISSING
    memory[found + at.ENTRY_NEXT] = memory[bucket]
    memory[bucket] = found
    return found


def recall(found: int) -> int:
    """The value of an entry. If it has none, Python gives it one and starts the fight again."""
    if memory[found + at.ENTRY_VALUE] == at.MISSING:
        memory[at.WANTED] = found
        trap()
    g.steps -= memory[found + at.ENTRY_STEPS]
    return memory[found + at.ENTRY_VALUE]


def scramble(cell: int, value: int) -> int:
    mixed = (value + cell * 0x9E3779B97F4A7C15) * 0xBF58476D1CE4E5B9
    return (mixed ^ mixed >> 32) * 0x94D049BB133111EB


def fingerprint(plain: int, made: int) -> int:
    """A sum over two lists of cells. For a value that a fight makes, its first word stands."""
    found = 0
    for each in range(plain + 8, plain + 8 + 8 * memory[plain], 8):
        found += scramble(memory[each], memory[memory[each]])
    for each in range(made + 8, made + 8 + 8 * memory[made], 8):
        value = memory[memory[each]]
        found += scramble(memory[each], value if value == at.NONE else memory[value])
    return found


def record(value: int, point: int, kind: int) -> None:
    end = memory[at.NEXT_PRINT]
    if end < at.CACHES:
        memory[end] = scramble(point, value) >> 1 << 1 | kind
        memory[at.NEXT_PRINT] = end + 8
