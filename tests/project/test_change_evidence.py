"""An answer about change keeps its very boxes, and shows both dates."""

import csv
import json
import re
from dataclasses import replace

import numpy as np
import pyogrio
import pytest
from PIL import ImageColor

from skytally.checking.editor import Editor
from skytally.checking.verdicts import ChangeReview
from skytally.errors import InputError
from skytally.formats.colours import STATUS_COLOURS
from skytally.project.chat import Chat
from skytally.project.evidence import Evidence, record_of
from skytally.project.outdated import changes_since
from skytally.project.project import Project
from skytally.report.page import write_report
from skytally.settings import Settings
from tests import rasters
from tests.project.two_visits import BOXES, DIED, GONE, NEW, painted_out, two_visits

NOW = len(BOXES) - len(GONE)


@pytest.fixture
def files(tmp_path):
    return two_visits(tmp_path)


def chat_on(files):
    return Chat(Project(files, Settings.load()))


def exported(chat, answer, path):
    Evidence(chat, answer).export(path)
    return list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))


def places(rows, status):
    """The rows of the plot's labels that the exported boxes with this status lie on."""
    sides = ("xmin", "ymin", "xmax", "ymax")
    boxes = np.array([[float(row[k]) for k in sides] for row in rows if row["status"] == status])
    gaps = np.abs(boxes[:, None] - BOXES).max(axis=2)
    assert (gaps.min(axis=1) < 2).all()
    return tuple(sorted(gaps.argmin(axis=1).tolist()))


def test_exports_have_each_change_though_the_earlier_image_is_gone(files, tmp_path):
    answer = chat_on(files).ask("What changed?")
    chat = chat_on(replace(files, before=None, before_detections=None, detections=None))
    rows = exported(chat, answer, tmp_path / "a.csv")
    assert [places(rows, x) for x in ("gone", "new", "newly dead")] == [GONE, NEW, (DIED,)]
    gone = [row for row in rows if row["status"] == "gone"]
    assert all(int(row["id"]) < 0 and row["date"] == "before" for row in gone)
    assert {row["source"] for row in gone} == {"2025.tif: imported from 2025.csv"}
    statuses = sorted(row["status"] for row in rows)
    for suffix in (".gpkg", ".geojson", ".shp", ".kml", ".json", ".xml"):
        Evidence(chat, answer).export(path := tmp_path / f"a{suffix}")
        if suffix in (".gpkg", ".shp"):
            about, *_, columns = pyogrio.raw.read(path)
            found = dict(zip(about["fields"], columns, strict=True))
            assert (sorted(found["status"]), "suspected" in found) == (statuses, True)
        else:
            assert (
                sorted(re.findall(r'[>"](gone|new|newly dead)[<"]', path.read_text())) == statuses
            )
    assert Evidence(chat, answer).picture().width == 900  # the one date that it still has
    assert "earlier image" in changes_since(chat, answer, {})


def test_a_tree_is_listed_once_whichever_dates_an_answer_cites(files, tmp_path):
    chat, path = chat_on(files), tmp_path / "a.csv"
    rows = exported(chat, chat.ask("How has the number of trees changed?"), path)
    assert len(rows) == len(BOXES)
    assert {row["status"] for row in rows if row["date"] == "before"} == {"gone"}
    rows = exported(chat, chat.ask("How many trees were there in the earlier image?"), path)
    assert [row["date"] for row in rows] == ["before"] * (len(BOXES) - len(NEW))
    mixed = chat.ask("How many trees are there now, and how many are gone?")
    rows = exported(chat, mixed, path)
    assert (len(rows), places(rows, "gone")) == (NOW + len(GONE), GONE)
    tiles = json.loads(json.dumps(record_of(Evidence(chat, mixed))))["tiles"]
    assert sum(len(tile["detections"]) for tile in tiles) == len(BOXES)
    new = Evidence(chat, chat.ask("How many trees are new?"))
    assert (len(new.highlighted), new.passing.sum()) == (len(NEW), NOW)


def test_the_picture_has_both_dates_and_the_report_a_section(files, tmp_path):
    chat = chat_on(files)
    evidence = Evidence(chat, chat.ask("How many trees are gone?"))
    picture = np.asarray(evidence.picture(sheet=False))
    left, top, right, bottom = (BOXES[44] * 900 / 400).astype(int)
    greenness = []
    for panel in np.array_split(picture[38:], 2, axis=1):
        crown = panel[top:bottom, left:right]
        assert (panel == ImageColor.getrgb(STATUS_COLOURS["gone"])).all(axis=2).any()
        greenness.append((crown[20:-20, 20:-20, 1].astype(int) - crown[20:-20, 20:-20, 0]).mean())
    assert greenness[0] > 0 > greenness[1]
    assert evidence.picture().height > len(picture) + 220
    write_report(chat, tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text()
    section = page.partition("Change since 2025.tif")[2].partition("<h2>")[0]
    totals = dict(re.findall(r"<small>([\w ]+)</small><b>(\d+)", section))
    assert totals == {"Gone": "3", "New": "2", "Newly dead": "1", "Uncertain": "0"}
    northwest = re.search(r">Northwest<.*", section)[0]
    assert (re.findall(r"<td>(\d+)", northwest)[2], section.count("<img")) == ("1", 2)
    assert "imported from 2025.csv" in page


def test_verdicts_change_the_next_answer_and_leave_the_last(tmp_path):
    chat = chat_on(two_visits(tmp_path, gone=(30, 44, 55)))  # the image's edge cuts the first
    first = chat.ask("How many trees are gone?")
    doubtful, gone, *_ = ChangeReview(chat).changes
    assert (doubtful.status, doubtful.event, first.value) == ("uncertain", "gone", 2)
    ChangeReview(chat).judge(doubtful.id, "gone", real=True)
    assert chat.ask("How many trees are gone?").value == 3
    ChangeReview(chat).judge(gone.id, "gone", real=False)
    *others, confirmed, rejected = ChangeReview(chat).changes
    assert (confirmed.box, rejected.box, len(others)) == (doubtful.box, gone.box, 4)
    assert changes_since(chat, first, {}) == ["verdicts on changes"]
    assert gone.id not in chat.ask("How many trees are gone?").highlight.ids
    assert gone.id in Evidence(chat, first).highlighted.ids
    ChangeReview(chat).judge(rejected.id, "gone", real=True)
    assert chat.ask("How many trees are gone?").value == 3
    ChangeReview(chat).undo()
    ChangeReview(chat).undo()
    Editor(chat, "trees").undo()
    assert changes_since(chat, first, {}) == []
    Editor(chat, "trees").reject(tuple(BOXES[0].tolist()))
    with pytest.raises(InputError, match="not a verdict"):
        ChangeReview(chat).undo()
    with pytest.raises(InputError, match="no longer listed"):
        ChangeReview(chat).judge(gone.id, "new", real=True)


def test_an_answer_notices_other_earlier_inputs_only_if_it_used_them(files, tmp_path):
    chat = chat_on(files)
    change, plain = chat.ask("What changed?"), chat.ask("How many trees are there?")
    assert changes_since(chat, change, {}) == []
    Editor(Chat(chat.project.earlier), "trees").reject(tuple(BOXES[0].tolist()))
    assert changes_since(chat, change, {}) == ["earlier image's corrections"]
    chat = chat_on(replace(files, before_detections=None))
    assert "earlier boxes" in changes_since(chat, change, {})
    rasters.write(files.before, painted_out([1]))
    chat = chat_on(files)
    assert [changes_since(chat, one, {}) for one in (change, plain)] == [["earlier image"], []]
