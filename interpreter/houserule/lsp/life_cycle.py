"""The protocol's rules on when a message may come. Every request gets an answer."""

from typing import Any

from lsprotocol import types as lsp
from pygls.exceptions import JsonRpcException
from pygls.protocol import LanguageServerProtocol


class LifeCycle(LanguageServerProtocol):
    def structure_message(self, data: dict[str, Any]) -> Any:
        """None for a message that has been turned down."""
        if "jsonrpc" not in data or "method" not in data:
            return super().structure_message(data)
        if (error := self._untimely(data["method"])) is None:
            try:
                return super().structure_message(data)
            except JsonRpcException:
                error = lsp.ResponseError(lsp.ErrorCodes.InvalidParams, "the params do not fit")
        if "id" in data:
            self._send_response(data["id"], error=error)
        return None

    def handle_message(self, message: Any) -> None:
        if message is not None:
            super().handle_message(message)

    def _untimely(self, method: str) -> lsp.ResponseError | None:
        if method == lsp.EXIT:
            return None
        if self._shutdown:
            return lsp.ResponseError(lsp.ErrorCodes.InvalidRequest, "the server has shut down")
        if self._workspace is None and method != lsp.INITIALIZE:
            return lsp.ResponseError(lsp.ErrorCodes.ServerNotInitialized, "send `initialize` first")
        if self._workspace is not None and method == lsp.INITIALIZE:
            return lsp.ResponseError(lsp.ErrorCodes.InvalidRequest, "`initialize` comes only once")
        return None
