import json
import os

import numpy as np
import pytest
from PIL import Image

from benchmarks.deepforest_seeded import seeded_classifier, seeded_detector
from skytally.detection.catalogue import Catalogue
from skytally.imagery.samples import SAMPLES
from skytally.settings import Settings
from tests.deepforest.stand_in_hub import stand_in_hub

# DeepForest stores and honours these, and a window then costs a tenth of the usual 800 px.
SMALL = {"min_size": 256, "max_size": 426}


@pytest.fixture(scope="session")
def tree_checkpoint(tmp_path_factory):
    return seeded_detector(tmp_path_factory.mktemp("tree"), ["Tree"], **SMALL)


@pytest.fixture(scope="session")
def mixed_checkpoint(tmp_path_factory):
    return seeded_detector(tmp_path_factory.mktemp("mixed"), ["bird", "Nest"], **SMALL)


@pytest.fixture(scope="session")
def crop_model(tmp_path_factory):
    """DeepForest's own object and its folder. Dead comes first, against alphabetical order."""
    folder = tmp_path_factory.mktemp("health")
    return seeded_classifier(folder, ["Dead", "Alive"], resize=[64, 48], expand=3), folder


@pytest.fixture(scope="session")
def health_checkpoint(crop_model):
    return crop_model[1]


@pytest.fixture(scope="session")
def plot():
    with Image.open(SAMPLES / "OSBS_029.tif") as image:
        return np.asarray(image.convert("RGB"))


@pytest.fixture
def catalogue():
    def make(weights, **settings):
        return Catalogue(
            Settings(weights=weights, **{"precision": "f32", "device": "cpu"} | settings)
        )

    return make


@pytest.fixture
def variant(tmp_path_factory):
    """A checkpoint with the same tensors and a changed config."""

    def make(checkpoint, **changes):
        folder = tmp_path_factory.mktemp("variant")
        config = json.loads((checkpoint / "config.json").read_text())
        config.get("cropmodel", config).update(changes)
        (folder / "config.json").write_text(json.dumps(config))
        os.link(checkpoint / "model.safetensors", folder / "model.safetensors")
        return folder

    return make


@pytest.fixture(autouse=True)
def hub(request, monkeypatch, tmp_path):
    """Unless it is marked as using the published weights, a test can reach only this hub."""
    if request.node.get_closest_marker("published"):
        yield None
        return
    with stand_in_hub(monkeypatch, tmp_path) as stand_in:
        yield stand_in
