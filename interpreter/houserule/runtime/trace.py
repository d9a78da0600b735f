"""Reads a log as outputs and reasons. Transcripts, coverage and hosts all start from these."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from houserule.ir.program import Timer
from houserule.runtime import outputs, sites
from houserule.runtime.outputs import Output, Prompt, Reason
from houserule.runtime.showing import shown
from houserule.runtime.world import Entity, Log, Table
from houserule.runtime.writing import Writer

_LONGEST_VALUE = 80


class Step:
    """What one `send` or `answer` led to."""

    # A game fills these in itself, since a step is made for every event.
    __slots__ = ("_log", "_read", "_start", "_tracer", "prompt", "unused")
    _tracer: "Tracer"
    _log: Log
    # How much of the log earlier steps of the same event have given; -1 once it has been read.
    _start: int
    _read: list[Output | Reason]
    # The question that the game now waits on, if any.
    prompt: Prompt | None
    # Once the event has ended: the path of each scripted roll and answer that nothing used.
    unused: tuple[tuple[Any, ...], ...]

    @property
    def trace(self) -> list[Output | Reason]:
        """The outputs, with the reasons for them in a game that was started with `explain`."""
        if self._start >= 0:
            self._read, self._start = list(self._tracer.read(self._log, self._start)), -1
        return self._read

    @property
    def outputs(self) -> list[Output]:
        return [each for each in self.trace if isinstance(each, Output)]

    @property
    def players_outputs(self) -> list[Output]:
        """The outputs that are not secret."""
        return [each for each in self.outputs if not each.secret]

    def __repr__(self) -> str:
        return f"Step(outputs={self.outputs!r}, prompt={self.prompt!r})"


class Tracer:
    def __init__(self, writer: Writer, explain: bool) -> None:
        self._writer, self.explains = writer, explain

    def read(self, log: Log, start: int = 0) -> Iterator[Output | Reason]:
        veils = 0
        for index, (site, *rest) in enumerate(log):
            if type(site) is sites.Veil:
                veils += site.change
            elif index >= start:
                for each in self._entry(site, rest):
                    yield replace(each, secret=True) if veils else each

    def _entry(self, site: Any, rest: list[Any]) -> Iterator[Output | Reason]:
        writer = self._writer
        match site:
            case sites.Changed(_, what, rule, secret):
                owner, old, new = rest
                if old != new and not isinstance(what, Timer):
                    yield outputs.ChangeOutput(
                        entity=owner.id if isinstance(owner, Entity) else None,
                        field=what.name,
                        old=writer.value(what.type, old),
                        new=writer.value(what.type, new),
                        rule=rule,
                        secret=secret,
                    )
            case sites.Timed():
                yield rest[0]
            case sites.Rolled():
                yield from self._roll(site, *rest)
            case sites.Began(event, rule):
                kind = outputs.ThresholdOutput if event.kind == "threshold" else outputs.EventOutput
                fields = writer.event_fields(event.view, rest[1:])
                yield kind(name=event.name, fields=fields, depth=rest[0], rule=rule)
            case sites.Said(rule, secret):
                yield outputs.SayOutput(text=rest[0], rule=rule, secret=secret)
            case sites.Asked():
                yield _asked(site, *rest)
            case sites.Moved(name):
                entity, values = rest
                fields = {"id": entity.id} if entity else {}
                if site is sites.ENTER:
                    fields["entity"] = entity.declared.name
                    fields |= writer.fields(entity.declared, values)
                yield outputs.EventOutput(name=name, fields=fields)
            case sites.Explained(reason, operands):
                values = zip(operands, rest, strict=True)
                words = ((text, shown(type, each, _LONGEST_VALUE)) for (text, type), each in values)
                yield replace(reason, values=tuple(words))
            case sites.Weighed():
                yield _weighed(site, *rest)
            case sites.LookedUp():
                yield _row_reason(*rest)

    def _roll(
        self,
        site: sites.Rolled,
        rolled: Any,
        faces: int | tuple[int, ...] | None,
        total: int,
        by: Entity | None,
        table: Table | None = None,
        plus: int = 0,
    ) -> Iterator[Output | Reason]:
        place = table.place(total + plus) if table else 0
        yield outputs.RollOutput(
            name=site.node.result.name,
            dice=str(rolled),
            faces=None if faces is None else [faces] if isinstance(faces, int) else list(faces),
            total=total,
            by=by.id if by else None,
            form="on" if table else site.node.form,
            table=table.declared.name if table else None,
            plus=plus,
            row=table.declared.rows[place].key if table else None,
            rule=site.rule,
            secret=site.node.secret,
        )
        if table and self.explains:
            yield replace(_row_reason(table, place), secret=site.node.secret)


def _asked(site: sites.Asked, prompt: Prompt, reply: Any = None) -> Output:
    if reply is None:
        return outputs.PromptOutput(
            name=prompt.name,
            to=prompt.to,
            text=prompt.text,
            options=prompt.options,
            rule=site.rule,
            secret=site.secret,
        )
    return outputs.AnswerOutput(
        name=prompt.name,
        choice=prompt.default if reply.choice is None else reply.choice,
        by=prompt.to,
        note=reply.note,
        default=reply.choice is None,
        rule=site.rule,
        secret=site.secret,
    )


def _row_reason(table: Table, place: int) -> Reason:
    return Reason("row", table.declared.name, table.declared.rows[place].span)


def _weighed(site: sites.Weighed, before: int, after: int, level: int, *outcome: bool) -> Reason:
    crossed, kept, due, *others = outcome
    threshold = site.threshold
    reason = Reason("threshold", threshold.name, threshold.span, reached=due)
    if due:
        return reason
    if not crossed:
        value, limit = threshold.value.span, threshold.level.span
        values = [(value.text, f"{before} → {after}" if before != after else str(after))]
        values += [(limit.text, str(level))] * (limit.text != str(level))
        return replace(reason, failed=value._replace(end=limit.end), values=tuple(values))
    if not kept and threshold.when:
        return replace(reason, failed=threshold.when.span)
    ahead = [other.name for other, there in zip(threshold.unless, others, strict=True) if there]
    cause = ("unless", ahead[0]) if ahead else ("raised", "already")
    return replace(reason, failed=threshold.span, values=(cause,))
