"""The JavaScript package, packed by npm and installed in an empty project."""

import json
import shutil
import subprocess
from fractions import Fraction
from pathlib import Path

import pytest

import houserule

BOT = Path(__file__).parents[2] / "docs" / "hosts" / "bot.mjs"
REST = """
import { load } from "houserule";
const caught = async (act) => { try { await act(); } catch (error) { return error.data; } };
const files = {
  "toss.house": "entity coin:\\n    luck: number\\nevent toss:\\n    it: coin\\n" +
    "rule r on toss:\\n" +
    "    roll side = d4\\n    add side to it.luck\\nevent spin\\nrule s on spin:\\n" +
    "    repeat 9999 times:\\n        say \\"Round.\\"\\n",
  "coins.yaml": "penny: {luck: 3}",
  "slip.house": "event go\\nrule r on go:\\n    say nothing\\n",
};
const rules = await load("toss.house", { files, presets: ["coins.yaml"], limits: { steps: 500 } });
const game = rules.start({ seed: 7 });
game.send({ event: "enter", id: "p", from: "penny" });
const scenario = { cast: { p: { luck: 0 } }, events: [{ event: "toss", it: "p" }] };
console.log(JSON.stringify({
  presets: rules.presets,
  lines: game.send({ event: "toss", it: "p", rolls: { side: 2 } }).lines,
  limit: await caught(() => game.send({ event: "spin" })),
  exact: rules.chances(scenario, { of: "p.luck > 1", fractions: true }),
  sampled: rules.chances(scenario, { of: "p.luck > 1", sample: 2000, seed: 1 }),
  mistake: await caught(() => load("slip.house", { files })),
  option: await caught(() => load("srd-5e", { limits: { stepz: 1 } })),
}));
"""


def run(folder, program, *words, typed=""):
    command = [shutil.which(program), *words]
    done = subprocess.run(command, cwd=folder, input=typed, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def project(site, tmp_path_factory):
    folder = tmp_path_factory.mktemp("project")
    (folder / "package.json").write_text('{"private": true}')
    packed = run(folder, "npm", "pack", "--offline", str(site)).split()[-1]
    run(folder, "npm", "install", "--offline", "--no-audit", "--no-fund", f"./{packed}")
    return folder


def test_it_has_its_typings_and_not_the_page(project):
    installed = project / "node_modules" / "houserule"
    types = json.loads((installed / "package.json").read_text())["exports"]["."]["types"]
    assert ((installed / types).is_file(), (installed / "page").exists()) == (True, False)


def test_a_bot_plays_on_after_a_restart_and_python_opens_its_journal(project):
    shutil.copy(BOT, project)

    def say(*lines):
        return run(project, "node", "bot.mjs", "oh-injury", "game.jsonl", typed="\n".join(lines))

    first = say("gm enter jenny cleric", "gm enter rat stirge", "jenny attack rat", "jenny 18")
    assert ("\n  22: a hit.\n" in first, "AC" in first) == (True, False)
    second = say("rat 6", "jenny 6")
    assert "to rat: that is for jenny to answer" in second
    assert "to jenny: You can kill rat!" in second
    with houserule.Table("oh-injury", journal=project / "game.jsonl") as table:
        assert "  rat is dead." in table.command("kill", "jenny")


def test_it_has_lines_limits_presets_odds_and_mistakes_with_their_places(project):
    found = json.loads(run(project, "node", "--input-type=module", "--eval", REST))
    assert (found["presets"], found["lines"][-1]) == (["penny"], "  p is up to 5 luck, from 3.")
    assert "the limit on steps is 500" in found["limit"]["text"]
    assert Fraction(found["exact"]["of"]["p.luck > 1"]["true"]) == Fraction(3, 4)
    assert found["sampled"]["of"]["p.luck > 1"]["true"] == pytest.approx(0.75, abs=0.04)
    [mistake] = found["mistake"]["diagnostics"]
    assert (mistake["file"], mistake["line"], mistake["column"]) == ("slip.house", 3, 9)
    assert found["option"]["cure"] == "did you mean `steps`?"
