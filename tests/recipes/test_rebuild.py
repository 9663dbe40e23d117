"""The rebuild path end to end, for a few steps, on a data folder made from the sample plot."""

import csv
import json
import re
import shutil

import numpy as np
import pytest
import torch
from PIL import Image, ImageDraw

from recipes import health, light_tree, outlines, rebuild, tree
from recipes.data import (
    FURTHER,
    SOURCES,
    TREELESS,
    Crown,
    LabelledImage,
    credible_crowns,
    further_plots,
    labelled_crowns,
    whole_crowns,
)
from recipes.tree_views import OutlinedPlot, TreeViews
from skytally.detection.bundled import WEIGHTS, BundledDetector, BundledHealth
from skytally.detection.manifest import LIGHT, weights_revision
from skytally.geometry.boxes import Tally
from skytally.training.tuning.networks import FILTER_SIZE, HealthNet
from tests.command import skytally
from tests.rasters import PLOT, PLOT_LABELS, mosaic_pixels, plot_pixels

SOIL = (170, 140, 100)


def write_source(folder, images):
    """``images`` has, by name, a picture, its split and its rows of box and label."""
    folder.mkdir(parents=True)
    listed, rows = ["image_path,split,site"], ["image_path,xmin,ymin,xmax,ymax,label"]
    for name, (picture, split, boxes) in images.items():
        picture.save(folder / name)
        listed.append(f"{name},{split},{re.search('[A-Z]{4}', name)[0]}")
        rows += [f"{name},{box}" for box in boxes]
    (folder / "images.csv").write_text("\n".join(listed))
    (folder / "annotations.csv").write_text("\n".join(rows))


def boxes_in(path):
    with path.open() as file:
        sides = ("xmin", "ymin", "xmax", "ymax")
        return np.array([[float(row[side]) for side in sides] for row in csv.DictReader(file)])


@pytest.fixture
def data(tmp_path):
    """The plots have bare ground beside the sample's trees, to set crowns on."""
    data, plot = tmp_path / "data", Image.new("RGB", (640, 400), SOIL)
    plot.paste(Image.fromarray(plot_pixels()))
    with PLOT_LABELS.open() as file:
        boxes = [",".join(row[1:6]) for row in csv.reader(file)][1:]
    splits = {"OSBS_001.png": "train", "OSBS_002.png": "train", "OSBS_003.png": "test"}
    for source in SOURCES:
        own = splits if source in ("neon_benchmark", "neon_extra") else {}
        write_source(data / "trees" / source, {n: (plot, s, boxes) for n, s in own.items()})
    further = [f"OSBS_00{number}_2019.png" for number in range(2, 6)]
    write_source(data / "trees" / FURTHER, dict.fromkeys(further, (plot, "train", [])))
    for source in TREELESS:
        write_source(data / source, {"SOIL.png": (Image.new("RGB", (99, 99), SOIL), "train", [])})
    crop = plot.crop((0, 0, 80, 70))
    write_source(
        data / "health" / "neon_dead_crops",
        {
            f"{stem}_{label}.png": (crop, split, [f"0,0,80,70,{label}"])
            for stem, split in [
                ("2019_OSBS_1", "train"),
                ("2019_BART_1", "train"),
                ("OSBS_001", "train"),
                ("BART_001", "train"),
                ("2019_SOAP_1", "test"),
            ]
            for label in ("Alive", "Dead")
        },
    )
    return data


def test_doubtful_crops_are_kept_out_of_training_and_in_the_test(data):
    assert len(labelled_crowns(data, "train")) == 8
    assert [c.site for c in credible_crowns(data) if c.dead] == ["OSBS", "BART", "BART"]
    assert [crown.crop.size for crown in whole_crowns(data)] == [(60, 50)] * 4
    assert len(labelled_crowns(data, "test")) == 2
    assert {crown.site for crown in health.further_crowns(data)} == {"OSBS", "BART"}


def test_a_further_plot_is_in_no_other_sources_split_in_any_year(data):
    assert [image.plot for image in further_plots(data)] == ["OSBS_004", "OSBS_005"]


def test_rescaling_the_filters_leaves_the_features_as_they_were():
    network, pixels = HealthNet(pretrained=False).eval(), 255 * torch.rand(1, 3, 64, 64)
    filters = network.trunk.resnet.layer2[0].conv1.weight
    filters.data *= 10
    with torch.no_grad():
        before = network.trunk(pixels)
        torch.testing.assert_close(
            health.rescaled(network).trunk(pixels), before, rtol=0.01, atol=0.05
        )
    assert filters.detach().square().mean().sqrt() == pytest.approx(FILTER_SIZE)


def ellipses(pixels, boxes):
    """In place of SAM, which would be a download: all of each box, which is cut to its ellipse."""
    return np.ones((len(boxes), *pixels.shape[:2]))


def test_a_box_its_cells_and_its_canopy_stay_on_their_crown_in_any_view(tmp_path):
    picture, box = Image.new("RGB", (300, 260)), (110, 100, 189, 149)
    ImageDraw.Draw(picture).ellipse(box, "white")
    (folder := tmp_path / "neon_extra").mkdir()
    picture.save(folder / "plot.png")
    image = LabelledImage(folder / "plot.png", "", np.add([box], [0, 0, 1.0, 1]), ("Tree",))
    plot = OutlinedPlot(image, outlines.crown_map(image, tmp_path, ellipses))
    views = TreeViews([plot], [], [], 800, np.random.default_rng(0))
    for _ in range(20):
        pixels, shown = views.placed(plot)
        white = np.asarray(pixels).min(axis=2) > 170
        rows, columns = np.nonzero(white)
        bounds = [columns.min(), rows.min(), columns.max() + 1, rows.max() + 1]
        assert shown.view.boxes[0] == pytest.approx(bounds, abs=3)
        assert np.mean(shown.owners[white[2::4, 2::4]] == 0) > 0.9
        assert np.mean(white[2::4, 2::4][shown.canopy == 1]) > 0.7


def test_a_classifier_learns_and_survives_quantising(tmp_path):
    tiles = [
        plot_pixels()[y : y + 50, x : x + 50] for y in range(0, 400, 100) for x in range(0, 400, 50)
    ]
    labelled = [
        Crown(Image.fromarray(255 - tile if dead else tile), dead, f"site {number % 4}")
        for number, tile in enumerate(tiles)
        for dead in (False, True)
    ]
    network, _ = health.fit_health(labelled, [], steps=15, pretrained=False)
    health.save(network, health.HealthLimits(0, -1), labelled, tmp_path)
    for precision in ("f32", "int8"):
        classifier = BundledHealth(precision, folder=tmp_path)
        assert health.score_classifier(classifier, labelled).f1 > 0.8


def test_the_tree_recipe_writes_a_detector_that_questions_are_answered_with(
    data, tmp_path, monkeypatch
):
    """In a copy of the package. It starts from the shipped weights, so that two steps will do."""
    shipped = BundledDetector("f32")
    monkeypatch.setattr(outlines, "_sam_logits", ellipses)
    monkeypatch.setattr(tree, "_VIEW_PX", 128)
    source, bare = tmp_path / "src", shutil.ignore_patterns("tree.*")
    shutil.copytree(WEIGHTS.parents[1], source / "skytally", ignore=bare)
    folder = source / WEIGHTS.relative_to(WEIGHTS.parents[2])
    options = ("--steps", 2, "--start", WEIGHTS, "--work", tmp_path / "work")
    rebuild.main(list(map(str, ["tree", data, folder, *options])))

    monkeypatch.setenv("PYTHONPATH", str(source))
    found = tmp_path / "found.csv"
    answer = json.loads(
        skytally("ask", PLOT, "How many trees?", "--json", "--export", found).stdout
    )
    revision = answer["provenance"]["layers"]["Tree"]["revision"]
    assert revision == weights_revision(folder, "tree") != shipped.identity.revision
    assert answer["value"] == pytest.approx(61, rel=0.4)
    assert Tally.of(boxes_in(found), boxes_in(PLOT_LABELS)).f1 > 0.5


def test_the_light_recipe_adds_a_copy_that_large_windows_are_looked_at_with(
    data, tmp_path, monkeypatch
):
    """Only the first stage is narrowed, so that a few views and two steps will do."""
    monkeypatch.setattr(outlines, "_sam_logits", ellipses)
    small = {"_VIEW_PX": 128, "_PRUNING_VIEWS": 16, "_CALIBRATION_VIEWS": 8}
    for name, value in (small | {"_WIDTHS": {"layer1": 48}}).items():
        monkeypatch.setattr(light_tree, name, value)
    folder = tmp_path / "weights"
    shutil.copytree(WEIGHTS, folder, ignore=shutil.ignore_patterns("features", f"*.{LIGHT}.*"))
    rebuild.main(list(map(str, ["light", data, folder, "--steps", 2, "--work", tmp_path])))

    rebuilt, shipped = BundledDetector("auto", folder=folder), BundledDetector("auto")
    assert (
        rebuilt.identity.revision == weights_revision(folder, "tree") != shipped.identity.revision
    )
    (own,), (theirs,) = (one.detect([mosaic_pixels(2, 1)]) for one in (rebuilt, shipped))
    counted = (found.boxes[found.scores >= 0.5] for found in (own, theirs))
    assert 0.7 < Tally.of(*counted).f1 < 1
