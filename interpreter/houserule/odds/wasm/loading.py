"""Finds or compiles a stage's module, and keeps its instance for the next question like it."""

import atexit
import sys
import threading
from collections.abc import Hashable
from dataclasses import dataclass

from houserule import cache
from houserule.odds.prepare.staging import Stage
from houserule.odds.wasm import layout
from houserule.odds.wasm.engine import Instance, Unsupported
from houserule.odds.wasm.module import Module

# An instance has its own memory, so few are kept, and none whose constants have piled up.
_MOST_IDLE, _MOST_CONSTANTS = 4, 250_000


@dataclass
class Loaded:
    """`written` is how much of the image's constants the instance has, in bytes."""

    key: Hashable
    module: Module
    instance: Instance
    written: int = 0

    def write_constants(self) -> None:
        fresh = self.module.image.constants.bytes_from(self.written)
        self.instance.write(layout.CONSTANTS + self.written, fresh)
        self.written += len(fresh)


_idle: list[Loaded] = []
# An instance must be freed while its library is still there.
atexit.register(_idle.clear)
# A finaliser may take it again in the thread that holds it.
_lock = threading.RLock()


def borrow(stage: Stage) -> Loaded:
    """Raises `Unsupported` if the stage cannot be compiled, or nothing here can run it."""
    rules = stage.rules
    content = "module", rules.compiled.fingerprint, rules.limits, stage.outline
    key = rules.program, content
    with _lock:
        if found := next((each for each in _idle if each.key == key), None):
            _idle[:] = [each for each in _idle if each is not found]
            return found

    def compile_now() -> Module:
        from houserule.odds.wasm.compiler import compile_stage

        return compile_stage(stage)

    module = cache.remember(content, compile_now, rules.compiled.declared)
    return Loaded(key, module, _instantiate(module.binary))


def give_back(loaded: Loaded) -> None:
    if len(loaded.module.image.constants.words) <= _MOST_CONSTANTS:
        with _lock:
            _idle[:] = [loaded, *_idle][:_MOST_IDLE]


def _instantiate(binary: bytes) -> Instance:
    if sys.platform == "emscripten":
        from houserule.odds.wasm.browser import BrowserInstance

        return BrowserInstance(binary)
    try:
        from houserule.odds.wasm.native import NativeInstance

        return NativeInstance(binary)
    except Exception as error:
        # Its library may be missing, built for another machine, or too old for what is asked of it.
        if isinstance(error, ModuleNotFoundError) and error.name == "wasmtime":
            raise Unsupported("the package `wasmtime` is not installed") from None
        words = " ".join(str(error).split()) or type(error).__name__
        raise Unsupported(f"the package `wasmtime` cannot be used: {words}") from None
