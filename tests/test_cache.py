import os

import pytest

from houserule import cache

GAME = {
    "ruleset.yaml": "name: ring\nrules: [ring.house]\n",
    "ring.house": """
        entity boxer:
            wind: number = 8
            share: number = 1
        setting unused: number = 1
        event punch:
            target: boxer
        table blows on d2 from "blows.csv"
        rule land on punch:
            roll blow on blows
            say blow.text
            subtract 2 / target.share from target.wind
    """,
    "blows.csv": "roll,text\n1,A jab.\n2,A hook.\n",
    "presets/boxers.yaml": "ghost: {share: 0}\n",
    "tests/bout.yaml": """
        cast: {bo: {}, al: {from: ghost}}
        events:
          - {event: punch, target: bo, expect: bo.wind is 1}
          - {event: punch, target: al}
    """,
}


@pytest.mark.parametrize(
    ("command", "shown"),
    [
        ("check {}", "{}/ring.house:4"),
        ("show {}", "ring.house"),
        ("test {}", "{}/tests/bout.yaml:3"),
        ("run {0} {0}/tests/bout.yaml --seed 1 --why", "{}/ring.house:11"),
        ("odds {0} {0}/tests/bout.yaml --of bo.wind", "{}/ring.house:11"),
    ],
)
def test_a_command_says_the_same_from_a_cache_that_a_copy_filled_and_from_none(
    cli, write, tmp_path, monkeypatch, command, shown
):
    write({f"{copy}/{name}": text for copy in ("one", "two") for name, text in GAME.items()})
    monkeypatch.chdir(tmp_path)
    cli(*command.format("one").split())
    warm = cli(*command.format("two").split())
    monkeypatch.setenv("HOUSERULE_CACHE", "")
    assert warm == cli(*command.format("two").split())
    assert shown.format("two") in (warm.out + warm.err).replace(os.sep, "/")


def test_a_full_cache_drops_what_has_gone_unused_for_longest(tmp_path, monkeypatch):
    monkeypatch.setenv("HOUSERULE_CACHE", str(folder := tmp_path / "cache"))
    monkeypatch.setattr(cache, "_MOST_ENTRIES", 4)
    for key in range(4):
        cache.remember(key, lambda: "first")
        for entry in folder.iterdir():
            os.utime(entry, (0, entry.stat().st_mtime - 100))
    cache.remember(0, lambda: "second")
    cache.remember(4, lambda: "first")
    found = [cache.remember(key, lambda: "second", keep=False) for key in range(5)]
    assert found == ["first", "second", "second", "first", "first"]
