import pytest

from houserule.errors import Unreadable
from houserule.session.journal import Journal, read_journal
from houserule.session.session import Session


@pytest.mark.parametrize(
    "spoil",
    [
        lambda line: line["moves"][0]["outputs"][2].pop("faces"),
        lambda line: line["moves"][0]["outputs"].clear(),
        lambda line: line["moves"][0]["event"].pop("event"),
        lambda line: line["moves"][0]["lines"].append(["say", None]),
        lambda line: line["moves"][0]["event"].update(rolls="force"),
        lambda line: line["moves"].clear(),
        lambda line: line["patch"].clear(),
    ],
)
def test_a_line_with_a_right_check_but_a_wrong_shape_is_damage(duel, seated, tmp_path, spoil):
    with seated(duel, tmp_path / "sound.jsonl", dice="roll") as session:
        session.send({"event": "lunge", "attacker": "ann", "target": "bob"})
    lines = [entry.data for entry in read_journal(tmp_path / "sound.jsonl").entries]
    spoil(lines[-1])
    journal = Journal(tmp_path / "odd.jsonl")
    for line in lines:
        journal.append(line)
    journal.close()
    with pytest.raises(Unreadable, match="the journal is damaged") as caught:
        Session(duel, journal.path)
    assert caught.value.diagnostics[0].span.line == 5
