"""A small rule beside its IR and its generated Python."""

import ast
import re
import textwrap

import pytest
from syrupy.extensions.single_file import SingleFileSnapshotExtension, WriteMode

import houserule
from houserule.codegen.play import PlayCompiler
from houserule.ir.dump import dump

RULES = {
    "threshold": """
        track hp: number = 9
        event hit
        threshold low on hit: hp falls to 3
        rule hurt on hit when hp > 0:
            subtract 2 from hp
    """,
    "prompt": """
        track hp: number = 9
        event rest
        rule offer on rest:
            ask sleep
        prompt sleep:
            "Sleep?"
            option stay "Stay up"
            default option doze "Doze" when hp < 9:
                add 1 to hp
    """,
    "duration": """
        track ac: number = 10
        event turn
        rule shield after turn:
            add 5 to ac until the 2nd turn
    """,
}


class Text(SingleFileSnapshotExtension):
    _write_mode = WriteMode.TEXT
    file_extension = "txt"


@pytest.mark.parametrize("name", RULES)
def test_a_rule_beside_its_ir_and_its_python(name, snapshot):
    source = textwrap.dedent(RULES[name]).strip()
    rules = houserule.load_text(source)
    compiler = PlayCompiler(rules.program, rules.limits)
    compiler._build_start_up()
    compiler.events()
    lowered = [dump(compiler.lowered(owner)) for owner in rules.program.owners]
    # Python 3.11 puts brackets round more of the same code than later versions do.
    python = re.sub(r"\((\w+(?:, \w+)+)\) =", r"\1 =", ast.unparse(compiler.unit.module()))
    assert "\n\n".join([source, *lowered, python]) + "\n" == snapshot.use_extension(Text)


def test_show_prints_the_ir_of_one_event(cli):
    assert cli("show", "srd-5e", "leave", "--ir").out.startswith("leave(who):\n")
