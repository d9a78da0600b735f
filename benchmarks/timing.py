"""What every benchmark shares: how it times, and how it reports a ratio."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Sequence

# The work, its peer, our measure and the peer's (in seconds, unless the work says), and the target.
Figure = tuple[str, str, float, float, float | None]


def side_by_side(
    *jobs: Callable[[], object], rounds: int = 5, clock: Callable[[], float] | None = None
) -> list[float]:
    """Each job's least processor time. They take turns, so a busy spell falls on all alike."""
    best, clock = [float("inf")] * len(jobs), clock or _spent
    for _ in range(rounds):
        for index, job in enumerate(jobs):
            before = clock()
            job()
            best[index] = min(best[index], clock() - before)
    return best


def python(*arguments: str, cache: str) -> Callable[[], bytes]:
    """A job that runs Python afresh, with that cache folder ("" for none)."""
    environment = {**os.environ, "HOUSERULE_CACHE": cache}
    # An installed package has its bytecode, as the peers do, and so must a checkout.
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    command = [sys.executable, *arguments]
    return lambda: subprocess.run(command, env=environment, check=True, capture_output=True).stdout


IMPORTS = "importing lark, jsonschema and yaml"
imports = python("-c", "import lark, jsonschema, yaml", cache="")


def peak_memory(*words: str, status: int = 0) -> tuple[float, float]:
    """The processor seconds and peak megabytes of one `houserule` command, with no cache."""
    # A child's peak starts at the size of its parent, so a small process stands in between.
    parent = (
        "import resource, subprocess, sys;"
        "status = subprocess.call(sys.argv[1:], stdout=subprocess.DEVNULL);"
        "used = resource.getrusage(resource.RUSAGE_CHILDREN);"
        "print(status, used.ru_utime + used.ru_stime, used.ru_maxrss)"
    )
    printed = python("-c", parent, sys.executable, "-m", "houserule", *words, cache="")()
    ended, seconds, peak = map(float, printed.split())
    same([status, ended], f"the exit status of `houserule {words[0]}`")
    return seconds, peak / (2**20 if sys.platform == "darwin" else 2**10)


def same(results: Sequence[object], work: str) -> None:
    if any(each != results[0] for each in results):
        raise SystemExit(f"{work}: the results differ, so the times mean nothing: {results}")


def report(figures: Iterable[Figure]) -> bool:
    """Print a Markdown table. True if every target is met."""
    print("| Work | Beside | Ours | Theirs | Ratio | At most |\n|---|---|---|---|---|---|")
    met = True
    for work, peer, ours, theirs, target in figures:
        missed = target is not None and ours / theirs > target
        met &= not missed
        aim = "" if target is None else f"{target:.3g}×{' (missed)' * missed}"
        print(f"| {work} | {peer} | {ours:.3g} | {theirs:.3g} | {ours / theirs:.2f}× | {aim} |")
        sys.stdout.flush()
    return met


def _spent() -> float:
    if sys.platform == "win32":
        return time.perf_counter()
    import resource

    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime
