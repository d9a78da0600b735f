"""The table in a terminal: a line editor with completion, and everyone's state beneath it."""

import shutil
import textwrap
from collections.abc import Iterable

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.filters import Condition
from prompt_toolkit.history import InMemoryHistory
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.styles import Style
from rich.console import Console
from rich.padding import Padding
from rich.text import Text

from houserule.columns import one_line
from houserule.repl.completion import complete
from houserule.repl.dialogue import Dialogue
from houserule.repl.state import glance
from houserule.session.session import Session
from houserule.transcript.transcript import Line

_STYLES = {
    "title": "bold underline",
    "heading": "bold",
    "roll": "blue",
    "change": "magenta",
    "prompt": "yellow",
    "answer": "cyan",
    "refused": "red",
    "why": "dim",
}
_LOOK = Style.from_dict({"bottom-toolbar": "noreverse", "hint": "ansibrightblack", "ask": "bold"})


class Keyboard:
    def __init__(self, dialogue: Dialogue) -> None:
        self._dialogue = dialogue
        self._console = Console(highlight=False)
        self._history = _Commands(dialogue.session)
        # Lines that were pasted together, and have not been taken yet.
        self._pasted: list[str] = []
        self._session: PromptSession[str] = PromptSession(
            history=self._history,
            completer=_Completer(dialogue.session),
            complete_while_typing=Condition(lambda: dialogue.session.prompt is None),
            key_bindings=_keys(),
            style=_LOOK,
            reserve_space_for_menu=5,
            erase_when_done=True,
        )

    def show(self, line: Line) -> None:
        """As `Text`, so that nothing in it is read as markup. A long line keeps its indent."""
        indent = len(line.text) - len(line.text.lstrip(" "))
        text = Text(line.text[indent:], _STYLES.get(line.style, ""))
        self._console.print(Padding(text, (0, 0, 0, indent), expand=False))

    def read(self) -> str | None:
        """The next line, or None at Ctrl-D. Ctrl-C starts the line again."""
        while not self._pasted:
            try:
                typed = self._session.prompt(
                    [("class:ask", self._dialogue.question())],
                    placeholder=[("class:hint", _hint(self._dialogue.session))],
                    bottom_toolbar=self._toolbar(),
                )
            except KeyboardInterrupt:
                continue
            except EOFError:
                return None
            self._pasted = typed.splitlines() or [""]
        line = self._pasted.pop(0)
        # A reply comes back in the transcript, so only a command is left on the screen.
        if line.strip() and self._dialogue.session.prompt is None:
            self.show(Line(f"> {one_line(line)}", "why"))
        return line

    def _toolbar(self) -> str:
        """It takes at most a third of the screen: long lines are wrapped only if that fits."""
        lines, size = glance(self._dialogue.session), shutil.get_terminal_size()
        room, columns = max(2, size.lines // 3), max(20, size.columns - 1)
        wrapped = [
            part
            for each in lines
            for part in textwrap.wrap(each, columns, subsequent_indent="    ")
        ]
        if len(lines) > room:
            lines[room - 1 :] = [f"… and {len(lines) - room + 1} more: type `state`"]
        cut = [each if len(each) <= columns else each[: columns - 1] + "…" for each in lines]
        return "\n".join(["─" * columns, *(wrapped if len(wrapped) <= room else cut)])


class _Commands(InMemoryHistory):
    """The up arrow brings back commands, and not the dice that were typed in between."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session

    def append_string(self, string: str) -> None:
        if self._session.prompt is None:
            super().append_string(string)


class _Completer(Completer):
    def __init__(self, session: Session) -> None:
        self._session = session

    def get_completions(self, document: Document, event: CompleteEvent) -> Iterable[Completion]:
        line = document.text_before_cursor
        for each in complete(self._session.game, line):
            yield Completion(each.text, each.start - len(line), display_meta=one_line(each.hint))


def _hint(session: Session) -> str:
    prompt = session.prompt
    if prompt is None:
        return ""
    if prompt.kind == "roll":
        return "Enter rolls it"
    return "your choice, then a description if you like" if prompt.options else ""


def _keys() -> KeyBindings:
    keys = KeyBindings()

    @keys.add("tab")
    def complete_or_cycle(event: KeyPressEvent) -> None:
        """The only completion is taken with a space after it, so that typing can go straight on."""
        buffer = event.current_buffer
        state = buffer.complete_state
        if state and state.complete_index is not None:
            buffer.complete_next()
            return
        assert buffer.completer is not None
        found = list(buffer.completer.get_completions(buffer.document, CompleteEvent()))
        if len(found) == 1:
            buffer.apply_completion(found[0])
            buffer.insert_text("" if found[0].text.endswith("=") else " ")
        elif state:
            buffer.complete_next()
        else:
            buffer.start_completion(select_first=True)

    return keys
