"""WebAssembly's binary format, as far as the sampler needs it.

Code is `bytes`, put together with `+`. Every local, global, parameter and result is an i64. Only a
test, which a branch consumes, is an i32.
"""

from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache

PAGE = 65_536

TRAP, RETURN, DROP, SELECT = b"\x00", b"\x0f", b"\x1a", b"\x1b"
ADD, SUB, MUL, QUOTIENT = b"\x7c", b"\x7d", b"\x7e", b"\x7f"
AND, OR, XOR = b"\x83", b"\x84", b"\x85"
SHIFT_LEFT, SHIFT_SIGNED, SHIFT_RIGHT = b"\x86", b"\x87", b"\x88"
# From numbers to a test.
IS_ZERO, EQ, NE, LT, GT, LE, GE = b"\x50", b"\x51", b"\x52", b"\x53", b"\x55", b"\x57", b"\x59"
# On tests, and between a test and the number 0 or 1.
YES, NO, NOT, BOTH, EITHER = b"\x41\x01", b"\x41\x00", b"\x45", b"\x71", b"\x72"
AS_TEST, AS_NUMBER = b"\xa7", b"\xad"
# What a block leaves behind.
NOTHING, TEST, NUMBER = b"\x40", b"\x7f", b"\x7e"

_AS_ADDRESS = AS_TEST
_END = b"\x0b"


@lru_cache(4096)
def unsigned(number: int) -> bytes:
    """In LEB128."""
    if number < 0x80:
        return bytes([number])
    return bytes([number & 0x7F | 0x80]) + unsigned(number >> 7)


def _signed(number: int) -> bytes:
    if -0x40 <= number < 0x40:
        return bytes([number & 0x7F])
    return bytes([number & 0x7F | 0x80]) + _signed(number >> 7)


@lru_cache(4096)
def const(number: int) -> bytes:
    """A number from 2**63 stands for its 64 bits."""
    return b"\x42" + _signed(number - 2**64 if number >= 2**63 else number)


class Local:
    """The instructions that read a local, set it, and set it while keeping the value."""

    __slots__ = ("get", "set", "tee")

    def __init__(self, index: int) -> None:
        place = unsigned(index)
        self.get, self.set, self.tee = b"\x20" + place, b"\x21" + place, b"\x22" + place

    def add(self, amount: bytes) -> bytes:
        return self.get + amount + ADD + self.set


class Global:
    def __init__(self, index: int) -> None:
        self.get, self.set = b"\x23" + unsigned(index), b"\x24" + unsigned(index)


def load(address: bytes, offset: int = 0) -> bytes:
    return address + _AS_ADDRESS + b"\x29\x03" + unsigned(offset)


def store(address: bytes, offset: int, value: bytes) -> bytes:
    return address + _AS_ADDRESS + value + b"\x37\x03" + unsigned(offset)


def copy(to: bytes, source: bytes, size: bytes) -> bytes:
    return _AS_ADDRESS.join((to, source, size, b"\xfc\x0a\x00\x00"))


def block(body: bytes, leaves: bytes = NOTHING) -> bytes:
    return b"\x02" + leaves + body + _END


def loop(body: bytes) -> bytes:
    """Runs once, unless it branches back."""
    return b"\x03" + NOTHING + body + _END


def when(test: bytes, then: bytes, otherwise: bytes = b"", leaves: bytes = NOTHING) -> bytes:
    return test + b"\x04" + leaves + then + (b"\x05" + otherwise if otherwise else b"") + _END


def branch(depth: int) -> bytes:
    """Leaves the block or `when`, or starts the loop again, that is so many levels out."""
    return b"\x0c" + unsigned(depth)


def branch_if(test: bytes, depth: int) -> bytes:
    return test + b"\x0d" + unsigned(depth)


def repeat(test: bytes, body: bytes) -> bytes:
    """`while`. In the body, depth 0 is the next test and depth 1 is the way out."""
    return block(loop(branch_if(test + NOT, 1) + body + branch(0)))


def trap_if(test: bytes) -> bytes:
    return when(test, TRAP)


class Frame:
    """The locals of one function, its parameters first."""

    def __init__(self, parameters: int) -> None:
        self.parameters = [Local(index) for index in range(parameters)]
        self.size = parameters

    def local(self) -> Local:
        self.size += 1
        return Local(self.size - 1)


class Module:
    """Functions are built once each, and only if they are called."""

    def __init__(self) -> None:
        self._calls: dict[Hashable, bytes] = {}
        self._signatures: dict[tuple[int, int], int] = {}
        self._functions: list[tuple[int, Frame, Callable[[Frame], bytes]]] = []
        self._bodies: list[bytes] = []
        self._globals: dict[str, Global] = {}

    def variable(self, name: str) -> Global:
        return self._globals.setdefault(name, Global(len(self._globals)))

    def call(
        self, key: Hashable, parameters: int, results: int, build: Callable[[Frame], bytes]
    ) -> bytes:
        """The instruction that calls a function. `build` gives its code later, in `drain`."""
        if key not in self._calls:
            self._calls[key] = b"\x10" + unsigned(len(self._functions))
            signature = self._signatures.setdefault((parameters, results), len(self._signatures))
            self._functions.append((signature, Frame(parameters), build))
        return self._calls[key]

    def drain(self) -> int:
        """Builds the functions that have been called so far, and gives the size of them all."""
        while len(self._bodies) < len(self._functions):
            _, frame, build = self._functions[len(self._bodies)]
            code = build(frame)
            spare = unsigned(frame.size - len(frame.parameters)) + NUMBER
            self._bodies.append(_sized(_vector([spare]) + code + _END))
        return sum(map(len, self._bodies))

    def finish(self, run: bytes, size: int) -> bytes:
        """It exports `size` bytes of `memory`, and as `run` the function that this calls."""
        self.drain()
        pages = unsigned(size // PAGE)
        sections = {
            1: (b"\x60" + _sized(NUMBER * a) + _sized(NUMBER * b) for a, b in self._signatures),
            3: (unsigned(signature) for signature, _, _ in self._functions),
            5: [b"\x01" + pages + pages],
            6: (NUMBER + b"\x01" + const(0) + _END for _ in self._globals),
            7: [_sized(b"memory") + b"\x02\x00", _sized(b"run") + b"\x00" + run[1:]],
            10: self._bodies,
        }
        parts = (bytes([id]) + _sized(_vector(items)) for id, items in sections.items())
        return b"\x00asm\x01\x00\x00\x00" + b"".join(parts)


def _sized(data: bytes) -> bytes:
    return unsigned(len(data)) + data


def _vector(items: Iterable[bytes]) -> bytes:
    listed = list(items)
    return unsigned(len(listed)) + b"".join(listed)
