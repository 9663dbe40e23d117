"""The rebuild path end to end, for a few steps, on a data folder made from the sample plot."""

import csv
import json
import re
import shutil

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageDraw
from scipy import special

from recipes import health, rebuild, tree
from recipes.data import SOURCES, Crown, credible_crowns, labelled_crowns, read_split, whole_crowns
from recipes.tree_views import random_crop
from skytally.detection.bundled import WEIGHTS, BundledDetector, BundledHealth
from skytally.detection.manifest import weights_revision
from skytally.geometry.boxes import Tally
from skytally.training.tuning.export import restore
from skytally.training.tuning.networks import FILTER_SIZE, CrownNet, HealthNet, channels_first
from tests.command import skytally
from tests.rasters import PLOT, PLOT_LABELS, plot_pixels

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
        write_source(data / "trees" / source, {n: (plot, s, boxes) for n, s in splits.items()})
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


@given(st.integers(0, 10_000))
def test_a_box_stays_on_its_object_through_augmentation(seed):
    image = Image.new("RGB", (200, 160))
    ImageDraw.Draw(image).rectangle((70, 60, 129, 89), "white")
    pixels, (box,) = random_crop(
        image, np.array([[70.0, 60, 130, 90]]), 160, np.random.default_rng(seed)
    )
    rows, columns = np.nonzero(pixels.mean(axis=2) > (pixels.min() + pixels.max()) / 2)
    assert box == pytest.approx(
        [columns.min(), rows.min(), columns.max() + 1, rows.max() + 1], abs=2
    )


def test_an_exported_detector_gives_the_trained_networks_boxes(data, tmp_path):
    images = read_split(data / "trees" / "neon_extra", "train")
    assert [(image.plot, len(image.boxes)) for image in images] == [
        ("OSBS_001", 61),
        ("OSBS_002", 61),
    ]
    network, _ = tree.fit_crowns(images, steps=3, pretrained=False)
    network = tree.refine_crowns(network, images, [Image.new("RGB", (60, 60))], steps=2)
    network.centre.bias.data += 2  # a few steps leave every peak under the floor
    pixels = np.asarray(images[0].load())
    boxes, logits = tree.peaks_of(network, pixels)
    tree.save(network, special.expit(np.median(logits)), images, tmp_path / "model")
    exported = BundledDetector("f32", folder=tmp_path / "model")
    assert Tally.of(exported.peaks(pixels)[0], boxes, 0.9).f1 > 0.9
    (found,) = exported.detect([pixels])
    assert np.sum(found.scores >= 0.3) == pytest.approx(len(logits) / 2, rel=0.3)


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
    health.save(network, 0, labelled, tmp_path)
    for precision in ("f32", "int8"):
        classifier = BundledHealth(precision, folder=tmp_path)
        assert health.score_classifier(classifier, labelled).f1 > 0.8


def test_the_tree_recipe_writes_a_detector_that_questions_are_answered_with(
    data, tmp_path, monkeypatch
):
    """In a copy of the package. It starts from the shipped weights, so that two steps will do."""
    shipped = BundledDetector("f32")
    start = restore(CrownNet(False), shipped.float_file, channels_first([plot_pixels()]))
    monkeypatch.setattr(tree, "CrownNet", lambda _: start)
    source, bare = tmp_path / "src", shutil.ignore_patterns("tree.*")
    shutil.copytree(WEIGHTS.parents[1], source / "skytally", ignore=bare)
    folder = source / WEIGHTS.relative_to(WEIGHTS.parents[2])
    rebuild.main(["tree", str(data), str(folder), "--steps", "2"])

    monkeypatch.setenv("PYTHONPATH", str(source))
    found = tmp_path / "found.csv"
    answer = json.loads(
        skytally("ask", PLOT, "How many trees?", "--json", "--export", found).stdout
    )
    revision = answer["provenance"]["layers"]["Tree"]["revision"]
    assert revision == weights_revision(folder, "tree") != shipped.identity.revision
    assert answer["value"] == pytest.approx(61, rel=0.3)
    assert Tally.of(boxes_in(found), boxes_in(PLOT_LABELS)).f1 > 0.5
