"""Where things are in the module's memory. Addresses and offsets are in bytes.

Every value is one 64-bit word. A number is itself, a flag is 0 or 1, and an enum's value is its
position. All else is an address:

| Value | Its words |
|---|---|
| A list | Its length, then its items |
| A record or an event | The same as a list of its fields |
| An entity | The address that Python knows it by, then its fields |
| A text, dice, a table | As below. Python makes each once, so equal values have one address |

The undo log grows down to address 0 and the arena up to the end, so that either traps when full.
"""

WORD = 8
NONE = -(2**63)
# Stands for a value of the memo that has not been worked out.
MISSING = NONE + 1
# The module hands over a fight with a larger number, so that a thousand can be added unchecked.
LARGEST = 2**53 - 1

_MEGABYTE = 2**20
UNDO_LOG = CONTROL = 8 * _MEGABYTE
# Python's orders: the number of the next fight, and of the first that is not to be played.
FIGHT, END = CONTROL, CONTROL + 8
# Where the next fight's result goes.
NEXT_ROW = CONTROL + 16
# After a trap: the entry of the memo that has no value yet, or 0.
WANTED = CONTROL + 24
MEMO_USED = CONTROL + 32
# The passes that a loop with no `times` may make before Python looks for a stalemate.
PATIENCE = CONTROL + 40
# Where the next fingerprint goes, or 0. Its lowest bit says what it is of.
NEXT_PRINT = CONTROL + 48
STATE_PRINT, BRANCH_PRINT = range(2)
# Lists of the cells that a fingerprint is of: those with plain values, and those with addresses.
PLAIN_CELLS, MADE_CELLS = CONTROL + 56, CONTROL + 64
# Of the scenario that the module is serving: the size of its state, and a list of its tallies.
STATE_SIZE, TALLIES = CONTROL + 72, CONTROL + 80
# It grows by `KINDS` with each scenario, whose entities take the addresses of the last one's.
EPOCH, KINDS = CONTROL + 88, 2**24
# The event that is being sent, as a list: its script, the address of its tally, its arguments.
SENT = CONTROL + 96
SENT_SCRIPT, SENT_TALLY, SENT_ARGUMENTS = 8, 16, 24
# The most steps that one whole fight has taken.
MOST_STEPS = CONTROL + 104
# What a fight changes: tracks, counts and entities. Each fight starts with a copy of `FIRST_STATE`.
STATE = CONTROL + 128
FIRST_STATE = STATE + 8 * _MEGABYTE
CONSTANTS = FIRST_STATE + 8 * _MEGABYTE
BUCKETS = 48 * _MEGABYTE
BUCKET_BITS = 14
MEMO = BUCKETS + (WORD << BUCKET_BITS)
ROWS = MEMO + 8 * _MEGABYTE
# Three arrays for the dice of one pool.
LARGEST_POOL = 2**14
THROWS = ROWS + 4 * _MEGABYTE
ORIGINS = THROWS + WORD * LARGEST_POOL
SHOWN = ORIGINS + WORD * LARGEST_POOL
PRINTS = SHOWN + WORD * LARGEST_POOL
# The versions of the values that `caching` keeps, and then their tables.
CACHES = PRINTS + 4 * _MEGABYTE
# Lists and records that a fight makes. Nothing is freed until the next fight.
ARENA = CACHES + _MEGABYTE
SIZE = 96 * _MEGABYTE

# An entry of the memo: four words of key, then these. `LINK` is the first word of a link's key.
ENTRY_VALUE, ENTRY_STEPS, ENTRY_NEXT, ENTRY_SIZE = 32, 40, 48, 56
LINK = 0
# A key has room for so many operands. More are linked, three at a time, into the first.
OPERANDS = 3

# A text and dice both start with what they add to the weight of a list.
WEIGHT = 0
# So far before a list or a record that Python made are its weight, and the steps of weighing it.
KNOWN_WEIGHT, KNOWN_STEPS = 8, 16
# A text: a number shared by all that are the same name, and the steps that comparing it can take.
TEXT_FOLDED, TEXT_STEPS = 8, 16
# Dice: `term` is 0 if they are just NdM+k.
DICE_COUNT, DICE_SIDES, DICE_FLAT, DICE_TERM, DICE_STEPS = 8, 16, 24, 32, 40
# A table: its rows and dice; a list of totals, rising; and the row that begins at each of those.
TABLE_ROWS, TABLE_DICE, TABLE_STARTS, TABLE_RANGES = 0, 8, 16, 24

# A term of dice starts with its kind. Faces are two words, the lowest and the highest, and which
# dice to keep is three: 1 to drop or 0 to keep, how many of the lowest, and of the highest.
SUM, PRODUCT, DIVISION, GROUP, ROLLED_COUNT, POOL = range(6)
# All but a pool have a list of terms. A sum has a list of their signs, and a number.
TERM_PARTS, SUM_SIGNS, SUM_FLAT, GROUP_KEEP = 8, 16, 24, 16
POOL_NUMBER, POOL_SIDES, POOL_FIRST, POOL_DIGITS = 8, 16, 24, 32
POOL_REROLLS, POOL_ONCE, POOL_EXPLODES, POOL_EXPLOSION = 40, 56, 64, 80
POOL_LEAST, POOL_MOST, POOL_KEEP = 88, 96, 104
POOL_COUNTS, POOL_SUCCESS, POOL_FAILURE = 128, 136, 152
# How the dice of a pool explode. `STEADY` dice are not rolled again for any reason.
STEADY, JOINING, COMPOUNDING, PENETRATING, ONCE = range(5)
