import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from skytally.errors import InputError
from skytally.formats.tables import as_cell, from_cell, read_table
from tests.formats.given import read_boxes
from tests.rasters import PLOT, scene_of

CLEAN = """image_path,xmin,ymin,xmax,ymax,label,score,health
OSBS_029.tif,10.5,20,50,60.25,Tree,0.625,dead
OSBS_029.tif,100,120,140,180,Bird,0.4,
"""
BOXES = [[10.5, 20, 50, 60.25], [100, 120, 140, 180]]
EUROPEAN = CLEAN.replace(",", ";").replace(".", ",").replace(",tif", ".tif")


@pytest.fixture
def read(tmp_path):
    def read(content, name="boxes.csv", limit=100):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_boxes(tmp_path / name, scene_of(PLOT), max_boxes=limit)[:2]

    return read


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        CLEAN.encode("utf-16-le"),
        CLEAN.replace("\n", "\r"),
        EUROPEAN,
        "sep=;\r\n" + EUROPEAN.replace("\n", "\r\n"),
        CLEAN.upper(),
        "Relevé, été 2024\n\n".encode("cp1252") + CLEAN.replace("\n", "\n,,,,\n\n").encode(),
        CLEAN.replace("0.625", "62.5%").replace(",", ", "),
        CLEAN.replace("OSBS_029.tif", "C:\\flights\\osbs_029.png"),
        CLEAN + "other.tif,1,1,9,9,Tree,0.5,alive\n",
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(read, content):
    found, warnings = read(content)
    assert found.boxes.tolist() == BOXES
    assert found.labels.tolist() == ["Tree", "Bird"]
    assert found.scores.tolist() == [0.625, 0.4]
    assert found.health.tolist() == ["dead", ""]
    assert warnings == ()


def test_alive_and_dead_are_trees_and_other_labels_stay_text(read):
    labels = ["Alive", "dead", "Sheep", "=1+1", "<b>x</b>"]
    found, _ = read("xmin,ymin,xmax,ymax,label\n" + "".join(f"1,1,9,9,{x}\n" for x in labels))
    assert found.labels.tolist() == ["Tree", "Tree", "Livestock", "=1+1", "<b>x</b>"]
    assert found.health.tolist() == ["alive", "dead", "", "", ""]
    assert np.isnan(found.scores).all()


def test_slips_of_spelling_join_their_class_and_other_labels_are_pointed_out(read):
    labels = ["Tree.", "dead_tree", "Live Tree", "Seal", "seal"]
    found, warnings = read(
        "xmin,ymin,xmax,ymax,label\n" + "".join(f"{n},1,9,9,{x}\n" for n, x in enumerate(labels))
    )
    assert found.labels.tolist() == ["Tree", "Tree", "Tree", "Seal", "Seal"]
    assert found.health.tolist() == ["", "dead", "alive", "", ""]
    assert "Seal (2)" in warnings[0]


def test_unusable_boxes_are_reported_by_row(read):
    rows = ["50,50,10,10", "5,5,5,9", "900,900,950,950", "901,1,950,9", "1,,9,9"]
    found, warnings = read(CLEAN + "".join(f"OSBS_029.tif,{row},Tree,0.5,\n" for row in rows))
    assert len(found) == 2
    assert [warning.removeprefix("boxes.csv: left out ") for warning in warnings] == [
        "1 box with missing coordinates (row 8).",
        "1 box with inverted corners (row 4).",
        "1 box without area (row 5).",
        "2 boxes outside the image (rows 6, 7).",
    ]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "is empty"),
        ("a,b\n1,2\n", "no header"),
        (CLEAN.replace("OSBS_029", "elsewhere"), "No row .* is for OSBS_029.tif"),
        (CLEAN.replace("120", "l20"), "line 3: 'l20'"),
        (CLEAN.replace("0.4", "40"), "not between 0 and 1"),
        (CLEAN.replace("10.5", "10,5"), "line 2 has 9 cells"),
        ("xmin;ymin;xmax;ymax\n1.200;5;1.300;9\n", "thousands separator"),
        (CLEAN + CLEAN.splitlines(keepends=True)[1] * 100, "SKYTALLY_MAX_BOXES"),
        ('{"annotations": [{"id": 1}]}', "'bbox' is missing"),
        ('{"type": "FeatureCollection", "features": [{"type": "feature"}]}', "feature 1"),
        ("<annotation><object>", "malformed"),
        ('<!DOCTYPE a [<!ENTITY x "y">]><annotation>&x;</annotation>', "malformed"),
    ],
)
def test_a_bad_file_is_refused_by_cause(read, content, cause):
    with pytest.raises(InputError, match=cause):
        read(content)


def test_yolo_takes_its_classes_from_beside_it(read, tmp_path):
    lines = "0 0.25 0.5 0.1 0.2\n1 0.5 0.5 0.5 0.5 0.75\n"
    with pytest.raises(InputError, match=r"classes\.txt"):
        read(lines, "OSBS_029.txt")
    (tmp_path / "classes.txt").write_text("tree\nbird\n")
    found, _ = read(lines, "OSBS_029.txt")
    assert found.boxes.tolist() == [[80, 160, 120, 240], [100, 100, 300, 300]]
    assert found.labels.tolist() == ["Tree", "Bird"]
    assert found.scores[1] == 0.75


def test_a_polygon_becomes_its_bounds(read):
    ring = [
        [404212.9, 3285141.9],
        [404216.9, 3285140.9],
        [404213.9, 3285136.9],
        [404212.9, 3285141.9],
    ]
    feature = {
        "type": "Feature",
        "properties": {"Label": "Tree"},
        "geometry": {"type": "Polygon", "coordinates": [ring]},
    }
    found, warnings = read(
        json.dumps({"type": "FeatureCollection", "features": [feature]}), "c.geojson"
    )
    assert found.boxes.tolist() == [[10, 10, 50, 60]]
    assert "names no CRS" in warnings[0]


@given(
    st.lists(st.integers(0, 10**9), min_size=1, max_size=8),
    st.sampled_from([",.", ".,", " ,", "'."]),
)
def test_numbers_read_back_in_any_locale(cents, marks):
    cells = [f"{value / 100:,.2f}".translate(str.maketrans(",.", marks)) for value in cents]
    table = read_table("t", "x;y\n" + "".join(f"{cell};1\n" for cell in cells), ["x", "y"], 99)
    assert table.numbers(["x"])[:, 0].tolist() == [value / 100 for value in cents]


@given(st.text("=+-@a1 ").map(str.strip))
def test_a_cell_is_never_a_formula_and_reads_back(text):
    assert not as_cell(text).startswith(("=", "+", "-", "@"))
    assert from_cell(as_cell(text)) == text
