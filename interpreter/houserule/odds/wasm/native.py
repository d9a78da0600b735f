"""Runs a module under wasmtime."""

import ctypes
import os
import sys
from functools import cache

import wasmtime

from houserule.cache import digest, remember
from houserule.odds.wasm import layout


def _is_capped() -> bool:
    """Whether this process has a limit on its address space."""
    if sys.platform == "win32":
        return False
    import resource

    return resource.getrlimit(resource.RLIMIT_AS)[0] != resource.RLIM_INFINITY


@cache
def _engine(is_capped: bool) -> wasmtime.Engine:
    config = wasmtime.Config()
    if is_capped:
        # With 4 GB of addresses for each instance, no load needs checking. Without, each does.
        config.memory_reservation = layout.SIZE
        config.memory_reservation_for_growth = 0
        config.memory_guard_size = 2**20
        config.memory_may_move = False
        # That guards against code that can time itself, which a module with no imports cannot.
        config.cranelift_flag_set("enable_heap_access_spectre_mitigation", "false")
    # Its pool of threads takes addresses too, and does not survive a fork.
    config.parallel_compilation = False
    config.macos_use_mach_ports = False
    return wasmtime.Engine(config)


def _compiled(binary: bytes, is_capped: bool) -> wasmtime.Module:
    engine = _engine(is_capped)
    # Machine code suits only the installation of wasmtime that made it.
    key = "wasm", os.stat(wasmtime.__file__).st_mtime_ns, is_capped, digest(binary)
    code = remember(key, lambda: wasmtime.Module(engine, binary).serialize())
    try:
        return wasmtime.Module.deserialize(engine, code)
    except wasmtime.WasmtimeError:
        # A shared cache had it from another kind of processor.
        return wasmtime.Module(engine, binary)


class NativeInstance:
    def __init__(self, binary: bytes) -> None:
        is_capped = _is_capped()
        self._store = store = wasmtime.Store(_engine(is_capped))
        exports = wasmtime.Instance(store, _compiled(binary, is_capped), []).exports(store)
        run, memory = exports["run"], exports["memory"]
        assert isinstance(run, wasmtime.Func) and isinstance(memory, wasmtime.Memory)
        self._run = run
        whole: ctypes.Array[ctypes.c_ubyte] = memory.get_buffer_ptr(store)
        self._memory = memoryview(whole).cast("B")

    def run(self) -> bool:
        try:
            self._run(self._store)
        except wasmtime.Trap as trap:
            # It is in a cycle with its frames, which would keep every caller's instance in use.
            trap.__traceback__ = None
            return False
        return True

    def read(self, address: int, size: int) -> bytes:
        return bytes(self._memory[address : address + size])

    def write(self, address: int, data: bytes) -> None:
        self._memory[address : address + len(data)] = data
