"""Points in every format that people keep them in."""

import json
from contextlib import closing

import geopandas
import numpy as np
import pandas as pd
import pyproj
import pytest
import shapely
from PIL import Image, ImageColor

import skytally
from skytally.checking.editor import Editor
from skytally.domain.detections import Detections
from skytally.errors import InputError
from skytally.formats.colours import SPARE_COLOURS
from skytally.formats.exports import write_records
from skytally.formats.exports.records import Records
from skytally.formats.picture import draw_picture
from skytally.project.chat import Chat
from skytally.project.project import Files, Project
from skytally.settings import Settings
from skytally.training.evaluation.truth import PlotReader
from tests.formats.given import read_boxes, read_frame
from tests.rasters import NORTH_UP, PLOT, UTM, opened, scene_of

PIXELS = [(10.5, 20.0), (300.0, 120.25)]
ON_MAP = [NORTH_UP @ point for point in PIXELS]
TO_DEGREES = pyproj.Transformer.from_crs(UTM, "EPSG:4326", always_xy=True)
DEGREES = [TO_DEGREES.transform(*point) for point in ON_MAP]


def table(header, row, points=PIXELS):
    rows = (row.format(x=x, y=y, label=n) for (x, y), n in zip(points, ("pup", "cow"), strict=True))
    return "\n".join([header, *rows])


CLEAN = table("image_path,x,y,label", "OSBS_029.tif,{x},{y},{label}")
PNT = {
    "classes": ["bull", "cow", "pup"],
    "points": {
        "OSBS_029.tif": {"pup": [{"x": 10.5, "y": 20}], "cow": [{"x": 300, "y": 120.25}]},
        "other.tif": {"bull": [{"x": 1, "y": 2}]},
        "empty.tif": {},
    },
    "metadata": {"survey_id": "", "coordinates": {}},
}


@pytest.fixture
def read(tmp_path, scene):
    def read(content, scene=scene):
        (tmp_path / "points.csv").write_text(content)
        return read_boxes(tmp_path / "points.csv", scene)

    return read


@pytest.fixture
def photo(tmp_path):
    Image.new("RGB", (400, 400), "olive").save(tmp_path / "photo.png")
    return tmp_path / "photo.png"


def assert_the_two_seals(read):
    assert read.boxes.is_point.all()
    assert read.boxes.centres.ravel() == pytest.approx([*PIXELS[0], *PIXELS[1]], abs=0.01)
    assert (read.boxes.labels.tolist(), read.warnings) == (["pup", "cow"], ())


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.replace(",", ";").replace(".", ",").replace(",tif", ".tif"),
        json.dumps(PNT),
        table("survey id,image,class,x,y", ",OSBS_029.tif,{label},{x},{y}"),
        table("Species\tX (px)\tY (px)", "{label}\t{x}\t{y}"),
        table(" ,Label,Area,X,Y,Type", "1,OSBS_029.tif,0,{x},{y},{label}"),
        table("X,Y,label", "{x},{y},{label}", ON_MAP),
        table("X,Y,label", "{x},{y},{label}", DEGREES),
        table("POINT_X,POINT_Y,class", "{x},{y},{label}", ON_MAP),
        table("Easting,Northing,class", "{x},{y},{label}", ON_MAP),
        table("map_x,map_y,crs,class", "{x},{y},EPSG:4326,{label}", DEGREES),
        table("Latitude,Longitude,label", "{y},{x},{label}", DEGREES),
        table("WKT,label", '"POINT ({x} {y})",{label}', ON_MAP),
        table("xmin,ymin,xmax,ymax,label", "{x},{y},{x},{y},{label}"),
        table("xmin,ymin,xmax,ymax,x,y,label", ",,,,{x},{y},{label}"),
    ],
)
def test_points_read_the_same_however_they_were_saved(read, content):
    assert_the_two_seals(read(content))


@pytest.mark.parametrize("suffix", [".gpkg", ".geojson", ".shp", ".kml"])
def test_a_point_layer_and_its_data_frame(tmp_path, scene, suffix):
    shapes = [shapely.Point(point) for point in ON_MAP]
    layer = geopandas.GeoDataFrame({"Name": ["pup 1", "cow 2"]}, geometry=shapes, crs=UTM)
    layer.to_file(tmp_path / f"seals{suffix}", driver="KML" if suffix == ".kml" else None)
    assert_the_two_seals(read_boxes(tmp_path / f"seals{suffix}", scene))
    assert_the_two_seals(read_frame(layer.assign(label=["pup", "cow"]).to_crs(3857), scene))


def test_each_part_of_a_multipoint_counts(tmp_path, scene):
    shapes = [shapely.box(*ON_MAP[0], *ON_MAP[1]), shapely.MultiPoint([*ON_MAP, (0, 0)])]
    layer = geopandas.GeoDataFrame({"label": ["Tree", "Bird"]}, geometry=shapes, crs=UTM)
    layer.to_file(tmp_path / "both.gpkg")
    found, warnings, *_ = read_boxes(tmp_path / "both.gpkg", scene)
    assert found.labels.tolist() == ["Tree", "Bird", "Bird"]
    assert found.is_point.tolist() == [False, True, True]
    assert "outside the image (row 2)" in warnings[0]


def test_a_plain_data_frame(scene):
    frame = pd.DataFrame(PIXELS, columns=["x", "y"]).assign(label=["pup", "cow"])
    assert_the_two_seals(read_frame(frame, scene))


def test_qgis_counts_the_rows_of_a_plain_photo_downwards_from_zero(read, photo):
    hung = [(x, -y) for x, y in PIXELS]
    assert_the_two_seals(read(table("X,Y,label", "{x},{y},{label}", hung), scene_of(photo)))


def test_points_on_the_edge_count_and_those_beyond_it_are_reported(read):
    found, warnings, *_ = read("x,y,label\n0,0,pup\n400,400,pup\n401,5,pup\n,5,pup\n")
    assert found.centres.tolist() == [[0, 0], [399.99, 399.99]]
    assert [warning.removeprefix("points.csv: left out ") for warning in warnings] == [
        "1 point with missing coordinates (row 5).",
        "1 point outside the image (row 4).",
    ]


def test_a_box_without_area_among_real_ones_is_broken_unless_it_says_that_it_is_a_point(read):
    rows = "xmin,ymin,xmax,ymax,label,x,y\n1,1,9,9,Tree,,\n5,5,5,5,Tree,,\n7,7,7,7,Tree,7,7\n"
    found, warnings, *_ = read(rows)
    assert found.is_point.tolist() == [False, True]
    assert warnings == ("points.csv: left out 1 box without area (row 3).",)
    assert len(read(rows.replace("9,Tree,,", "9,Tree,5,5")).boxes) == 1  # x and y are centres


def test_spellings_of_one_name_are_one_class(read):
    labels = ["Pups", "pup.", "\uff50\uff55\uff50", "pup", "PUP", "M", "MS"]
    found = read("x,y,label\n" + "".join(f"1,1,{label}\n" for label in labels)).boxes
    assert found.labels.tolist() == ["pup"] * 5 + ["M", "MS"]


def test_a_class_that_only_other_images_have_was_looked_for(read):
    assert read(json.dumps(PNT)).labels == ("bull", "cow", "pup")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("survey id,image,pup,cow,x,y\n1,photo.png,30,12,5,5\n", "DotDotGoose's counts"),
        ("x,y,width,height\n5,5,20,20\n", "corner or its centre"),
        ("x,y\n174.71,-41.2\n174.72,-41.21\n", "may be degrees"),
        ("lat,lon\n29.7,-81.9\n", "no georeference"),
        ('wkt,label\n"LINESTRING (0 0, 1 1)",a\n', r"drawn as a line \(row 2"),
        ('{"classes": [], "points": {"photo.png": {"a": [{"x": 1}]}}}', "'y' is missing"),
    ],
)
def test_what_is_not_plainly_points_is_refused_by_cause(read, photo, content, cause):
    with pytest.raises(InputError, match=cause):
        read(content, scene_of(photo))


@pytest.mark.parametrize(
    ("labels", "options", "expected"),
    [
        ("Sheep cow", {}, "Livestock Livestock"),
        ("Sheep cow", {"what": ["sheep"]}, "Livestock Livestock"),
        ("pup cow", {}, "pup cow"),
        ("Sheep cow sheep. Cows", {"own_names": True}, "Sheep cow Sheep cow"),
        ("Sheep cow", {"own_names": True, "what": ["cows"]}, "cow"),
        ("pup cow bull", {"own_names": True, "what": ["pup", "bull"]}, "pup bull"),
        ("pup cow Tree", {"own_names": True, "what": ["seal"]}, "seal seal"),
        ("Bird Bird", {"own_names": True, "what": ["tern"]}, "tern tern"),
        ("", {"own_names": True, "what": ["sheep"]}, "sheep"),
        ("", {"own_names": True}, "animal"),
    ],
)
def test_the_classes_of_a_truth_file(tmp_path, photo, labels, options, expected):
    rows = "".join(f"{9 * at},9,{label}\n" for at, label in enumerate(labels.split(" ")))
    (tmp_path / "truth.csv").write_text(f"x,y,label\n{rows}")
    (plot,) = PlotReader(Settings()).plots([photo], tmp_path / "truth.csv", **options)
    assert plot.truth.labels.tolist() == expected.split()
    assert plot.truth.is_point.all()


MIXED = Detections.of([[10, 10, 50, 60], [0, 0, 0, 0], [300, 120.25, 300, 120.25]], "seal")


@pytest.mark.parametrize("rows", [slice(None), slice(1, None)])
@pytest.mark.parametrize("suffix", [".csv", ".gpkg", ".geojson", ".kml", ".json", ".xml", ".zip"])
def test_exported_points_read_back_alone_or_among_boxes(tmp_path, scene, suffix, rows):
    path, found = tmp_path / f"seals{suffix}", MIXED[rows]
    if suffix == ".zip" and not found.is_point.all():
        with pytest.raises(InputError, match="shapefile cannot hold both"):
            write_records(path, [Records(scene, found)])
        assert not path.exists()
        return
    write_records(path, [Records(scene, found)])
    back = read_boxes(path, scene)
    assert back.boxes.boxes == pytest.approx(found.boxes, abs=0.002)
    assert (back.boxes.is_point.tolist(), back.warnings) == (found.is_point.tolist(), ())
    if suffix in (".gpkg", ".geojson", ".zip"):
        layer = geopandas.read_file(path)[-2:]
        assert set(layer.geom_type) == {"Point"}
        assert layer.diameter_m.isna().all()


def test_a_table_gains_x_and_y_only_for_points(tmp_path, scene):
    write_records(tmp_path / "boxes.csv", [Records(scene, MIXED[:1])])
    write_records(tmp_path / "mixed.csv", [Records(scene, MIXED)])
    boxes, mixed = (pd.read_csv(tmp_path / name) for name in ("boxes.csv", "mixed.csv"))
    assert list(mixed) == [*boxes, "x", "y"]
    assert mixed.y.tolist()[1:] == [0, 120.25]
    assert read_frame(MIXED.of_scene(scene).to_geopandas(), scene).boxes.is_point.sum() == 2


def test_a_picture_shows_each_point():
    picture = np.asarray(draw_picture(opened(PLOT), MIXED[2:], "seals"))
    around = picture[round(120.25 * 2.25) - 8 :, round(300 * 2.25) - 8 :][:17, :17]
    assert (around == ImageColor.getrgb(SPARE_COLOURS[0])).all(axis=2).sum() > 30


@pytest.mark.parametrize(
    ("labels", "counts"),
    [
        ("Sheep Sheep", {"livestock": 2, "sheep": 2, "cows": None}),
        ("Sheep Cow Cow", {"livestock": 3, "sheep": 1, "cows": 2}),
        ("Sheep Livestock", {"livestock": 2, "sheep": 1, "cows": None}),
        ("pup cow cow", {"livestock": None, "cows": 2, "seals": 3}),
    ],
)
def test_the_animals_of_a_file_of_boxes(tmp_path, labels, counts):
    rows = "".join(f"1,1,9,9,{label}\n" for label in labels.split())
    (tmp_path / "boxes.csv").write_text(f"xmin,ymin,xmax,ymax,label\n{rows}")
    with skytally.open(PLOT, detections=tmp_path / "boxes.csv", llm="none") as survey:
        assert {name: survey.ask(f"How many {name}?").value for name in counts} == counts
        if counts["livestock"]:
            assert len(survey.detect("livestock")) == counts["livestock"]


def test_sheep_and_cows_that_were_corrected_as_livestock_keep_their_corrections(tmp_path):
    path = tmp_path / "boxes.csv"
    path.write_text("xmin,ymin,xmax,ymax,label\n1,1,9,9,Livestock\n21,1,29,9,Livestock\n")
    with closing(Project(Files(PLOT, path), Settings(home=tmp_path))) as project:
        Editor(Chat(project), "livestock").reject((1, 1, 9, 9))
    path.write_text("xmin,ymin,xmax,ymax,label\n1,1,9,9,Sheep\n21,1,29,9,Cow\n")
    with skytally.open(PLOT, detections=path, llm="none", home=tmp_path) as survey:
        assert survey.ask("How many livestock?").value == 1
