"""What code that has not been checked yet may change, judged by the names that it writes to.

An `is not none` must be forgotten before a loop or a nested event that could undo it, and so
before the types there are known. `.hp` stands for that field of any entity.
"""

from houserule.checker.context import Context
from houserule.diagnostics import Span
from houserule.ir import code
from houserule.ir.effects import Cause
from houserule.ir.program import Field, Track
from houserule.linker.linked import as_written
from houserule.syntax import nodes

# "event" or "prompt", and its name.
Started = tuple[str, str]
_ANY_FIELD = "."


class Writes:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._direct: dict[Started, tuple[set[str], set[Started]]] = {}
        self._whole: dict[Started, set[str]] = {}
        # For each list that rules listen to, the events that changing it can start.
        self._heard = {
            f".{as_written(kind.places[0].name)}": [kind.starts, kind.ends]
            for kind in context.program.kinds.values()
            if kind.places and kind.places[0].heard
        }
        for name, events in self._heard.items():
            for event in filter(None, events):
                self._add(("event", as_written(event.name)), ())[0].add(name)
        for entry in context.linked.entries.values():
            name = as_written(entry.node.name.text)
            match node := entry.node:
                case nodes.Rule() | nodes.Blow():
                    self._add(("event", node.event.text), node.body)
                case nodes.Threshold():
                    self._add(("event", node.event.text), ())[1].add(("event", name))
                case nodes.Prompt():
                    for part in node.answer, *(option.node for option in entry.parts.values()):
                        self._add(("prompt", name), part.body if part else ())

    def by_starting(self, started: Started, span: Span) -> set[str]:
        """The tracks and entity fields that an event or a prompt may change, at any depth."""
        started = started[0], as_written(started[1])
        if started not in self._whole:
            names: set[str] = set()
            seen, waiting = {started}, [started]
            while waiting:
                written, onward = self._direct.get(waiting.pop(), (set(), set()))
                self._context.spend(1 + (len(written) + len(onward)) // 16, span)
                names |= written
                waiting += onward - seen
                seen |= onward
            self._whole[started] = names
        return self._whole[started]

    def by_running(self, block: nodes.Block, span: Span) -> tuple[set[str], set[str]]:
        """What a block writes itself, and what the events and prompts that it starts may."""
        own, started = self._scan(block)
        return own, set().union(*(self.by_starting(each, span) for each in started))

    def _scan(self, block: nodes.Block) -> tuple[set[str], set[Started]]:
        written, started = _scan(block)
        heard = (event for name in written for event in self._heard.get(name, ()) if event)
        return written, started | {("event", as_written(each.name)) for each in heard}

    def _add(self, owner: Started, block: nodes.Block) -> tuple[set[str], set[Started]]:
        written, started = found = self._direct.setdefault(owner, (set(), set()))
        more_written, more_started = self._scan(block)
        written |= more_written
        started |= more_started
        for statement in nodes.statements(block):
            # The event that it waits for undoes the change, or runs what was put off.
            for moment in (*getattr(statement, "until", ()), *getattr(statement, "at", ())):
                awaited = self._direct.setdefault(("event", moment.event.text), (set(), set()))
                undone, put_off = self._scan((statement,))
                awaited[0].update(undone)
                awaited[1].update(put_off)
        return found


def among(cause: Cause, names: set[str], variables: bool) -> bool:
    """Whether `cause` is written under one of the names. Other events cannot reach `variables`."""
    if isinstance(cause, Field):
        return f".{as_written(cause.name)}" in names or _ANY_FIELD in names
    reachable = isinstance(cause, Track) or (variables and isinstance(cause, code.Variable))
    return reachable and as_written(cause.name) in names


def _scan(block: nodes.Block) -> tuple[set[str], set[Started]]:
    written: set[str] = set()
    started: set[Started] = set()
    for statement in nodes.statements(block):
        match statement:
            case nodes.Do(event):
                started.add(("event", event.text))
            case nodes.Skip(moments):
                started.update(("event", each.event.text) for each in moments)
            case nodes.Ask(prompt):
                started.add(("prompt", prompt.text))
            case nodes.Change(place=place):
                while isinstance(place, nodes.ItemOf):
                    place = place.owner
                match place:
                    case nodes.Name(text) | nodes.FieldOf(nodes.This(), nodes.Name(text)):
                        written.add(text)
                    case nodes.FieldOf(name=name):
                        written.add(f".{name.text}")
                    case nodes.EntryOf():
                        written.add(_ANY_FIELD)
    return written, started
