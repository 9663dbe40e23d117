"""A sample from its draw to the answers and the report, on the map and on a sheet."""

import csv

import numpy as np
import pytest
from PIL import Image

from skytally.checking.editor import Editor
from skytally.checking.sheets import hand_out, take_in
from skytally.domain.plan import NearPoint, Query
from skytally.errors import InputError
from skytally.report.page import write_report
from tests.command import skytally
from tests.measures.typed import against, at, metres, trees

REALLY = "How many trees are there really?"


def true_counts(chat, stand):
    sample = Editor(chat, "tree").check().sample
    counts = np.bincount(sample.grid.cells_of(stand.true), minlength=len(sample.grid))
    return sample.name, counts[sample.cells].tolist()


def headline(answer):
    return answer.findings[0].name, answer.value, answer.findings[0].interval


def test_answers_go_from_a_raw_count_to_a_corrected_one(opened, stand, tmp_path):
    chat = opened(stand.image, stand.boxes)
    assert headline(chat.ask(REALLY)) == ("count", 400, None)
    assert "This is a raw imported count" in chat.history[-1].text
    assert "check a random sample" in chat.ask("How sure are you?").text
    stand.check(chat, 9)
    assert "reached 9 cells, and a corrected figure needs 10" in chat.ask(REALLY).text

    stand.check(chat, 21)
    answer = chat.ask(REALLY)
    name, total, (low, high) = headline(answer)
    assert (name, 450 < low < 600 < high < 750) == ("corrected count", True)
    figures = f"{total:.0f} trees (95% interval {low:.0f} to {high:.0f})"
    assert answer.text.startswith(f"About {figures}")
    assert "The raw imported count is 400, or " in answer.text
    assert chat.ask("per hectare?").value == pytest.approx(total / 1.44, rel=0.002)
    north = chat.ask("How many trees are really in the north?")
    assert north.findings[0].interval[0] < (stand.true[:, 1] < 590).sum() < north.value * 1.3
    assert "that place has only" in chat.ask("and in the centre?").text
    assert chat.ask("Are there really more than 500 trees?").value is True
    assert chat.ask("Are there more than 550 trees?").value is False
    assert 0 < chat.ask("How many more cells for ±3%?").value < chat.ask("and 1%?").value
    for uncovered in ("How many trees wider than 1 m are there really?", "True number of birds?"):
        assert headline(chat.ask(uncovered))[::2] == ("count", None)
    plain = chat.ask("How many trees are there?")
    assert 400 < plain.value < low
    assert f"the true figure is about {total:.0f}" in plain.text

    chat.clear()
    write_report(chat, tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text("utf-8")
    assert f"Corrected count</small><b>{total:.0f}<" in page
    assert "Raw count</small><b>400<" in page

    stand.check(chat, 7)
    split = chat.ask("How many trees are there really in each quadrant?").findings[0].table
    assert [row["value"] is None for row in split] == [row["cells"] < 10 for row in split]
    assert sum(row["cells"] for row in split) == 37


def test_only_the_drawn_cells_move_the_estimate(opened, stand, tmp_path):
    chat = opened(stand.image, stand.boxes)
    stand.check(chat, 12)
    before, sample = headline(chat.ask(REALLY)), Editor(chat, "tree").check().sample
    with pytest.raises(InputError, match="in the order drawn"):
        Editor(chat, "tree").confirm_cell(13)

    Editor(chat, "tree").add(sample.window(12))
    Editor(chat, "tree").confirm_area(sample.window(12))
    assert headline(chat.ask(REALLY)) == before
    fewer = tmp_path / "fewer.csv"
    fewer.write_text("\n".join(stand.boxes.read_text().splitlines()[:100]))
    assert headline(opened(stand.image, fewer).ask(REALLY)) == before

    Editor(chat, "tree").add(sample.window(3))  # one that was overlooked in a checked cell
    assert chat.ask(REALLY).value > before[1]


def test_the_command_writes_cells_and_reads_their_counts(opened, stand, tmp_path):
    folder = tmp_path / "cells"

    def check(*arguments, **options):
        return skytally("check", stand.image, "--detections", stand.boxes, *arguments, **options)

    check("-o", folder, "--cells", 12)
    sheet = folder / "cells-1-12.csv"
    rows = list(csv.reader(sheet.read_text().splitlines()))
    with Image.open(folder / rows[12][2]) as picture:
        assert picture.width > picture.height > 700
    chat = opened(stand.image, stand.boxes)
    for row, count in zip(rows[1:], true_counts(chat, stand)[1], strict=False):
        row[4] = str(count)
    filled = "\ufeff" + "\r\n;;;;\r\n".join(map(";".join, rows))
    sheet.write_text(filled, encoding="utf-8", newline="")
    assert "may hold your counts" in check("-o", folder, "--cells", 12, status=2).stderr

    said = check("--sheet", sheet, "-o", folder, "--cells", 1).stdout.strip()
    assert (folder / "cells-13-13.csv").exists()
    by_sheet = chat.ask(REALLY)
    assert said == by_sheet.text
    on_map = opened(stand.image, stand.boxes, home=tmp_path / "elsewhere")
    stand.check(on_map, 12)
    assert headline(on_map.ask(REALLY)) == headline(by_sheet)

    check("--reset")
    assert chat.ask(REALLY).value == 400
    with pytest.raises(InputError, match="before a --reset"):
        take_in(chat, sheet)
    Editor(chat, "tree").undo()
    assert chat.ask(REALLY).text == said


def test_counts_after_a_skipped_cell_wait_for_it(opened, stand, tmp_path):
    chat, sheet = opened(stand.image, stand.boxes), tmp_path / "sheet.csv"
    name, counts = true_counts(chat, stand)

    def fill(cells):
        sheet.write_text(
            "sample,cell,count\n" + "".join(f"{name},{n + 1},{counts[n]}\n" for n in cells)
        )
        take_in(chat, sheet)
        return chat.ask(REALLY).text

    text = fill([*range(11), *range(12, 20)])
    assert "from 11 randomly drawn" in text
    assert "Cell 12 is not checked yet" in text
    assert hand_out(chat, "tree", tmp_path, 2) == (tmp_path / "cells-12-21.csv", 2)
    assert "from 20 randomly drawn" in fill([11])


@pytest.mark.parametrize(
    ("rows", "complaint"),
    [
        ("{s},1,4\n{s},2,-1", "line 3: the count must be a whole number"),
        ("{s},1,4\n{s},2,2.5", "line 3: the count must be a whole number"),
        ("{s},1,4\n{s},2,-", "line 3: the count must be a whole number"),
        ("{s},1,4\n{s},2,five", "line 3: 'five'"),
        ("{s},1,4\n{s},,3", "line 3: the cell must be"),
        ("{s},1,4\n{s},1,5", "two counts"),
        ("{s},1,4\n{s},9999,5", "the sample ends at"),
        ("{s},1,4\ns-12345678,2,5", "must name one sample"),
        ("s-12345678,1,4", "does not have"),
        ("{s},1,\n{s},2,", "has no counts"),
    ],
)
def test_a_bad_sheet_is_refused_whole(opened, stand, tmp_path, rows, complaint):
    chat, sheet = opened(stand.image, stand.boxes), tmp_path / "sheet.csv"
    sheet.write_text("sample,cell,count\n" + rows.format(s=true_counts(chat, stand)[0]))
    with pytest.raises(InputError, match=complaint):
        take_in(chat, sheet)
    assert len(Editor(chat, "tree").check()) == 0


def test_a_check_corrects_a_circle_and_a_rate_but_no_arithmetic(opened, stand):
    chat = opened(stand.image, stand.boxes)
    stand.check(chat, 30)
    really = Query(subject=trees(), basis="checked")
    total = chat.compute([really]).value
    rate = chat.compute([really.but(measure="density", unit="m2", per=100)])
    assert rate.value == pytest.approx(total / 144, rel=0.002)
    circle = NearPoint(at=(600, 600), space="pixel", distance=metres(58))
    low, high = chat.compute([really.but(subject=trees(at(circle)))]).findings[0].interval
    assert low < (np.hypot(*(stand.true[:, :2] - 590).T) <= 580).sum() < high
    missing = chat.compute([really.but(against=against("shortfall", 700))])
    assert missing.value == 700 - chat.compute([Query(subject=trees())]).value
    assert "how far off it is has not been measured" in missing.text
