"""Matching labels to images, refusing bad ones, and setting some aside."""

from contextlib import closing

import numpy as np
import pytest
from affine import Affine

import skytally
from skytally.detection.bundled import BundledDetector
from skytally.errors import InputError
from skytally.settings import Settings
from skytally.training.evaluation.truth import PlotReader, classes_of
from skytally.training.tuning import detecting
from skytally.training.tuning.scale import planned
from skytally.training.tuning.split import PlotPart, split
from skytally.training.tuning.tiles import read_tiles
from skytally.training.tuning.views import TileViews
from tests.rasters import NORTH_UP, PLOT, PLOT_LABELS, plot_pixels, write
from tests.training.sites import draw, table, train


def plots(images, truth, what=()):
    return PlotReader(Settings()).plots(images, truth, what)


def counts(images, truth):
    return [len(plot.truth) for plot in plots(images, truth)]


@pytest.fixture
def images(tmp_path):
    paths = [tmp_path / "a.tif", tmp_path / "b.tif", tmp_path / "c.tif"]
    for seed, path in enumerate(paths):
        draw(path, [], seed)
    return paths


def test_rows_find_their_image_whatever_the_folder_case_or_extension(images, tmp_path, caplog):
    rows = [r"D:\old\A.TIF,1,1,9,9,seal", "b.jpg,1,1,9,9,Seal.", "b.jpg,2,2,9,9,SEALS"]
    truth = table(tmp_path / "truth.csv", [*rows, "c.tif,0,0,0,0,seal"])
    assert counts(images, truth) == [1, 2, 0]
    assert classes_of(plots(images, truth)) == ("seal",)
    assert not caplog.text


def test_folders_tell_images_of_one_name_apart(tmp_path):
    images = [tmp_path / year / "plot.tif" for year in ("2023", "2024")]
    for seed, path in enumerate(images):
        path.parent.mkdir()
        draw(path, [], seed)
    rows = [
        "2024/plot.tif,1,1,9,9,Tree",
        "2024/plot.tif,2,2,9,9,Tree",
        "2023/plot.tif,1,1,9,9,Tree",
    ]
    assert counts(images, table(tmp_path / "truth.csv", rows)) == [1, 2]
    with pytest.raises(InputError, match=r"could be for .*2023.* or .*2024"):
        plots(images, table(tmp_path / "truth.csv", ["plot.tif,1,1,9,9,Tree"]))


def test_a_folder_may_hold_a_yolo_or_voc_file_for_each_image(images, tmp_path):
    (tmp_path / "a.txt").write_text("0 0.5 0.5 0.25 0.25\n")
    (tmp_path / "b.txt").write_text("")
    corners = "<xmin>1</xmin><ymin>2</ymin><xmax>30</xmax><ymax>40</ymax>"
    (tmp_path / "c.xml").write_text(
        "<annotation><filename>renamed.tif</filename>"
        f"<object><name>seal</name><bndbox>{corners}</bndbox></object></annotation>"
    )
    found = [plot.truth.boxes.tolist() for plot in plots(images, tmp_path, ["seal"])]
    assert found == [[[72, 72, 120, 120]], [], [[1, 2, 30, 40]]]


@pytest.mark.parametrize("suffix", [".gpkg", ".geojson"])
def test_one_map_layer_is_shared_out_among_tiles(tmp_path, suffix):
    with closing(skytally.open(PLOT, detections=PLOT_LABELS)) as survey:
        boxes = survey.detect("tree")
        survey.export(survey.ask("How many trees?"), tmp_path / f"truth{suffix}")
    halves = [
        write(tmp_path / f"{x}.tif", plot_pixels()[:, x : x + 200], transform=NORTH_UP @ shift)
        for x, shift in ((0, Affine.identity()), (200, Affine.translation(200, 0)))
    ]
    west = int(np.sum(boxes.centres[:, 0] < 200))
    assert counts(halves, tmp_path / f"truth{suffix}") == [west, 61 - west]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "image_path,xmin,ymin,xmax,ymax\nz.tif,1,1,9,9",
            "No box in truth.csv is for a.tif.*z.tif",
        ),
        ("xmin,ymin,xmax,ymax\n1,1,9,9", "does not say which image"),
        ("image_path,xmin,ymin,xmax,ymax\na.tif,1,1,9,9\n,1,1,9,9", "row 3 names no image"),
    ],
)
def test_labels_that_cannot_be_placed_are_refused(images, tmp_path, text, message):
    (tmp_path / "truth.csv").write_text(text)
    with pytest.raises(InputError, match=message):
        plots(images, tmp_path / "truth.csv")


def spread(label, count=12, side=10):
    return [
        f"a.tif,{n * 12},{n * 12},{n * 12 + side},{n * 12 + side},{label}" for n in range(count)
    ]


@pytest.mark.parametrize(
    ("rows", "what", "message"),
    [
        ([], [], "no boxes to train on"),
        (spread("Seal"), ["nest"], "no boxes to train on"),
        (spread("Seal") + spread("Nest", 3), [], "too few boxes to train on: 3 Nest.*--what"),
        (spread("Seal", 1) * 20, [], "too few boxes to train on: 1 Seal"),
        (spread("Seal") + spread("Seal", side=-5), [], "12 boxes in truth.csv cannot be used"),
        (spread("Seal", side=0.1), [], "typically 0.1 px wide"),
        ([f"a.tif,{50 - n},{50 - n},{60 + n},{60 + n},Seal" for n in range(12)], [], "too close"),
        (spread("Alive"), ["health"], "too few boxes to train on: 0 dead"),
        (spread("Alive"), ["health", "tree"], "--what health alone"),
    ],
)
def test_hopeless_labels_are_refused_before_training(images, tmp_path, rows, what, message):
    with pytest.raises(InputError, match=message):
        train(images, table(tmp_path / "truth.csv", rows), tmp_path / "model", 5, what)
    assert not list(tmp_path.glob("model*"))


def test_validation_takes_whole_images_and_leaves_every_class_in_training(tmp_path):
    contents = [["Seal"] * 8] * 8 + [["Nest"] * 10] + [[]] * 5
    images = [tmp_path / f"{seed}.tif" for seed in range(len(contents))]
    rows = [row for at, path in enumerate(images) for row in draw(path, contents[at], at)]
    parts = split(plots(images, table(tmp_path / "truth.csv", rows)))
    held, kept = ({part.plot.path for part in own} for own in (parts.validation, parts.training))
    assert (held | kept, held & kept) == (set(images), set())
    assert sorted(len(part.truth) for part in parts.validation) == [0, 8, 8]
    assert images[8] in kept


def test_one_image_is_cut_in_two_and_training_sees_none_of_the_rest(tmp_path):
    reader = PlotReader(Settings())
    parts = split(reader.plots([PLOT], PLOT_LABELS))
    (kept,), (held,) = parts.training, parts.validation
    assert len(kept.truth) + len(held.truth) == 61
    assert 8 <= len(held.truth) <= 18
    (tile,) = read_tiles(reader, parts.training, BundledDetector("f32").profile, 1e9)
    left, top, right, bottom = kept.area
    assert np.array_equal(tile.picture, plot_pixels()[top:bottom, left:right])
    assert kept.area.width * kept.area.height + held.area.width * held.area.height == 400 * 400


@pytest.mark.parametrize(
    ("label", "side", "gsd", "zoom", "model_gsd"),
    [
        ("Tree", 150, 0.02, 0.2, 0.1),
        ("Tree", 30, None, 1, None),
        ("Tree", 8, 0.6, 2.5, 0.24),
        ("Seal", 30, 0.02, 1, 0.02),
        ("Seal", 8, None, 2.5, None),
        ("Seal", 192, 0.01, 0.25, 0.04),
    ],
)
def test_objects_reach_the_network_at_a_size_it_can_learn(
    tmp_path, label, side, gsd, zoom, model_gsd
):
    rows = draw(tmp_path / "a.tif", [label] * 4, side=side, across=2, gsd=gsd)
    parts = [PlotPart.of(*plots([tmp_path / "a.tif"], table(tmp_path / "truth.csv", rows)))]
    manifest = planned(BundledDetector("f32"), (label,), parts)
    assert (manifest.zoom, manifest.gsd_m or 0) == pytest.approx((zoom, model_gsd or 0), rel=0.01)
    (tile,) = read_tiles(PlotReader(Settings()), parts, manifest.profile, 1e9)
    assert tile.boxes[:, 2:] - tile.boxes[:, :2] == pytest.approx(side * zoom, rel=0.02)


def test_views_of_a_sparse_mosaic_mostly_hold_an_object_in_its_box(tmp_path):
    pixels, rows = np.full((3000, 3000, 3), 40, np.uint8), []
    for x, y in np.random.default_rng(0).integers(0, 2900, (6, 2)):
        pixels[y : y + 20, x : x + 30] = 250
        rows.append(f"wide.tif,{x},{y},{x + 30},{y + 20},Tree")
    reader = PlotReader(Settings())
    (plot,) = reader.plots([write(tmp_path / "wide.tif", pixels)], table(tmp_path / "t.csv", rows))
    tiles = read_tiles(reader, [PlotPart.of(plot)], BundledDetector("f32").profile, 12 * 640**2)
    assert len(tiles) == 12
    random, views = np.random.default_rng(0), TileViews(tiles)
    single = [view for view in (views(128, random) for _ in range(100)) if len(view.boxes) == 1]
    assert len(single) > 50
    for view in single:
        shade = view.pixels.mean(axis=2)
        down, across = np.nonzero(shade > (shade.min() + shade.max()) / 2)
        seen = [across.min(), down.min(), across.max() + 1, down.max() + 1]
        assert view.boxes[0] == pytest.approx(seen, abs=2)


def test_a_partly_labelled_mosaic_is_scored_on_a_sample_of_its_labelled_ground(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(detecting, "_MOST_WINDOWS", 0.2)
    pixels = np.tile(plot_pixels(), (4, 18, 1))
    (plot,) = plots([PLOT], PLOT_LABELS)
    corners = [(x, y) * 2 for x in range(2000, 3600, 400) for y in range(0, 1600, 400)]
    boxes = np.vstack([plot.truth.boxes + corner for corner in corners])
    rows = [f"wide.tif,{','.join(map(str, box))},Tree" for box in boxes]
    reader = PlotReader(Settings())
    wide = reader.plots([write(tmp_path / "wide.tif", pixels)], table(tmp_path / "t.csv", rows))
    task = detecting.DetectorTask(reader, wide)
    parts = (*task.split.training, *task.split.validation)
    assert all(2000 <= part.area.left < part.area.right <= 3600 for part in parts)
    before = task.before()
    assert 10 < before["labelled"] < 0.15 * len(boxes)
    assert before["f1"] > 0.4
