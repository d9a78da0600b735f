"""Reads a log as outputs and reasons. Transcripts, coverage and hosts all start from these."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from typing import Any

from houserule.ir.program import Delay, Duration, Field, Timer, Track
from houserule.runtime import outputs, sites
from houserule.runtime.outputs import Output, Prompt, Reason
from houserule.runtime.privacy import Screen, has_private_terms, public, public_prompt
from houserule.runtime.showing import shown
from houserule.runtime.world import Entity, Log, Table
from houserule.runtime.writing import Writer

Entry = tuple[Any, ...]

_LONGEST_VALUE = 80

# A frozen record's own `__init__` is slow, so the commonest outputs are given their fields, all in
# order, directly.
_new, _fill = object.__new__, vars(Output)["__dict__"].__set__


class Tracer:
    """`secrets` are the fields and tracks that can change without the players seeing it."""

    def __init__(
        self,
        writer: Writer,
        explain: bool,
        secrets: Collection[Field | Track],
        screen: Screen | None,
    ) -> None:
        self._writer, self.explains, self.secrets = writer, explain, secrets
        self._screen = screen
        self._builders: dict[type, Callable[[Entry], Output | Reason | None]] = {
            sites.Began: self._began,
            sites.Changed: self._changed,
            sites.Rolled: _rolled,
            sites.Said: _said,
            sites.Asked: lambda entry: _asked(*entry),
            sites.Moved: self._moved,
            sites.Timed: lambda entry: entry[1],
            sites.Explained: _explained,
            sites.Weighed: lambda entry: _weighed(*entry),
            sites.LookedUp: lambda entry: _row_reason(*entry[1:]),
            sites.Scratch: lambda entry: None,
            sites.Adjusted: lambda entry: None,
            sites.Private: lambda entry: None,
        }

    def read(self, log: Log, start: int = 0, players: bool = False) -> list[Output | Reason]:
        found: list[Output | Reason] = []
        veils, builders = sites.veils_in(log[:start]) if start else 0, self._builders
        explains, veil = self.explains, sites.Veil
        entries = log[start:] if start else log
        if players and self._screen:
            entries = list(_before_the_screen(self._screen, log, start))
        for entry in entries:
            kind = type(entry[0])
            if kind is veil:
                veils += entry[0].change
                continue
            made = self._for_players(entry) if players else builders[kind](entry)
            if made is None or (players and (veils or made.secret)):
                continue
            found.append(replace(made, secret=True) if veils else made)
            if explains and kind is sites.Rolled and len(entry) > 5:
                _, _, _, total, _, table, plus = entry
                row = _row_reason(table, table.place(total + plus))
                found.append(replace(row, secret=found[-1].secret))
        return found

    def hides(self, owner: Any, place: Field | Track) -> bool:
        """Whether players may not know the value of an entity's field, or of a track."""
        return place in self.secrets or bool(self._screen and self._screen.hides(owner, place))

    def _for_players(self, entry: Entry) -> Output | Reason | None:
        site = entry[0]
        if getattr(site, "tells_of_secret", False):
            return None
        if type(site) is sites.Adjusted:
            return None if site.what.internal else self._adjusted(*entry)
        if type(site) is sites.Changed and site.what in self.secrets:
            # Nothing is made public by an `override`, or by a change that no transcript tells of.
            if site.shows_old or site.rule is None or site.what.internal:
                return None
            # Players learn the new value, but not the old one, nor whether the two differ.
            return self._changed((site, entry[1], entry[3], entry[3]), even_if_same=True)
        made = self._builders[type(site)](entry)
        if isinstance(made, outputs.EventOutput | outputs.ThresholdOutput):
            hidden = {*site.hidden_fields, *site.private} if type(site) is sites.Began else set()
            if site is sites.ENTER:
                fields = entry[1].declared.fields.values()
                hidden = {each.name for each in fields if self.hides(entry[1], each)}
            return replace(made, fields={k: v for k, v in made.fields.items() if k not in hidden})
        return made

    def _adjusted(self, site: sites.Adjusted, owner: Any, amount: Any) -> Output | None:
        if not amount:
            return None
        adds = site.adds != (isinstance(amount, int) and amount < 0)
        part = (
            abs(amount) if isinstance(amount, int) else self._writer.value(site.what.type, amount)
        )
        return outputs.ChangeOutput(
            rule=site.rule,
            entity=owner.id if isinstance(owner, Entity) else None,
            field=site.what.name,
            old=None,
            new=None,
            added=part if adds else None,
            taken=None if adds else part,
        )

    def _began(self, entry: Entry) -> Output:
        event, rule = entry[0].event, entry[0].rule
        kind = outputs.ThresholdOutput if event.kind == "threshold" else outputs.EventOutput
        fields = self._writer.event_fields(event.view, entry[2:])
        _fill(made := _new(kind), {
            "rule": rule, "secret": False, "name": event.name, "fields": fields, "depth": entry[1],
        })  # fmt: skip
        return made

    def _changed(self, entry: Entry, even_if_same: bool = False) -> Output | None:
        site, owner, old, new = entry
        what = site.what
        if (old == new and not even_if_same) or type(what) is Timer:
            return None
        if type(old) is not int or type(new) is not int:
            old, new = self._writer.value(what.type, old), self._writer.value(what.type, new)
        elif site.offset:
            old, new = old + site.offset, new + site.offset
        _fill(made := _new(outputs.ChangeOutput), {
            "rule": site.rule, "secret": site.secret,
            "entity": owner.id if isinstance(owner, Entity) else None,
            "field": what.name, "old": old, "new": new, "added": None, "taken": None,
        })  # fmt: skip
        return made

    def _moved(self, entry: Entry) -> Output:
        site, entity, values = entry
        fields = {"id": entity.id} if entity else {}
        if site.name == "enter":
            fields["entity"] = entity.declared.name
            fields |= self._writer.fields(entity.declared, values)
        return outputs.EventOutput(name=site.name, fields=fields)


def _before_the_screen(screen: Screen, log: Log, start: int) -> Iterator[Entry]:
    """The entries without the others' rolls and figures, or the sentences that quote those."""
    for at in range(start, len(log)):
        site, *rest = entry = log[at]
        match site:
            case sites.Changed() | sites.Adjusted() if screen.hides(rest[0], site.what):
                pass
            case sites.Rolled() if type(log[at - 1][0]) is sites.Private:
                pass
            case sites.Rolled() if screen.is_behind(rest[3]):
                if site.node.result.name in screen.tells:
                    _, _, total, *more = rest
                    yield site, total, None, total, *more
            case sites.Timed(Timer(action=Duration(place))) if screen.hides(rest[1], place):
                pass
            case sites.Timed(Timer(action=Delay()) as timer) if timer in screen.hidden:
                pass
            case sites.Said():
                if (text := public(rest[0])) == rest[0] or text:
                    yield site, text
            case sites.Asked():
                # A default that nobody chose is one of the question's terms.
                if not (has_private_terms(rest[0]) and rest[1:] and rest[1].choice is None):
                    yield site, public_prompt(rest[0]), *rest[1:]
            case _:
                yield entry


def _rolled(entry: Entry) -> Output:
    site, rolled, faces, total, by = entry[:5]
    node = site.node
    values = {
        "rule": site.rule, "secret": node.secret, "name": node.result.name, "dice": str(rolled),
        "faces": [faces] if type(faces) is int else None if faces is None else list(faces),
        "total": total, "by": by.id if by else None,
        "form": node.form, "table": None, "plus": 0, "row": None,
    }  # fmt: skip
    if len(entry) > 5:
        table, plus = entry[5:]
        row = table.declared.rows[table.place(total + plus)]
        values.update(form="on", table=table.declared.name, plus=plus, row=row.key)
    _fill(made := _new(outputs.RollOutput), values)
    return made


def _said(entry: Entry) -> Output:
    site, text = entry
    _fill(
        made := _new(outputs.SayOutput),
        {"rule": site.rule, "secret": site.secret, "text": str(text)},
    )
    return made


def _explained(entry: Entry) -> Reason:
    site, *operands = entry
    values = zip(site.operands, operands, strict=True)
    words = ((text, shown(type, each, _LONGEST_VALUE)) for (text, type), each in values)
    reason: Reason = site.reason
    return replace(reason, values=tuple(words))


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
