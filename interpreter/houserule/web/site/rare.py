"""Finds the modules that a usual visit never imports, and unpacks them when one is wanted."""

import functools
import lzma
import sys
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path

NAMES, _PACKED, _ARCHIVE = Path("/app/rare.txt"), Path("/rare.xz"), Path("/rare.zip")


class _Finder:
    def __init__(self) -> None:
        self._names = set(NAMES.read_text("utf-8").split())

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if name not in self._names:
            return None
        _unpack()
        return PathFinder.find_spec(name, [str(_ARCHIVE.joinpath(*name.split(".")[:-1]))])


@functools.cache
def _unpack() -> None:
    _ARCHIVE.write_bytes(lzma.decompress(_PACKED.read_bytes()))
    _PACKED.unlink()


def install() -> None:
    sys.meta_path.insert(0, _Finder())
