"""The rebuild path end to end, for a few steps, on a data folder made from the sample plot."""

import csv
import shutil

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageDraw
from scipy import special

import skytally
from skytally.detection.boxes import Tally
from skytally.detection.bundled import BundledDetector, BundledHealth
from skytally.training import crowns, health, rebuild
from skytally.training.augment import random_crop
from skytally.training.labelled import read_split
from tests.rasters import PLOT_LABELS, plot_pixels


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "neon_extra").mkdir()
    with PLOT_LABELS.open() as file:
        boxes = [",".join(row[1:6]) for row in csv.reader(file)][1:]
    splits = {"AAAA_001.png": "train", "AAAA_002.png": "train", "AAAA_003.png": "test"}
    for name in splits:
        Image.fromarray(plot_pixels()).save(folder / name)
    images = [f"{name},{split},AAAA" for name, split in splits.items()]
    (folder / "images.csv").write_text("\n".join(["image_path,split,site", *images]))
    rows = [f"{name},{box}" for name in splits for box in boxes]
    header = "image_path,xmin,ymin,xmax,ymax,label"
    (folder / "annotations.csv").write_text("\n".join([header, *rows]))
    return folder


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


def test_an_exported_detector_gives_the_trained_networks_boxes(folder, tmp_path):
    images = read_split(folder, "train")
    assert [(image.plot, len(image.boxes)) for image in images] == [
        ("AAAA_001", 61),
        ("AAAA_002", 61),
    ]
    network, _ = crowns.fit_crowns(images, steps=3, pretrained=False)
    network = crowns.refine_crowns(network, images, [Image.new("RGB", (60, 60))], steps=2)
    network.centre.bias.data += 2  # a few steps leave every peak under the floor
    boxes, logits = crowns.peaks_of(network, plot_pixels())
    rebuild.save_tree(network, special.expit(np.median(logits)), images, tmp_path / "model")
    exported = BundledDetector("f32", folder=tmp_path / "model")
    assert Tally.of(exported.peaks(plot_pixels())[0], boxes, 0.9).f1 > 0.9
    (found,) = exported.detect([plot_pixels()])
    assert np.sum(found.scores >= 0.3) == pytest.approx(len(logits) / 2, rel=0.3)


def test_a_classifier_learns_and_survives_quantising(tmp_path):
    tiles = [
        plot_pixels()[y : y + 50, x : x + 50] for y in range(0, 400, 100) for x in range(0, 400, 50)
    ]
    labelled = [
        health.Crown(Image.fromarray(255 - tile if dead else tile), dead, f"site {number % 4}")
        for number, tile in enumerate(tiles)
        for dead in (False, True)
    ]
    network, _ = health.fit_health(labelled, steps=15, pretrained=False)
    rebuild.save_health(network, 0, labelled, tmp_path)
    for precision in ("f32", "int8"):
        called = BundledHealth(precision, folder=tmp_path).is_dead(
            [np.asarray(c.crop) for c in labelled]
        )
        assert health.dead_tally(np.array(called), labelled).f1 > 0.8


def test_the_bird_recipe_writes_a_folder_that_weights_takes(folder, tmp_path):
    data = tmp_path / "data"
    for source in crowns.SOURCES:
        shutil.copytree(folder, data / "trees" / source)
    (tiles := data / "birds" / "global_birds").mkdir(parents=True)
    tile, rows = Image.new("RGB", (200, 200), (170, 140, 100)), []
    for x in range(20, 180, 40):
        ImageDraw.Draw(tile).ellipse((x - 10, 95, x + 10, 105), "white")
        rows += [f"{name}.png,{x - 14},86,{x + 14},114,Bird" for name in "ab"]
    for name in "ab":
        tile.save(tiles / f"{name}.png")
    (tiles / "images.csv").write_text("image_path,split,site\na.png,train,A\nb.png,train,A")
    header = "image_path,xmin,ymin,xmax,ymax,label"
    (tiles / "annotations.csv").write_text("\n".join([header, *rows]))
    for table in data.glob("trees/*/annotations.csv"):
        table.write_text(header)  # leaves bare ground to compose scenes from
    rebuild.rebuild_bird(data, tmp_path / "bird", steps=2)
    answer = skytally.open(tiles / "a.png", weights=str(tmp_path / "bird")).ask("How many birds?")
    assert answer.status == "answered"
    assert "learnt from two photos" in " ".join(answer.caveats)
