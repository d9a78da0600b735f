"""What the sampler needs of whatever runs WebAssembly."""

from typing import Protocol


class Unsupported(Exception):
    """Why a question cannot be sampled in WebAssembly, as a clause."""


class Instance(Protocol):
    """A module that imports nothing, and exports `run` and a `memory` that never grows."""

    def run(self) -> bool:
        """False if it trapped. It can be run again all the same."""

    def read(self, address: int, size: int) -> bytes: ...

    def write(self, address: int, data: bytes) -> None: ...
