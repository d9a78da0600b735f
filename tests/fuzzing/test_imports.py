import io
import json
import zipfile

import pytest
from openpyxl import Workbook

from houserule.importers.creatures import import_creatures
from houserule.importers.tables.importing import import_tables

ROLL = {"type": "text", "range": [1, 3], "text": "<p>Lose [[/r 1d4]] @UUID[Item.x]{teeth}</p>"}
LINK = {"type": "document", "range": [4, 4], "name": "Winds", "documentUuid": "RollTable.x"}
TABLES = {
    "csv": [
        'd6,Wound,Days\n1-3,Bruised,1d4\n4+,"Winded, badly",\n',
        "sep=;\nWounds;;\n\nMin;Max;Wound\n1;3;Cut\n4;6.0;Café\n\nBy Ann\n",
        "Weapon\tDamage\tHeavy\nClub\t1d4\tno\nAxe\t1d12\tyes\n",
        "d66,1,2\n1,a,b\n2,c,d\n",
        "d%,A\n2-Jan,a\n03-00,b\n",
    ],
    "md": [
        "# Wounds\n| `dice: d4` | **A** |\n|--|:-:|\n| 1–3 | [a](b) |\n| 4 | c<br>d |\n",
        "Roll 2d6:\n\n|2d6|2-7|8+|\n|-|-|-|\n|A|x|y|\n",
        "|d4|A|d4|A|\n|1|a|3-4|c|\n|2|b|||\n",
        "<table><tr><th colspan=2>d2<tr><td>1<td>&eacute;<tr><td>2<td>b</table>",
        "## Hits\n1. a\n2. b\n",
    ],
    "txt": [
        "WOUNDS\nd6 Wound\n1–3. Bruised\n4–5: Winded,\nbadly\n6 - Scar\n",
        "1-3\nBrui\u00ad\nsed\n\n4 or more\nWinded\n",
        "Hits\nd2 A\n1 a\n2 b\nMisses\nd4 A\n1-3 c\n4 d\n",
    ],
    "yaml": [
        json.dumps({"name": "Mishaps", "formula": "1d4", "results": [ROLL, LINK]}),
        json.dumps(
            [{"formula": "d2 + @x", "results": [{"type": 0, "range": [1, 2], "text": "a"}]}]
        ),
        "name: A\nresults:\n- {range: [1, 2], name: a, description: b}\n",
    ],
}
SHEET = (
    '<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"><sheetData>'
    '<row r="1"><c r="A1" t="inlineStr"><is><t>1-3</t></is></c><c t="b"><v>1</v></c></row>'
    '<row r="2"><c r="A2"><v>4</v></c><c r="B2" t="n"><f>1+1</f><v>2.5</v></c></row>'
    "</sheetData></worksheet>"
)
JAB = "Melee or Ranged Weapon Attack: +4 to hit, reach 5 ft. or range 20/60 ft. Hit: 5 (1d6 + 2) "
IMP = {"index": "imp", "name": "Imp", "hit_points": 9, "armor_class": [{"value": 12}]}
FIRE = {"damage_dice": "1d6", "damage_type": {"name": "Fire"}}
SAVE = {"value": 4, "proficiency": {"index": "saving-throw-dex"}}
CREATURES = [
    *(
        json.dumps([IMP | more])
        for more in [
            {"actions": [{"name": "Jab", "desc": JAB + "cold damage plus 2 (1d4) fire damage."}]},
            {
                "actions": [
                    {"name": "A", "attack_bonus": 1, "damage": [{"from": {"options": [FIRE]}}]}
                ]
            },
            {"type": "swarm of Tiny beasts", "speed": {"fly": "30 ft."}, "proficiencies": [SAVE]},
            {"damage_resistances": ["slashing from nonmagical weapons"], "challenge_rating": 0.5},
            {"special_abilities": [{"name": "Casting", "spellcasting": {"slots": {"1": 2}}}]},
        ]
    ),
    "Name,HP,AC,Dex,Attack,To hit,Damage\nImp,9 (2d6+2),12,14 (+2),Bite,+4,1d6+2 piercing\n",
    "Monster;hp;ac;CR;Saves;Speed;Immunities;Hero\nOx;9;10;1/2;Dex +5;20 ft.;fire, prone;no\n",
    'name,hp,ac,attacks\nOx,9,10,"club, Bite +4 (1d6+2 piercing)"\n',
]


def imported(data, name):
    found = import_tables(data, name)
    found.to_house().encode()
    json.dumps(found.to_json(), allow_nan=False)
    for each in found.diagnostics:
        str(each)


@pytest.mark.parametrize("kind", TABLES)
def test_tables(fuzz, kind):
    donors = [each for seeds in TABLES.values() for each in seeds]
    fuzz(lambda data: imported(data, f"wounds.{kind}"), TABLES[kind], donors)


def test_workbooks(fuzz):
    """The sheet is mutated inside a sound archive, and then sometimes a byte of the archive."""
    saved = io.BytesIO()
    Workbook().save(saved)
    with zipfile.ZipFile(saved) as archive:
        needed = "[Content_Types].xml", "xl/workbook.xml", "xl/_rels/workbook.xml.rels"
        parts = {name: archive.read(name) for name in needed}

    def read(data):
        packed = io.BytesIO()
        with zipfile.ZipFile(packed, "w") as archive:
            for name, part in (parts | {"xl/worksheets/sheet1.xml": data}).items():
                archive.writestr(zipfile.ZipInfo(name), part)
        book = bytearray(packed.getvalue())
        if len(data) != len(SHEET) and len(data) % 2:
            book[-1 - sum(data) % 300] ^= 1 << len(data) // 2 % 8
        imported(bytes(book), "wounds.xlsx")

    fuzz(read, [SHEET])


def test_creatures(fuzz):
    def read(data):
        found = import_creatures(data)
        found.to_yaml().encode()
        for each in found.diagnostics:
            str(each)

    fuzz(read, CREATURES)
