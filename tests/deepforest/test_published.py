"""DeepForest's published weights, from the real hub: PUBLISHED_WEIGHTS=1 pytest -m published."""

import os
from pathlib import Path
from xml.etree import ElementTree

import deepforest
import numpy as np
import pytest
from PIL import Image

import skytally
from benchmarks.deepforest_oracle import SIDES, load_detector
from skytally.geometry.boxes import Tally
from skytally.imagery.samples import SAMPLES

pytestmark = [
    pytest.mark.published,
    pytest.mark.skipif(not os.environ.get("PUBLISHED_WEIGHTS"), reason="set PUBLISHED_WEIGHTS=1"),
]


def labelled(plot):
    """The boxes and labels that people drew, as shipped in the deepforest package."""
    crowns = ElementTree.parse(Path(deepforest.get_data(f"{plot}.xml"))).findall("object")
    boxes = [[float(crown.findtext(f"bndbox/{side}")) for side in SIDES] for crown in crowns]
    return np.array(boxes), [crown.findtext("name") for crown in crowns]


@pytest.mark.parametrize("name", ["OSBS_029.tif", "SOAP_061.png"])
def test_exact_reproduces_the_published_tree_model(catalogue, name):
    folder = catalogue("deepforest").detector("Tree").checkpoint.folder
    wanted = load_detector(folder).predict_tile(path=str(SAMPLES / name))[SIDES].to_numpy(float)
    found = skytally.open(SAMPLES / name, weights="deepforest", exact=True).detect("tree")
    tally = Tally.of(found.boxes, wanted, 0.9)
    assert min(tally.precision, tally.recall) >= 0.99


def test_the_default_settings_find_the_crowns_of_osbs_029():
    found = skytally.open(SAMPLES / "OSBS_029.tif", weights="deepforest").detect("tree")
    # DeepForest's documentation gives precision 0.781 and recall 0.705, so F1 0.741.
    assert Tally.of(found.boxes, labelled("OSBS_029")[0]).f1 >= 0.70


def test_the_classifier_tells_the_dead_trees_of_soap_061(catalogue):
    boxes, labels = labelled("SOAP_061")
    pixels = np.asarray(Image.open(SAMPLES / "SOAP_061.png").convert("RGB"))
    classifier = catalogue("deepforest", precision="auto").health_classifier()
    windows = classifier.crop_box(boxes, 0.1).clip(0, 400).astype(int)
    dead = classifier.dead_margins([pixels[y0:y1, x0:x1] for x0, y0, x1, y1 in windows]) > 0
    # Calling every crown dead would score 28 of 37.
    assert sum(own == (label == "Dead") for own, label in zip(dead, labels, strict=True)) >= 30
