from houserule.limits import DEFAULT_LIMITS
from houserule.linker.files import Files
from houserule.loader.building import read_rules


def test_a_table_is_read_from_the_unsaved_text_of_its_file(write):
    sheet = write({"rows.csv": "roll,text\n1,saved\n2,saved\n"})
    rules = write({"rules.house": 'table t on d2 from "rows.csv"'})
    files = Files(DEFAULT_LIMITS, unsaved={sheet.resolve(): "roll,text\r\n1,new\r\n2,newer\r\n"})
    [entry] = read_rules(files, files.find(rules)).entries.values()
    assert [row.cells[1].text for row in entry.node.grid.rows] == ["new", "newer"]
