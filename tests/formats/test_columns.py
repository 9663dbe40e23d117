"""Columns under unusual titles, and species in questions and their follow-ups."""

import numpy as np
import pytest
import shapely

import skytally
from skytally.errors import InputError
from tests.formats import given as g
from tests.formats.given import TREES, read_boxes, saved
from tests.rasters import PLOT, PLOT_LABELS

FIVE = TREES[:5]
HEALTH = ["dead", "dead", "alive", "alive", "alive"]


@pytest.mark.parametrize(
    ("columns", "count"),
    [
        ({"image_id": [PLOT.stem] * 2 + ["other"] * 3}, 2),
        ({"tile": [PLOT.name] * 2 + ["other.tif"] * 3}, 2),
        ({"image_id": 7}, 5),
        ({"crop": [f"{n}.png" for n in range(5)]}, 5),
    ],
)
def test_rows_of_other_images_are_not_counted(read, columns, count):
    assert len(read(g.table(FIVE, **columns)).boxes) == count


@pytest.mark.parametrize(
    ("columns", "labels"),
    [
        ({"type": ["Tree"] * 2 + ["Building"] * 3}, ("Building", "Tree")),
        ({"predicted_class": ["Tree"] * 2 + ["Bird"] * 3}, ("Bird", "Tree")),
        ({"label": "Livestock", "type": ["cow"] * 2 + ["sheep"] * 3}, ("cow", "sheep")),
        ({"type": ["conifer"] * 2 + ["mixed"] * 3}, ("Tree",)),
        ({"seen": ["Tree"] * 2 + ["Bird"] * 3}, ("Bird", "Tree")),
        ({"seen": ["cairn"] + ["heron"] * 4}, ("cairn", "heron")),
        ({"seen": "heron"}, ("heron",)),
        ({"seen": "Sheep"}, ("Livestock",)),
        ({"observer": "Robin"}, ("Tree",)),
        ({"remark": ["heron"] + ["leaning"] * 4}, ("Tree",)),
        ({"remark": ["heron"] + [""] * 4}, ("Tree",)),
    ],
)
def test_classes_under_other_titles(read, columns, labels):
    assert read(g.table(FIVE, **columns)).labels == labels


@pytest.mark.parametrize(
    ("columns", "health"),
    [
        ({"plantStatus": ["Standing dead", "Dead, fallen", "Live", "Live, hurt", "Live"]}, HEALTH),
        ({"condition": ["dead", "dead", "poor", "stressed", "good"]}, HEALTH),
        ({"label": ["dead pine", "Dead", "pine", "Tree", "oak"]}, HEALTH),
        ({"label": "Live oak"}, [""] * 5),
        ({"status_2020": "alive", "status_2024": HEALTH}, [""] * 5),
        ({"status_2020": "alive", "health": HEALTH}, HEALTH),
    ],
)
def test_health_as_inventories_write_it(read, columns, health):
    assert read(g.table(FIVE, **columns)).boxes.health.tolist() == health


@pytest.mark.parametrize(
    ("properties", "label"),
    [
        (
            {"objectType": "annotation", "classification": {"name": "Burrow", "color": [9]}},
            "Burrow",
        ),
        ({"class": {"id": 4, "name": "Burrow"}}, "Burrow"),
        ({"tags": {"class": "Burrow"}}, "Burrow"),
        ({"labels": ["Burrow"]}, "Burrow"),
        ({"annotator": {"name": "Burrow"}}, "Tree"),
    ],
)
def test_classes_in_nested_properties(read, properties, label):
    assert read(g.geojson(shapely.box(*FIVE.T), **properties)).labels == (label,)


def test_health_and_score_in_nested_properties(read):
    found = read(g.geojson(shapely.box(*FIVE.T), attributes={"health": "dead", "score": 0.5})).boxes
    assert (set(found.health), set(found.scores)) == ({"dead"}, {0.5})


@pytest.mark.parametrize("title", ["cls_score", "Certainty", "confidence_level", "max_conf"])
def test_scores_under_other_titles(read, title):
    assert set(read(g.table(FIVE, **{title: 0.25})).boxes.scores) == {0.25}


@pytest.mark.parametrize("grades", [["high"] * 4 + ["not sure"], [1, 2, 3, 3, 5]])
def test_an_observers_confidence_is_no_score(read, grades):
    assert np.isnan(read(g.table(FIVE, confidence=grades)).boxes.scores).all()


@pytest.mark.parametrize("titles", [g.CORNERS, "xy"])
def test_two_counts_of_the_same_ground_are_not_added(read, titles):
    both = np.vstack([TREES, TREES[:40] + 2])[:, : len(titles)]
    with pytest.raises(InputError, match="of the 40 for year 2019 are on one for year 2018"):
        read(g.table(both, titles, year=[2018] * 61 + [2019] * 40))


@pytest.mark.parametrize("titles", [g.CORNERS, "xy"])
def test_a_table_pasted_below_itself_is_refused(read, titles):
    with pytest.raises(InputError, match=r"61 of its 61 objects .* row 63 repeats row 2"):
        read(g.table(np.vstack([TREES, TREES])[:, : len(titles)], titles))


def test_a_few_repeated_rows_are_listed(read):
    given = read(g.table(np.vstack([[[9, 9, 9, 99]], TREES, FIVE[:2]]), label="Tree"))
    assert len(given.boxes) == 63
    assert "2 boxes exactly on an earlier one of the class (rows 64, 65)" in given.warnings[-1]


def test_other_classes_and_outlines_may_share_a_box(read):
    classes = read(g.table(np.vstack([FIVE, FIVE]), label=["Tree"] * 5 + ["Bird"] * 5))
    halves = [shapely.Polygon([(9, 9), corner, (50, 50)]) for corner in [(9, 50), (50, 9)]]
    outlines = read(g.table([[one.wkt] for one in halves], ["WKT"], label="Tree"))
    assert [(len(one.boxes), one.warnings) for one in (classes, outlines)] == [(10, ()), (2, ())]


def test_stems_at_one_gps_fix_all_count(tmp_path, scene):
    stems = g.layer(tmp_path / "a.gpkg", [*shapely.points(FIVE[:, :2])] * 2, "trees")
    assert len(read_boxes(stems, scene).boxes) == 10


@pytest.mark.parametrize("title", ["deleted", "is_deleted", "Rejected", "ignore", "False positive"])
def test_rows_that_the_file_sets_aside_do_not_count(read, title):
    given = read(g.table(FIVE, label="Tree", **{title: ["TRUE", "", "0", "x", "no"]}))
    assert given.boxes.ids.tolist() == [1, 2, 4]
    assert "left out 2 boxes marked as deleted" in given.warnings[0]


@pytest.mark.parametrize("ignored", [1, 5])
def test_cocos_ignored_boxes_do_not_count(read, ignored):
    items = [g.bbox(box, ignore=int(at < ignored)) for at, box in enumerate(FIVE)]
    given = read(g.coco(items))
    assert (len(given.boxes), given.labels) == (5 - ignored, ("Tree",))


def test_an_export_with_neighbours_added_by_hand_reads_back(read):
    sources = ["bundled/tree"] * 61 + ["checked by hand"] * 5
    export = g.table(np.vstack([TREES, FIVE + 4]), id=list(range(66)), diameter_m=3, source=sources)
    assert len(read(export).boxes) == 66


@pytest.mark.parametrize("seed", range(20))
def test_observers_who_shared_the_work_are_added(read, seed):
    random = np.random.default_rng(seed)
    points = random.uniform(0, 400, (random.integers(10, 200), 2))
    observers = random.choice(["A", "B", "C"], len(points), p=[0.7, 0.2, 0.1]).tolist()
    assert len(read(g.table(points, "xy", observer=observers)).boxes) == len(points)


def test_predictions_as_json(read):
    boxes = [dict(zip(("x1", "y1", "x2", "y2"), box, strict=True)) for box in FIVE.tolist()]
    ultralytics = [{"name": "tree", "class": 0, "confidence": 0.5, "box": box} for box in boxes]
    halved = [
        {"x": (a + c) / 4, "y": (b + d) / 4, "width": (c - a) / 2, "height": (d - b) / 2}
        | {"class": "tree", "confidence": 0.5}
        for a, b, c, d in FIVE.tolist()
    ]
    for content in (ultralytics, {"predictions": halved, "image": {"width": 200, "height": 200}}):
        found = read(content).boxes
        assert (found.boxes.tolist(), set(found.scores)) == (FIVE.tolist(), {0.5})


def test_key_points_are_not_objects(read):
    head = g.drawn("point", FIVE[0][:2], group_id=1, label="head")
    assert read(g.labelme([g.drawn("rectangle", FIVE[0], group_id=1), head])).labels == ("Tree",)
    outside = read(g.yolo(FIVE, ["0.5 0.5 2 0.4 0.4 1"] * 5))
    assert outside.boxes.boxes == pytest.approx(FIVE)


def test_a_dataset_file_of_any_name_names_the_classes(tmp_path, scene):
    saved(tmp_path / "seals.yaml", "names: [seal]")
    saved(tmp_path / "broken.yaml", "{")
    for folder in ("labels", "labels/val", "train/labels"):
        path = saved(tmp_path / folder / "a.txt", g.yolo(FIVE))
        assert read_boxes(path, scene).labels == ("seal",)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (g.table(FIVE[:, :2], "xy", count=[1, 1, 10, 1, 1]), "row 4: its count is 10"),
        (g.table(FIVE, frame=[0, 0, 1, 1, 1]), "its rows are for 0, 1"),
        (g.table([['[{"x": 1, "y": 1, "original_width": 9}]']], ["label"]), "Label Studio's CSV"),
    ],
)
def test_refusals(read, content, cause):
    with pytest.raises(InputError, match=cause):
        read(content)


def test_a_layer_of_oaks_may_repeat_the_trees(tmp_path, scene):
    for title in ("trees", "oaks"):
        path = g.layer(tmp_path / "a.gpkg", shapely.box(*FIVE.T), title)
    with pytest.raises(InputError, match="2 layers"):
        read_boxes(path, scene)


def talk(expected, **files):
    with skytally.open(PLOT, **files) as survey:
        assert [(question, survey.ask(question).value) for question, _ in expected] == expected


@pytest.mark.parametrize("title", ["label", "species"])
def test_a_follow_up_changes_the_species(tmp_path, title):
    table = g.table(FIVE, health=HEALTH, **{title: ["oak", "pine", "oak", "oak", "pine"]})
    expected = [
        ("How many oaks?", 3),
        ("How many of them are dead?", 1),
        ("and pines?", 1),
        ("How many oaks and pines?", 3),
        ("Which species has the most trees?", "oak"),
        ("How many trees are not oaks?", 2 if title == "label" else None),
    ]
    talk(expected, detections=saved(tmp_path / "a.csv", table))


def test_a_name_takes_in_its_kinds(tmp_path):
    table = g.table(FIVE, label=["oak", "Turkey oak", "Quercus robur", "cattle", "cow"])
    expected = [("How many oaks?", 3), ("How many Turkey oaks?", 1), ("How many cattle?", 2)]
    talk(expected, detections=saved(tmp_path / "a.csv", table))


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        (["Creek", "creek"], [("How many trees in Creek?", 31), ("and in CREEK?", None)]),
        (["7", "12"], [("How many trees in stands 7 and 12?", 61)]),
    ],
)
def test_zones_in_questions(tmp_path, names, expected):
    zones = g.layer(tmp_path / "z.gpkg", [g.WEST, g.EAST], name=names)
    talk(expected, detections=PLOT_LABELS, zones=zones)
