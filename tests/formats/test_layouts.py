"""The same trees as each tool writes them, and what the formats say beyond corners."""

import base64
import io
import math

import numpy as np
import pyproj
import pytest
import shapely
from faster_coco_eval.core import mask as coco_masks
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from shapely import affinity

import skytally
from skytally.errors import InputError
from skytally.formats.annotations.shapes import boxes_and_outlines, turned
from tests.formats import given as g
from tests.formats.given import TREES, read_boxes, saved
from tests.rasters import PLOT, UTM

FIVE = TREES[:5]
SHAPES = shapely.box(*FIVE.T)
SIDES, CENTRES = FIVE[:, 2:] - FIVE[:, :2], (FIVE[:, :2] + FIVE[:, 2:]) / 2
MAP_CORNERS = shapely.bounds(g.on_map(SHAPES))
TO_DEGREES = pyproj.Transformer.from_crs(UTM, 4326, always_xy=True).transform
IN_DEGREES = shapely.transform(g.on_map(SHAPES), TO_DEGREES, interleaved=False)
REGIONS = [g.region(box, str(n)) for n, box in enumerate(FIVE)]
POSES = [" ".join(f"{x / 400} {y / 400} 2" for x, y in (at - 3, at + 3)) for at in CENTRES]
HEALTH = ["dead", "dead", "alive", "alive", "alive"]
SCORES = [0.9, 0.8, 0.7, 0.3, 0.2]


def wkt(shapes, title="geometry", prefix="", **columns):
    texts = shapely.to_wkt(shapes, rounding_precision=-1)
    return g.table([[prefix + text] for text in texts], [title], **columns)


LAYOUTS = {
    "LabelMe": g.labelme([g.drawn("rectangle", box) for box in FIVE]),
    "LabelMe, dragged upwards": g.labelme([g.drawn("rectangle", b[[2, 3, 0, 1]]) for b in FIVE]),
    "CVAT": g.cvat([*map(g.cvat_box, FIVE), '<tag label="sunny"/>']),
    "Label Studio": [g.task(REGIONS), g.task(image="unlabelled.tif")],
    "Label Studio, with a skip": [g.task({"result": [], "was_cancelled": True}, REGIONS)],
    "Label Studio, ground truth": [g.task(REGIONS[:2], {"result": REGIONS, "ground_truth": True})],
    "Label Studio, predictions": [{**g.task(), "predictions": [{"result": REGIONS}]}],
    "JSON-MIN": [{"image": PLOT.name, "label": [{**one, **one["value"]} for one in REGIONS]}],
    "COCO results": [g.bbox(box, score=0.9) for box in FIVE],
    "COCO results by name": [
        *(g.bbox(box, image_id=PLOT.stem) for box in FIVE),
        g.bbox(FIVE[0], image_id="other"),
    ],
    "WKT in pixels": wkt(SHAPES, label="Tree"),
    "WKT on the map": wkt(g.on_map(SHAPES), "WKT"),
    "WKT in degrees": wkt(IN_DEGREES),
    "PostGIS": wkt(IN_DEGREES, "geom", "SRID=4326;"),
    "map corners": g.table(MAP_CORNERS),
    "QGIS's extents": g.table(MAP_CORNERS[:, [0, 3, 2, 1]], ("left", "top", "right", "bottom")),
    "x1 to y2": g.table(FIVE, ("x1", "y1", "x2", "y2"), **{"class": 0, "name": "tree"}),
    "centres": g.table(np.hstack([CENTRES, SIDES]), ("x_center", "y_center", "w", "h")),
    "corner and size": g.table(np.hstack([FIVE[:, :2], SIDES]), ("left", "top", "width", "height")),
    "with their own sizes": g.table(FIVE, width=[*SIDES[:, 0]], height=[*SIDES[:, 1]]),
    "DeepForest's old label": g.table(FIVE, label=0),
    "tags for labels": g.table(FIVE, label=[f"T{n}" for n in range(5)]),
    "tags for names": g.geojson(g.on_map(SHAPES), name="T1"),
    "Google Earth's names": g.geojson(g.on_map(SHAPES), name="Untitled Polygon"),
    "closed lines": g.geojson(g.on_map(shapely.boundary(SHAPES))),
    "one feature of five": g.geojson([shapely.GeometryCollection(list(g.on_map(SHAPES)))]),
    "YOLO tracks": g.yolo(FIVE, range(1, 6)),
    "YOLO scores and tracks": g.yolo(FIVE, SCORES, range(1, 6)),
    "YOLO poses": g.yolo(FIVE, POSES),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_trees(read, layout):
    found = read(LAYOUTS[layout]).boxes
    assert found.boxes == pytest.approx(FIVE, abs=0.01)
    assert set(found.labels) == {"Tree"}
    assert not found.outlined.any()


LONG = np.array([100.0, 100, 160, 120])
TURNED = shapely.get_coordinates(affinity.rotate(shapely.box(*LONG), 40))[:4]
ROTATIONS = {
    "CVAT": g.cvat([g.cvat_box(LONG, 'rotation="40"')]),
    "its ellipse": g.cvat(
        ['<ellipse label="Tree" cx="130" cy="110" rx="30" ry="10" rotation="40"/>']
    ),
    "its COCO": g.coco([g.bbox(LONG, attributes={"rotation": 40})]),
    "its VOC": g.voc([LONG], extras=[g.voc_attribute("rotation", 40)]),
    "roLabelImg": g.voc(
        [LONG], extras=[g.tags(robndbox=g.tags(cx=130, cy=110, w=60, h=20, angle=math.radians(40)))]
    ),
    "Label Studio": [g.task([g.region([*TURNED[3], *TURNED[3] + (60, 20)], rotation=40)])],
    "LabelMe": g.labelme([g.drawn("rotation", TURNED)]),
    "YOLO": f"0 {' '.join(map(str, TURNED.ravel() / 400))}",
    "GIS": g.geojson([g.on_map(shapely.Polygon(TURNED))]),
}


@pytest.mark.parametrize("tool", ROTATIONS)
def test_a_turned_box_keeps_its_place_size_and_direction(read, scene, tool):
    found = read(ROTATIONS[tool]).boxes
    assert found.centres[0] == pytest.approx((130, 110), abs=0.01)
    assert found.table(scene)["diameter_m"] == pytest.approx([4], abs=0.01)
    assert found.crown_areas() == pytest.approx([np.pi * 300], rel=0.001)
    assert shapely.Polygon(TURNED).buffer(0.1).contains(found.outlines[0])


@given(st.floats(5, 90), st.floats(5, 90), st.floats(-360, 360))
def test_no_angle_changes_a_diameter_or_an_area(width, height, degrees):
    shape = np.array([turned([0, 0, width, height], degrees)])
    (box,), outlines = boxes_and_outlines(shapely.bounds(shape), shape)
    sides = box[2:] - box[:2]
    area = np.pi / 4 * sides.prod() if outlines is None else outlines[0].area
    assert sides.sum() == pytest.approx(width + height, rel=0.002)
    assert area == pytest.approx(np.pi / 4 * width * height, rel=0.007)


def _masks():
    mask = np.zeros((400, 400), np.uint8)
    mask[30:70, 100:110] = mask[60:70, 100:160] = 1
    crop = mask[30:70, 100:160]

    def runs(pixels):
        return np.diff(np.flatnonzero(np.diff(pixels, prepend=0, append=2)), prepend=0).tolist()

    packed = coco_masks.encode(np.asfortranarray(mask))["counts"].decode()
    Image.fromarray(crop * 255).save(png := io.BytesIO(), "PNG")
    listed = ", ".join(map(str, runs(crop.ravel().astype(int))))
    item = {"image_id": 1, "category_id": 1}
    legs = [[100, 30, 110, 30, 110, 60, 100, 60], [100, 60, 160, 60, 160, 70, 100, 70]]
    pairs = [";".join(f"{x},{y}" for x, y in np.reshape(leg, (-1, 2))) for leg in legs]
    plain = {"size": [400, 400], "counts": runs(mask.T.ravel().astype(int))}
    return [
        g.coco([item | {"segmentation": {"size": [400, 400], "counts": packed}}]),
        g.coco([item | {"segmentation": plain, "iscrowd": 1, "attributes": {"occluded": False}}]),
        g.coco([item | {"segmentation": legs}]),
        g.cvat([f'<mask label="Tree" rle="{listed}" left="100" top="30" width="60"/>']),
        g.cvat([f'<polygon label="Tree" points="{one}" group_id="4"/>' for one in pairs]),
        g.labelme([g.drawn("polygon", leg, group_id=0) for leg in legs]),
        g.labelme(
            [g.drawn("mask", [100, 30, 159, 69], mask=base64.b64encode(png.getvalue()).decode())]
        ),
    ]


MASKS = _masks()


@pytest.mark.parametrize("content", MASKS)
def test_a_mask_or_grouped_polygons_are_one_outline(read, content):
    found = read(content).boxes
    assert (found.boxes.tolist(), found.crown_areas().tolist()) == ([[100, 30, 160, 70]], [900])


def test_circles_points_and_lines(read):
    figures = [("circle", [50, 50, 53, 54]), ("point", [7, 8]), ("line", [0, 0, 90, 90])]
    found, warnings, _ = read(g.labelme([g.drawn(*figure) for figure in figures]))
    assert found.boxes.tolist() == [[45, 45, 55, 55], [7, 8, 7, 8]]
    assert warnings == ("given.txt: left out 1 box drawn as a line (row 3).",)


PAIRS = list(zip(FIVE, HEALTH, strict=True))
CHOICES = [
    {"id": str(n), "from_name": "vigour", "type": "choices", "value": {"choices": [word.title()]}}
    for n, word in enumerate(HEALTH)
]


@pytest.mark.parametrize(
    "content",
    [
        g.voc(FIVE, extras=[g.voc_attribute("health", word) for word in HEALTH]),
        g.coco([g.bbox(box, attributes={"Health": word}) for box, word in PAIRS]),
        g.cvat([g.cvat_box(b, inside=f'<attribute name="x">{w}</attribute>') for b, w in PAIRS]),
        g.labelme([g.drawn("rectangle", b, flags={"dead": w == "dead"}) for b, w in PAIRS]),
        [g.task(REGIONS + CHOICES)],
        g.table(FIVE, cropmodel_label_0=HEALTH, cropmodel_label_1="Pine"),
        g.table(FIVE, cropmodel_label_0="Pine", cropmodel_label_1=HEALTH),
        g.table(FIVE, status="checked", Condition=["Snag", "DEAD", "Live", "healthy", "living"]),
        g.table(FIVE, Status=list("DDLLL")),
        g.table(FIVE, is_dead=[1, "1.0", 0, "0,0", 0]),
        g.table(FIVE, dead=["x", "x", "", "", ""]),
        g.table(FIVE, alive=["no", "no", "yes", "yes", "yes"]),
        g.table(FIVE, label=[f"{word} pine" for word in HEALTH]),
    ],
)
def test_health_is_found_under_any_title(read, content):
    assert read(content).boxes.health.tolist() == HEALTH


@pytest.mark.parametrize(
    "columns",
    [
        {"Confidence_score": SCORES, "cropmodel_score": 0.1},
        {"prob": SCORES},
        {"scores": SCORES},
        {"Confidence (%)": [90, 80, 70, 30, 20]},
    ],
)
def test_so_is_the_score(read, columns):
    assert read(g.table(FIVE, **columns)).boxes.scores.tolist() == SCORES


@pytest.mark.parametrize(
    ("file", "names"),
    [
        ("labels/classes.txt", "seal\n"),
        ("obj.names", "seal"),
        ("data.yaml", "names:\n  0: seal"),
        ("dataset.yaml", "names: [seal]"),
        ("notes.json", {"categories": [{"id": 0, "name": "seal"}]}),
    ],
)
def test_class_names_that_are_kept_elsewhere(tmp_path, scene, file, names):
    saved(tmp_path / file, names)
    for content in (g.yolo(FIVE), g.table(FIVE, label=0)):
        assert read_boxes(saved(tmp_path / "labels/a.txt", content), scene).labels == ("seal",)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ([g.task(REGIONS, REGIONS)], "2 annotations of that image"),
        ([g.task([{"type": "brushlabels", "value": {"rle": [0]}}])], "brush strokes"),
        ([g.task()], "No task of .* has been annotated"),
        (g.tags(annotations='<track id="0"/>'), "tracks of a video"),
        (g.cvat(['<cuboid label="Tree"/>']), "has a cuboid"),
        (g.coco([g.bbox(LONG, category_id=7)]), "category 7, which the file does not list"),
        (g.coco([g.bbox(LONG) | {"bbox": [1, 1, 9, 9, 0.5]}]), "fifth number"),
        (g.table(FIVE, angle=30), "column angle"),
        (g.table(MAP_CORNERS * 3), "another CRS"),
        ("WKT,label\nPOLYGON ((0 0,Tree\n", "line 2: .* is not a shape in WKT"),
        ({"a.jpg123": {"regions": []}}, "JSON, but not COCO"),
        ("<svg/>", "XML, but not Pascal VOC"),
    ],
)
def test_what_cannot_be_honoured_is_refused_by_name(read, content, cause):
    with pytest.raises(InputError, match=cause):
        read(content)


def asked(path, *questions, **settings):
    with skytally.open(PLOT, detections=path, **settings) as survey:
        return [survey.clear() or survey.ask(question) for question in questions]


def values(*arguments, **settings):
    return [answer.value for answer in asked(*arguments, **settings)]


def test_a_crowd_is_no_tree_and_makes_a_count_a_lower_bound(tmp_path):
    items = [*map(g.bbox, FIVE), g.bbox([0, 200, 400, 400], iscrowd=1)]
    path = saved(tmp_path / "crowd.json", g.coco(items))
    diameter, count = asked(path, "What is the mean crown diameter?", "How many trees?")
    assert (round(diameter.value, 2), count.value) == (3.61, 5)
    assert "1 area as a crowd" in count.text
    assert "lower bound" in count.text


def test_each_part_of_a_multipolygon_is_a_crown(tmp_path):
    parts = shapely.box(10, 10, 40, 40) | shapely.box(350, 350, 380, 380)
    path = g.layer(tmp_path / "parts.gpkg", [parts], label=["Tree"])
    assert values(path, "What is the canopy cover?", "How many trees?") == pytest.approx(
        [0.88, 2], abs=0.01
    )


def test_layers_are_never_added_unasked(tmp_path):
    path, trees = tmp_path / "versions.gpkg", shapely.box(*TREES.T)
    g.layer(path, trees, "raw")
    g.layer(path, trees[:50], "cleaned")
    with pytest.raises(InputError, match=r"raw \(61\), cleaned \(50\).*--layer"):
        asked(path)
    with pytest.raises(InputError, match=r"no layer 'final'.*raw, cleaned"):
        asked(path, layer="final")
    assert values(path, "How many trees?", layer="Cleaned") == [50]
    with pytest.raises(InputError, match="50 of its 61 objects more than once"):
        asked(path, layer=["raw", "cleaned"])
    g.layer(path, trees[50:], "rest")
    assert values(path, "How many trees?", layer=["cleaned", "rest"]) == [61]


def test_a_layer_names_its_class(tmp_path):
    g.layer(path := tmp_path / "classes.gpkg", SHAPES, "tree")
    g.layer(path, SHAPES[:3], "birds")
    assert values(path, "How many trees?", "How many birds?") == [5, 3]
    assert values(saved(tmp_path / "sheep.geojson", g.geojson(SHAPES)), "How many sheep?") == [5]


def test_min_score_applies_to_given_boxes(tmp_path):
    path = saved(tmp_path / "scored.csv", g.table(FIVE, score=SCORES))
    lower = "How many trees score over 0.25?"
    assert values(path, "How many trees?", lower, min_score=0.5) == [3, 4]
    assert values(path, "How many trees?") == [5]
    with skytally.open(PLOT, detections=path, min_score=0.5) as survey:
        assert len(survey.detect("tree")) == 3


@pytest.mark.parametrize(
    "content",
    [
        "",
        "\n",
        g.coco([g.bbox(LONG, image_id=2)], (PLOT.name, "other.tif")),
        g.table([[0] * 4], image_path=PLOT.name, label="Tree"),
        g.table([[""] * 4], image_path=PLOT.name),
        g.table([]),
        g.voc([]),
        g.cvat([]),
        g.labelme([]),
        [g.task([])],
        g.geojson([]),
        [],
    ],
)
def test_an_image_that_is_labelled_as_empty_has_none(tmp_path, content):
    path = saved(tmp_path / "empty.txt", content)
    assert values(path, "How many trees?", "How many dead trees?") == [0, 0]


OAKS = ["oak", "oak", "Pine", "oak", "Pine"]
SPECIES_QUESTIONS = {
    "How many trees?": 5,
    "How many oaks?": 3,
    "How many pine trees are there?": 2,
    "How many dead trees?": 2,
    "How many dead oaks?": 2,
    "How many dead pines are there?": 0,
    "What percentage of the trees are oaks?": 60,
    "Are there more oaks than pines?": True,
    "What is the mean crown diameter?": pytest.approx(3.61, abs=0.01),
}


@pytest.mark.parametrize("columns", [{"label": OAKS}, {"label": "Tree", "species": OAKS}])
def test_species_count_by_their_own_names_and_together(tmp_path, columns):
    path = saved(tmp_path / "mixed.csv", g.table(FIVE, health=HEALTH, **columns))
    assert values(path, *SPECIES_QUESTIONS) == list(SPECIES_QUESTIONS.values())
    (each,) = asked(path, "How many of each class?")
    assert {row["group"]: row["value"] for row in each.findings[0].table} == {"oak": 3, "Pine": 2}


@pytest.mark.parametrize(
    ("content", "counts"),
    [
        (g.table(FIVE, label=["cow"] * 2 + ["sheep"] * 3), {"cows": 2, "sheep": 3, "livestock": 5}),
        (
            g.table(FIVE, label="Livestock", species=["cow"] * 2 + ["sheep"] * 3),
            {"cattle": 2, "sheep": 3, "livestock": 5},
        ),
        (g.table(FIVE, species=["cow"] * 2 + ["goat"] * 3), {"goats": 3, "trees": None}),
        (g.table(FIVE, label=["Bird"] * 2 + ["heron"] * 3), {"herons": 3, "birds": 5}),
        (g.table(FIVE, label=["Tree", "Quercus robur", "non-tree", "rock", "Dead"]), {"trees": 3}),
        (
            g.coco(
                [g.bbox(box, category_id=1 + n % 3) for n, box in enumerate(FIVE)],
                classes=("PIPA2", "QULA2", "shadow"),
                parent="trees",
            ),
            {"trees": 4, "PIPA2": 2},
        ),
    ],
)
def test_kinds_add_up_to_their_parent(tmp_path, content, counts):
    questions = [f"How many {name}?" for name in counts]
    assert values(saved(tmp_path / "kinds.txt", content), *questions) == list(counts.values())


def test_counted_points(tmp_path):
    centres = shapely.centroid(shapely.box(*TREES.T))
    dots = g.table(shapely.get_coordinates(centres), "xy", image=PLOT.name, **{"class": "Bird"})
    layer = g.layer(tmp_path / "dots.gpkg", centres, label=["Bird"] * 61)
    for path in (saved(tmp_path / "dots.csv", dots), layer):
        assert values(path, "How many birds?") == [61]
