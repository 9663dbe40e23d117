"""What zones are called, and what a table of them says."""

import pyproj
import pytest
import shapely

import skytally
from skytally.errors import InputError
from skytally.formats.zones import read_zones
from skytally.settings import Settings
from tests.formats import given as g
from tests.formats.given import EAST, WEST, layer, saved
from tests.rasters import PLOT, PLOT_LABELS, UTM

STRIPS = [shapely.box(100 * n, 0, 100 * n + 100, 400) for n in range(4)]
EACH = "How many trees in each zone?"


def names(path, scene, **settings):
    return [zone.name for zone in read_zones(path, scene, Settings(**settings))[0]]


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"farm": ["Home"] * 2, "paddock": ["Creek", "Ridge"]}, "Creek,Ridge"),
        ({"name": ["Home"] * 2, "koppel": ["Creek", "Ridge"]}, "Creek,Ridge"),
        ({"owner": ["Ann", "Bo"], "PaddockName": ["Creek", "Ridge"]}, "Creek,Ridge"),
        ({"farm_name": ["Home", "Home", "Away"], "plot": [7, 8, 9]}, "7,8,9"),
        ({"name": ["Home", "Home", "Away"], "plot_id": [7, 8, 9]}, "7,8,9"),
        ({"farm": ["A", "A", "B", "B"], "paddock": [1, 2, 1, 2]}, "1 (A),2 (A),1 (B),2 (B)"),
        ({"name": ["Home"] * 2}, "Home 1,Home 2"),
        ({"name": ["A", "A", "B"], "id": [1, 2, 3], "notes": ["x", "y", "z"]}, "A,B"),
        ({"species": ["pine", "pine", "oak"], "stand_no": [12, 14, 15]}, "12,14,15"),
        ({"area_ha": [3, 4], "age": [20, 30], "code": [2024001.0, 2024002.0]}, "2024001,2024002"),
        ({"name": [2024001.0, float("nan")]}, "2024001,Zone 2"),
        (
            {"name": ["Zone 2", "Polygon ohne Titel", "Untitled Polygon"]},
            "Zone 2,Zone 2 unnamed,Zone 3",
        ),
        ({"stroke": ["#f00", "#0f0"], "area": [1.5, 2.5]}, "Zone 1,Zone 2"),
    ],
)
def test_zones_are_named_by_the_field_that_tells_them_apart(tmp_path, scene, fields, expected):
    count = len(next(iter(fields.values())))
    assert names(layer(tmp_path / "z.gpkg", STRIPS[:count], **fields), scene) == expected.split(",")


def kml(*heads, mode=""):
    move = pyproj.Transformer.from_crs(UTM, 4326, always_xy=True).itransform
    marks = ""
    for head, shape in zip(heads, (WEST, EAST), strict=True):
        points = " ".join(f"{x},{y}" for x, y in move(shapely.get_coordinates(g.on_map(shape))))
        ring = g.tags(outerBoundaryIs=g.tags(LinearRing=g.tags(coordinates=points)))
        marks += g.tags(Placemark=head + g.tags(Polygon=mode + ring))
    return f'<kml xmlns="http://www.opengis.net/kml/2.2">{g.tags(Document=marks)}</kml>'


def rows(zones, question=EACH, **settings):
    with skytally.open(PLOT, detections=PLOT_LABELS, zones=zones, **settings) as survey:
        answer = survey.ask(question)
    return {row["group"]: row["value"] for row in answer.findings[0].table}, answer


def test_kml_is_not_named_by_its_driver_or_its_defaults(tmp_path):
    data = '<ExtendedData><Data name="paddock"><value>{}</value></Data></ExtendedData>'
    mode = g.tags(altitudeMode="relativeToGround")
    by_hand = saved(tmp_path / "a.kml", kml(data.format("Creek"), data.format("Ridge"), mode=mode))
    by_gdal = layer(tmp_path / "b.kml", [WEST, EAST], paddock=["Creek", "Ridge"])
    assert rows(by_hand)[0] == rows(by_gdal)[0] == {"Creek": 31, "Ridge": 30}
    untitled = saved(tmp_path / "c.kml", kml(*[g.tags(name="Untitled Polygon")] * 2, mode=mode))
    assert rows(untitled)[0] == {"Zone 1": 31, "Zone 2": 30}


@pytest.mark.parametrize("ids", [[2, 1], [2024002.0, 2024001.0]])
def test_a_numbered_zone_is_asked_for_by_its_number(tmp_path, ids):
    path, (west, east) = layer(tmp_path / "z.gpkg", [WEST, EAST], plot_id=ids), map(int, ids)
    answer = rows(path, f"How many trees are in zone {east}?")[1]
    assert answer.text == f"30 trees in zone {east}."
    assert rows(path, f"Are there more trees in plot {west} than in plot {east}?")[1].value is True


def test_the_user_can_choose_the_field_and_the_layer(tmp_path, scene):
    path = layer(tmp_path / "z.gpkg", STRIPS[:3], "2023", name=list("abc"), Crop=["oats"] * 3)
    assert names(path, scene, zone_field="crop") == ["oats"]
    with pytest.raises(InputError, match=r"no field 'soil'.*name, Crop"):
        names(path, scene, zone_field="soil")
    layer(path, STRIPS[:1], "2024", name=["a"])
    assert names(path, scene) == ["a (2023)", "b", "c", "a (2024)"]
    assert names(path, scene, zone_layer="2024") == ["a"]


def test_a_table_shows_what_lies_in_no_zone(tmp_path):
    strips = [shapely.box(10 * n, 0, 10 * n + 10, 400) for n in range(20)]
    path = layer(tmp_path / "z.gpkg", strips)
    table, answer = rows(path)
    assert (table["In no zone"], sum(table.values())) == (30, 61)
    assert "- In no zone: 30" in answer.text
    assert rows(path, "Which zone has the most trees?")[1].value.startswith("Zone")


def test_a_table_says_when_zones_overlap(tmp_path):
    path = layer(tmp_path / "z.gpkg", [WEST, EAST, STRIPS[0]], name=["Creek", "Ridge", "Yard"])
    assert "Zones overlap (Creek with Yard)" in rows(path)[1].text


def test_a_zone_that_is_partly_off_the_image_says_how_much(tmp_path):
    path = layer(
        tmp_path / "z.gpkg", [shapely.box(-600, 0, 200, 400), EAST], name=["Creek", "Ridge"]
    )
    assert "- Creek: 31 (25% of it is on the image)\n- Ridge: 30" in rows(path)[1].text
    assert "only 25% of Creek" in rows(path, "How many trees are in Creek?")[1].text
    assert rows(path, "How many trees are in Ridge?")[1].text == "30 trees in Ridge."
    with skytally.open(PLOT, detections=PLOT_LABELS, zones=path) as survey:
        survey.save_table(survey.ask("Count and density by zone"), tmp_path / "table.csv")
        survey.save_report(tmp_path / "report.html")
    head, creek, ridge = (tmp_path / "table.csv").read_text().splitlines()
    assert [row.split(",")[-1] for row in (head, creek, ridge)] == [
        "on the image (%)",
        "25.0",
        "100.0",
    ]
    assert "25% of it is on the image" in (tmp_path / "report.html").read_text()
