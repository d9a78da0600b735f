"""Runs a module on the WebAssembly of the browser, or of Node, that Pyodide itself runs on."""

from js import Uint8Array, WebAssembly  # type: ignore[import-not-found]
from pyodide.ffi import JsException, to_js  # type: ignore[import-not-found]

from houserule.odds.wasm.engine import Unsupported


class BrowserInstance:
    def __init__(self, binary: bytes) -> None:
        try:
            exports = WebAssembly.Instance.new(WebAssembly.Module.new(to_js(binary))).exports
        except JsException as error:
            raise Unsupported(f"the browser says: {error}") from None
        self._run = exports.run
        self._memory = Uint8Array.new(exports.memory.buffer)

    def run(self) -> bool:
        try:
            self._run()
        except JsException:
            return False
        return True

    def read(self, address: int, size: int) -> bytes:
        return bytes(self._memory.subarray(address, address + size).to_bytes())

    def write(self, address: int, data: bytes) -> None:
        self._memory.subarray(address, address + len(data)).assign(data)
