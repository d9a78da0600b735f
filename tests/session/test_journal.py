import errno
import json
import os

import pytest

from houserule.errors import Unreadable
from houserule.session.journal import Journal, read_journal

ENTRIES = [{"n": 1}, {"n": 2, "text": "Zoë \u2028 \ud800 \n"}, {"n": 3}]


@pytest.fixture
def path(tmp_path):
    journal = Journal(tmp_path / "game.jsonl")
    for entry in ENTRIES:
        journal.append(entry)
    journal.close()
    return journal.path


def held(path):
    return [entry.data for entry in read_journal(path).entries]


def append(path, entry):
    journal = Journal(path)
    journal.append(entry)
    journal.close()


def test_a_journal_cut_at_any_byte_keeps_its_whole_lines_and_goes_on(path):
    whole = path.read_bytes()
    for length in range(len(whole) + 1):
        path.write_bytes(whole[:length])
        kept = max(0, whole[: length + 1].count(b"\n") - 1)
        append(path, {"n": "next"})
        assert held(path) == [*ENTRIES[:kept], {"n": "next"}], length


@pytest.mark.parametrize(
    "resave",
    [
        lambda data: data.replace(b"\n", b"\r\n"),
        lambda data: b"\xef\xbb\xbf" + data,
        lambda data: data.rstrip(),
        lambda data: b"\n".join(
            json.dumps(json.loads(line), sort_keys=True).encode() for line in data.splitlines()
        ),
        lambda data: data.replace(b"\n", b"\n\n"),
    ],
)
def test_a_journal_that_an_editor_has_saved_reads_the_same(path, resave):
    path.write_bytes(resave(path.read_bytes()))
    append(path, {"n": 4})
    assert held(path) == [*ENTRIES, {"n": 4}]


@pytest.mark.parametrize(
    ("spoil", "line", "cause"),
    [
        (lambda lines: [lines[0], *lines[2:]], 2, "one before it is missing"),
        (lambda lines: [*lines[:2], lines[3], lines[2]], 3, "altered"),
        (lambda lines: [*lines, lines[-1]], 5, "altered"),
        (lambda lines: [*lines[:3], lines[3].replace(b'"n":3', b'"n":4')], 4, "altered"),
        (lambda lines: [*lines[:2], b"\xff\x00junk\n", lines[3]], 3, "not a JSON object"),
        (lambda lines: [*lines, b"[" * 100_000 + b"\n"], 5, "not a JSON object"),
        (lambda lines: [lines[0].replace(b":2", b":3"), *lines[1:]], 1, "newer houserule"),
        (lambda lines: [lines[0].replace(b":2", b':"2"'), *lines[1:]], 1, "no version"),
        (lambda lines: lines[1:], 1, "not a journal"),
        (lambda lines: [b"my only copy of the campaign"], 1, "not a journal"),
    ],
)
def test_other_damage_is_refused_with_its_line_and_never_overwritten(path, spoil, line, cause):
    spoilt = b"".join(spoil(path.read_bytes().splitlines(keepends=True)))
    path.write_bytes(spoilt)
    with pytest.raises(Unreadable, match=cause) as raised:
        Journal(path)
    assert raised.value.diagnostics[0].span.line == line
    assert path.read_bytes() == spoilt


def test_a_second_writer_is_refused_until_the_first_has_gone_but_a_reader_is_not(path):
    first = Journal(path)
    with pytest.raises(Unreadable, match="in use by another game"):
        Journal(path)
    assert held(path) == ENTRIES
    first.close()
    append(path, {"n": 4})
    assert len(held(path)) == 4


def test_a_line_is_whole_in_the_file_when_it_is_synced(path, monkeypatch):
    synced = []
    monkeypatch.setattr(os, "fsync", lambda _: synced.append(held(path)[-1]))
    append(path, {"n": 4})
    assert synced == [{"n": 4}]


def test_a_line_that_could_not_be_synced_does_not_count(path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    journal = Journal(path)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        with pytest.raises(Unreadable, match="No space left"):
            journal.append({"n": "lost"})
    journal.append({"n": 4})
    journal.close()
    assert held(path) == [*ENTRIES, {"n": 4}]


def test_a_folder_or_a_missing_folder_is_named(tmp_path):
    with pytest.raises(Unreadable, match="is a folder"):
        Journal(tmp_path)
    with pytest.raises(Unreadable, match="there is no folder"):
        Journal(tmp_path / "nowhere" / "game.jsonl")
