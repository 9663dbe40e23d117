"""An inventory from end to end: heights, the stand table, gaps, and what is saved of them."""

import csv
import json
from xml.etree import ElementTree

import numpy as np
import pyogrio
import pyproj
import pytest
import shapely
from python_calamine import CalamineWorkbook
from scipy import ndimage

import skytally
from skytally.checking.editor import Editor
from skytally.errors import InputError
from skytally.geometry import open_ground
from skytally.project.outdated import change_note
from tests.heights import GRID, canopy, heights_by_hand, sample_crowns
from tests.rasters import NORTH_UP, PLOT, PLOT_LABELS, PLOT_M2, UTM, write

CANOPY, CROWNS = canopy(), sample_crowns()
HEIGHTS = heights_by_hand(CROWNS, CANOPY, GRID)
STANDS = {"=West": shapely.box(0, 0, 200, 400), "Knoll": shapely.box(200, 0, 400, 250)}
WEST = CROWNS.centres[:, 0] < 200


@pytest.fixture
def chm(tmp_path):
    return write(tmp_path / "chm.tif", CANOPY, UTM, GRID)


@pytest.fixture
def stands(tmp_path):
    shapes = [
        shapely.transform(one, lambda xy: np.column_stack(NORTH_UP @ xy.T))
        for one in STANDS.values()
    ]
    columns = [np.array(list(STANDS), dtype=object)]
    path = tmp_path / "stands.gpkg"
    pyogrio.raw.write(
        path, shapely.to_wkb(shapes), columns, ["name"], crs=UTM, geometry_type="Polygon"
    )
    return path


@pytest.fixture
def survey(chm, stands):
    with skytally.open(PLOT, PLOT_LABELS, stands, heights=chm) as opened:
        yield opened


def rows_of(path):
    with path.open(encoding="utf-8") as file:
        return list(csv.DictReader(file))


def test_heights_combine_with_places_picks_and_units(survey):
    assert survey.ask("How many trees are there?").value == 61  # the low ones too
    assert survey.ask("What is the mean height in the west half?").value == pytest.approx(
        HEIGHTS[WEST].mean()
    )
    assert survey.ask("How many trees are taller than 60 ft?").value == (HEIGHTS > 18.288).sum()
    assert survey.ask("Show the tallest tree").highlight.ids == (HEIGHTS.argmax(),)
    assert survey.ask("What is the top height?").value == pytest.approx(
        np.sort(HEIGHTS)[-16:].mean()
    )
    classes = survey.ask("How many trees by height class of 10 m?").findings[0].table
    assert [row["value"] for row in classes] == np.bincount((HEIGHTS // 10).astype(int)).tolist()


def test_without_a_model_a_height_is_declined():
    answer = skytally.open(PLOT, PLOT_LABELS).ask("What is the mean height?")
    assert answer.status == "declined"
    assert "--heights" in answer.text


def test_a_detectors_low_boxes_are_dropped_unless_a_person_draws_them(chm):
    every = skytally.open(PLOT, heights=chm, min_height=0).detect()
    low = every[every.column("height_m") < 12]
    survey = skytally.open(PLOT, heights=chm, min_height=12)
    answer = survey.ask("How many trees are there?")
    assert answer.value == len(every) - len(low) < len(every) - 5
    assert f"{len(low)} detections under 12 m tall were dropped" in answer.text
    there = int((low.centres[:, 1] < 200).sum())
    assert f"{there} detections there" in survey.ask("And in the north?").text

    Editor(survey._chat, "tree").add(tuple(low.boxes[0].tolist()))
    shortest = survey.ask("What is the height of the shortest tree in the whole image?")
    assert shortest.value == pytest.approx(
        heights_by_hand(sample_crowns().of(low.boxes[0]), CANOPY, GRID)[0]
    )
    assert survey.ask("How many trees are there in all?").value == answer.value + 1


def test_an_answer_keeps_its_heights_when_the_model_is_replaced(chm, stands, tmp_path):
    with skytally.open(PLOT, PLOT_LABELS, heights=chm) as first:
        answer = first.ask("Show the trees taller than 20 m")
        assert change_note(first._chat, answer, {}) is None
    write(chm, CANOPY / 2, UTM, GRID)
    with skytally.open(PLOT, PLOT_LABELS, stands, heights=chm) as later:
        assert later.ask("How many trees are taller than 20 m?").value == 0
        assert "height model" in change_note(later._chat, answer, {})
        later.export(answer, tmp_path / "tall.csv")
    rows = rows_of(tmp_path / "tall.csv")
    assert [float(row["height_m"]) for row in rows] == pytest.approx(
        HEIGHTS[HEIGHTS > 20], abs=1e-3
    )
    assert [row["stand"] == "'=West" for row in rows] == WEST[HEIGHTS > 20].tolist()


def test_no_output_replaces_the_height_model(survey, chm):
    with pytest.raises(InputError):
        survey.export(survey.ask("Show the trees"), chm)


def test_the_stand_table_in_both_units_as_csv_and_excel(survey, tmp_path):
    survey.save_table(survey.ask("Give me the stand table"), tmp_path / "stands.csv")
    west, _, _, whole = rows = rows_of(tmp_path / "stands.csv")
    assert [row["stand"] for row in rows] == ["'=West", "Knoll", "In no stand", "All"]
    assert sum(int(row["trees"]) for row in rows[:-1]) == int(whole["trees"]) == 61
    assert float(west["stocking (per ha)"]) == pytest.approx(WEST.sum() / (PLOT_M2 / 2e4))
    assert float(west["top height (m)"]) == pytest.approx(np.sort(HEIGHTS[WEST])[-8:].mean())
    assert float(whole["cover (%)"]) == pytest.approx(43.10, abs=0.02)
    assert int(west["height 10 to 15 m"]) == ((HEIGHTS[WEST] // 5) == 2).sum()
    assert "dead (%)" not in whole

    survey.save_table(survey.ask("The stand table in US units"), tmp_path / "stands.xlsx")
    book = CalamineWorkbook.from_path(tmp_path / "stands.xlsx")
    assert book.sheet_names == ["Stand table", "Crown diameter classes", "Height classes", "Notes"]
    first = dict(
        zip(*book.get_sheet_by_index(0, load_merged_cells=False).to_python()[:2], strict=True)
    )
    assert first["stand"] == "=West"
    assert first["area (acres)"] == pytest.approx(PLOT_M2 / 2 / 4046.856)
    assert first["mean height (ft)"] == pytest.approx(HEIGHTS[WEST].mean() / 0.3048)


def test_a_stand_that_the_model_misses_has_no_height(stands, tmp_path):
    half = write(tmp_path / "chm.tif", CANOPY[:, :30], UTM, GRID)
    answer = skytally.open(PLOT, PLOT_LABELS, stands, heights=half).ask("Stand table")
    assert [row["mean height (m)"] is None for row in answer.findings[0].table] == [
        False,
        True,
        True,
        False,
    ]
    assert sum("no height" in caveat for caveat in answer.caveats) == 1
    assert 50 < answer.findings[0].table[0]["with a height (%)"] < 100


def test_what_the_model_misses_is_not_counted_as_low(stands, tmp_path):
    half = write(tmp_path / "chm.tif", CANOPY[:, :30], UTM, GRID)
    survey = skytally.open(PLOT, PLOT_LABELS, stands, heights=half)
    assert survey.ask("Trees per hectare taller than 20 m").status == "declined"
    assert "The heights miss" in survey.ask("How many trees are taller than 20 m?").text
    by_stand = survey.ask("What is the mean height by stand?")
    assert [row["group"] for row in by_stand.findings[0].table] == ["=West"]
    assert any(note.startswith("Knoll is left out") for note in by_stand.caveats)


def test_ground_that_is_written_as_nodata_is_still_open(chm, tmp_path):
    hidden = write(tmp_path / "h.tif", CANOPY, UTM, GRID, nodata=0)
    plain, same = (
        skytally.open(PLOT, PLOT_LABELS, heights=one).ask("What is the total gap area?").value
        for one in (chm, hidden)
    )
    assert same == plain > 500


@pytest.mark.parametrize("suffix", [".csv", ".gpkg", ".geojson", ".shp", ".kml"])
def test_exported_trees_read_back_with_their_heights(survey, tmp_path, suffix):
    survey.export(survey.ask("Show the trees"), path := tmp_path / f"trees{suffix}")
    mean = skytally.open(PLOT, path).ask("What is the mean height?").value
    assert mean == pytest.approx(HEIGHTS.mean(), abs=1e-3)


@pytest.mark.parametrize("tile", [1024, 7])
def test_gaps_are_the_patches_of_low_cells_however_they_are_tiled(tmp_path, monkeypatch, tile):
    monkeypatch.setattr(open_ground, "_TILE", tile)
    cells = 20 * (ndimage.gaussian_filter(np.random.default_rng(0).normal(size=(80, 80)), 2) < 0.08)
    cells = cells.astype(np.float32)
    cells[:10] = np.nan
    areas = np.bincount(ndimage.label(cells == 0)[0].ravel())[1:] * PLOT_M2 / 80**2
    areas = np.sort(areas[areas > 10])[::-1]
    chm = write(tmp_path / "chm.tif", cells, UTM, NORTH_UP @ NORTH_UP.scale(5))
    survey = skytally.open(PLOT, PLOT_LABELS, heights=chm)
    answer = survey.ask("How many canopy gaps are larger than 10 m2?")
    assert answer.value == len(areas) > 5
    survey.export(answer, tmp_path / "gaps.geojson")
    features = json.loads((tmp_path / "gaps.geojson").read_text())["features"]
    assert [one["properties"]["area_m2"] for one in features] == pytest.approx(areas, abs=0.01)
    assert all(shapely.geometry.shape(one["geometry"]).is_valid for one in features)
    assert survey.ask("What is the area of the largest gap?").value == pytest.approx(areas[0])


@pytest.mark.parametrize("detections", [PLOT_LABELS, None], ids=["crowns", "mask"])
def test_without_heights_the_gaps_add_up_to_the_open_ground(detections):
    survey = skytally.open(PLOT, detections)
    total = survey.ask("What is the total area of gaps larger than 0 m2 in the north?").value
    assert total == pytest.approx(survey.ask("Open ground in m2 in the north").value, rel=0.01)


def test_gpx_has_a_waypoint_on_each_tree(survey, tmp_path):
    survey.export(survey.ask("Show the tallest tree"), tmp_path / "tree.gpx")
    (point,) = ElementTree.parse(tmp_path / "tree.gpx").getroot()
    to_degrees = pyproj.Transformer.from_crs(UTM, "EPSG:4326")
    place = to_degrees.transform(*(NORTH_UP @ CROWNS.centres[HEIGHTS.argmax()]))
    assert (float(point.get("lat")), float(point.get("lon"))) == pytest.approx(place, abs=1e-7)
    assert "height_m 29." in point.find("{*}desc").text


def test_a_plantations_trees_and_empty_places_are_exported_with_their_rows(stands, tmp_path):
    places = [(x, y) for y in range(25, 400, 50) for x in range(20, 400, 30)]
    empty = [places[15], places[58]]
    lines = [
        f"{PLOT.name},{x - 9},{y - 9},{x + 9},{y + 9},Tree"
        for x, y in places
        if (x, y) not in empty
    ]
    (tmp_path / "trees.csv").write_text("\n".join(["image_path,xmin,ymin,xmax,ymax,label", *lines]))
    survey = skytally.open(PLOT, tmp_path / "trees.csv", stands)
    survey.export(survey.ask("Show the trees in the south"), tmp_path / "south.csv")
    rows = {(row["ymin"], row["row"]) for row in rows_of(tmp_path / "south.csv")}
    assert rows == {("216.0", "5"), ("266.0", "6"), ("316.0", "7"), ("366.0", "8")}

    classes = survey.ask("Stand table of the whole image").findings[1].table[-1]
    assert classes == {"stand": "All", "crown diameter 1.5 to 2 m": len(lines)}

    answer = survey.ask("How many trees are missing from the rows?")
    survey.export(answer, tmp_path / "empty.gpx")
    names = [
        one.find("{*}name").text for one in ElementTree.parse(tmp_path / "empty.gpx").getroot()
    ]
    assert names == ["R2-3", "R5-7"]
    survey.export(answer, tmp_path / "empty.csv")
    found = [(float(row["x"]), float(row["y"])) for row in rows_of(tmp_path / "empty.csv")]
    assert np.allclose(found, empty, atol=0.5)
    assert next(row["stand"] for row in rows_of(tmp_path / "empty.csv")) == "'=West"


def test_all_species_together_make_the_rows(tmp_path):
    places = [(x, y) for y in range(25, 400, 50) for x in range(20, 400, 30)]
    lines = [
        f"{PLOT.name},{x - 9},{y - 9},{x + 9},{y + 9},{'Oak' if at % 2 else 'Pine'},{x > 80}"
        for at, (x, y) in enumerate(places)
    ]
    titles = "image_path,xmin,ymin,xmax,ymax,label,alive"
    (tmp_path / "trees.csv").write_text("\n".join([titles, *lines]))
    survey = skytally.open(PLOT, tmp_path / "trees.csv")
    assert survey.ask("How many rows are there?").value == 8
    assert "23.1% of the 13" in survey.ask("How many dead trees are in row 5?").text
