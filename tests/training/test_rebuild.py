"""The rebuild path end to end, for a few steps, on a data folder made from the sample plot."""

import csv
import re

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageDraw
from scipy import special

import skytally
from skytally.detection.bundled import BundledDetector, BundledHealth
from skytally.geometry.boxes import Tally
from skytally.training import crops, crowns, health, rebuild
from skytally.training.augment import random_crop, rotated
from skytally.training.labelled import read_split
from skytally.training.networks import FILTER_SIZE, CrownNet, HealthNet, rescaled
from skytally.training.tree_views import SOURCES
from tests.rasters import PLOT_LABELS, plot_pixels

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


@pytest.fixture
def data(tmp_path):
    """The plots have bare ground beside the sample's trees, to compose scenes from."""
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
    for source in ("photos", "naip_treeless"):
        write_source(data / "negatives" / source, {"NONE.png": (crop, "train", [])})
    return data


def test_doubtful_crops_are_kept_out_of_training_and_in_the_test(data):
    assert len(crops.labelled_crowns(data, "train")) == 8
    assert [c.site for c in crops.credible_crowns(data) if c.dead] == ["OSBS", "BART", "BART"]
    assert [crown.crop.size for crown in crops.whole_crowns(data)] == [(60, 50)] * 4
    assert len(crops.labelled_crowns(data, "test")) == 2
    assert {crown.site for crown in health.further_crowns(data)} == {"OSBS", "BART"}


@pytest.mark.parametrize("network", [CrownNet, HealthNet])
def test_rescaling_the_filters_leaves_the_features_as_they_were(network):
    network, pixels = network(pretrained=False).eval(), 255 * torch.rand(1, 3, 64, 64)
    filters = network.trunk.resnet.layer2[0].conv1.weight
    filters.data *= 10
    with torch.no_grad():
        before = network.trunk(pixels)
        torch.testing.assert_close(rescaled(network).trunk(pixels), before, rtol=0.01, atol=0.05)
    assert filters.detach().square().mean().sqrt() == pytest.approx(FILTER_SIZE)


@given(st.integers(0, 10_000))
def test_a_box_stays_round_its_ellipse_at_any_angle(seed):
    image = Image.new("RGB", (260, 240))
    ImageDraw.Draw(image).ellipse((100, 105, 159, 134), "white")
    boxes = np.array([[100.0, 105, 160, 135]])
    turned, (box,) = rotated(image, boxes, 200, np.random.default_rng(seed))
    assert box == pytest.approx(turned.point(lambda value: 255 * (value > 127)).getbbox(), abs=1.5)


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
    network, _ = crowns.fit_crowns(images, steps=3, pretrained=False)
    network = crowns.refine_crowns(network, images, [Image.new("RGB", (60, 60))], steps=2)
    network.centre.bias.data += 2  # a few steps leave every peak under the floor
    pixels = np.asarray(images[0].load())
    boxes, logits = crowns.peaks_of(network, pixels)
    rebuild.save_tree(network, special.expit(np.median(logits)), images, tmp_path / "model")
    exported = BundledDetector("f32", folder=tmp_path / "model")
    assert Tally.of(exported.peaks(pixels)[0], boxes, 0.9).f1 > 0.9
    (found,) = exported.detect([pixels])
    assert np.sum(found.scores >= 0.3) == pytest.approx(len(logits) / 2, rel=0.3)


def test_a_classifier_learns_and_survives_quantising(tmp_path):
    tiles = [
        plot_pixels()[y : y + 50, x : x + 50] for y in range(0, 400, 100) for x in range(0, 400, 50)
    ]
    labelled = [
        crops.Crown(Image.fromarray(255 - tile if dead else tile), dead, f"site {number % 4}")
        for number, tile in enumerate(tiles)
        for dead in (False, True)
    ]
    network, _ = health.fit_health(labelled, [], steps=15, pretrained=False)
    rebuild.save_health(network, 0, labelled, tmp_path)
    for precision in ("f32", "int8"):
        called = BundledHealth(precision, folder=tmp_path).is_dead(
            [np.asarray(c.crop) for c in labelled]
        )
        assert health.dead_tally(np.array(called), labelled).f1 > 0.8


def test_the_bird_recipe_writes_a_folder_that_weights_takes(data, tmp_path):
    tile, tiles = Image.new("RGB", (200, 200), SOIL), data / "birds" / "global_birds"
    for x in range(20, 180, 40):
        ImageDraw.Draw(tile).ellipse((x - 10, 95, x + 10, 105), "white")
    rows = [f"{x - 14},86,{x + 14},114,Bird" for x in range(20, 180, 40)]
    write_source(tiles, {f"TERN_{name}.png": (tile, "train", rows) for name in "ab"})
    rebuild.rebuild_bird(data, tmp_path / "bird", steps=2)
    survey = skytally.open(tiles / "TERN_a.png", weights=str(tmp_path / "bird"))
    answer = survey.ask("How many birds?")
    assert answer.status == "answered"
    assert "learnt from two photos" in " ".join(answer.caveats)
