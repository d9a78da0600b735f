"""Ten times the work should take no more than ten times as long, and bystanders nothing."""

import contextlib
import io
import itertools
import json
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

import send
from timing import Figure, peak_memory, side_by_side

import houserule
from houserule.cli.main import main
from houserule.importers.creatures import import_creatures

_SKIRMISH = send.RULES.read_text("utf-8")
# Two timings of the same work differ by up to this much on a shared machine.
_NOISE = 1.25
_fresh = itertools.count()


def figures() -> Iterator[Figure]:
    tenfold: list[tuple[str, Callable[[int], Callable[[], object]], int]] = [
        ("`check` of a variant of {:,} lines", _checking, 200),
        ("Loading a table of {:,} rows", _loading_rows, 1_000),
        ("Sending {:,} events", lambda count: _sending(_SKIRMISH, count), 10_000),
        ("Entering {:,} entities", _entering, 1_000),
        ("Importing {:,} stat blocks", _importing, 100),
        ("Events with {:,} rules on each", lambda count: _sending(_rules(count, "attack")), 20),
    ]
    for work, job, size in tenfold:
        large, ten_small = side_by_side(job(10 * size), _ten_times(job(size)), rounds=3)
        yield work.format(10 * size), f"{size:,}", large, ten_small / 10, 10 * _NOISE
    plain = _sending(_SKIRMISH)
    unrelated = {
        "Events, with 1,000 rules on another event": _sending(_rules(1_000, "rest")),
        "Events, with 5,000 bystanders": _sending(_SKIRMISH, bystanders=5_000),
    }
    for work, crowded in unrelated.items():
        ours, theirs = side_by_side(crowded, plain, rounds=9)
        yield work, "with none", ours, theirs, _NOISE
    large, small = side_by_side(*(_sending(_rolling(rows)) for rows in (10_000, 1_000)), rounds=9)
    yield "Events that roll on a table of 10,000 rows", "1,000", large, small, 10 * _NOISE
    million, tenth = (_stream_memory(count) for count in (1_000_000, 100_000))
    yield "Peak MB, `run` on a stream of 1,000,000 events", "100,000", million, tenth, 1.1


def _ten_times(job: Callable[[], object]) -> Callable[[], object]:
    """The best of several short runs would be one that met no full garbage collection."""
    return lambda: [job() for _ in range(10)]


def _variant(lines: int) -> str:
    parts = [
        f"setting level_{n}: number = {n}\n"
        f"define beyond_{n}(who: fighter) = who.hp > level_{n}\n"
        f"table knocks_{n} on d4:\n    | roll | days: number |\n    | 1-2 | 1 |\n    | 3-4 | 2 |\n"
        f"rule knock_{n} after attack when beyond_{n}(target):\n"
        f"    roll row on knocks_{n}\n"
        f"    add row.days to target.wounds\n"
        f'    say "{{target}} is knocked about."\n'
        for n in range(lines // 10)
    ]
    return f"extends {json.dumps(send.RULES.as_posix())}\n" + "".join(parts)


def _checking(lines: int) -> Callable[[], object]:
    """The whole command but for Python's start, which would flatter the ratio."""

    def check() -> None:
        with tempfile.TemporaryDirectory() as folder, contextlib.redirect_stdout(io.StringIO()):
            path = Path(folder, "variant.house")
            path.write_text(f"# {next(_fresh)}\n{_variant(lines)}", "utf-8")
            if main(["check", str(path)]):
                raise SystemExit("the variant does not check")

    return check


def _rolling(rows: int) -> str:
    table = "".join(f"    | {n + 1} | {n % 7} |\n" for n in range(rows))
    return (
        f"{_SKIRMISH}\ntable luck on d{rows}:\n    | roll | days: number |\n{table}"
        "rule chance after attack:\n    roll row on luck\n    add row.days to target.wounds\n"
    )


def _loading_rows(rows: int) -> Callable[[], object]:
    text = _rolling(rows)
    return lambda: houserule.load_text(f"# {next(_fresh)}\n{text}")


def _rules(count: int, event: str) -> str:
    rules = (f"rule r{n} after {event}:\n    add 1 to target.wounds\n" for n in range(count))
    return f"{_SKIRMISH}\nevent rest:\n    target: fighter\n{''.join(rules)}"


def _enter(game: houserule.Game, count: int) -> None:
    for number in range(count):
        game.send(send.cast()[0] | {"id": f"bystander {number}"})


def _entering(count: int) -> Callable[[], object]:
    rules = houserule.load_text(_SKIRMISH)
    return lambda: _enter(rules.start(1), count)


def _sending(text: str, count: int = 5_000, bystanders: int = 0) -> Callable[[], object]:
    game = send.new_game(houserule.load_text(text))
    _enter(game, bystanders)
    return send.sending(game, send.events(send.attacks(count)))


def _stream_memory(count: int) -> float:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "stream.jsonl")
        with path.open("w", encoding="utf-8") as file:
            attacks = itertools.islice(itertools.cycle(send.events(send.attacks(1_000))), count)
            file.writelines(
                f"{json.dumps(event)}\n" for event in itertools.chain(send.cast(), attacks)
            )
        return peak_memory("run", str(send.RULES), str(path), "--seed", "1", "--format", "jsonl")[1]


def _importing(count: int) -> Callable[[], object]:
    block = (
        "Reed Cat\nSmall beast, unaligned\nAC 12\nHP 11 (2d6 + 4)\nActions\n"
        "Multiattack. The cat makes two Claw attacks.\n"
        "Claw. Melee Attack Roll: +4, reach 5 ft. Hit: 5 (1d6 + 2) Slashing damage.\n\n"
    )
    return lambda: import_creatures(block * count, target="srd-encounters").to_yaml()
