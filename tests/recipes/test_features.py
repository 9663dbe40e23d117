"""The feature network's recipe, end to end, with a few views."""

import numpy as np
from PIL import Image
from safetensors.numpy import load_file

from recipes import features, rebuild
from skytally.detection.features import feature_maps
from skytally.teaching.priors import FILE, bundled_priors
from tests.rasters import plot_pixels
from tests.recipes.test_rebuild import write_source


def test_it_rebuilds_the_bundled_network_and_priors_of_the_same_form(tmp_path):
    for name in features.GROUNDS:
        write_source(tmp_path / name, {"OSBS.png": (Image.fromarray(plot_pixels()), "train", [])})
    rebuild.main(["features", str(tmp_path), str(tmp_path / "out"), "--steps", "40"])
    view = plot_pixels()[:100, :130]
    for new, old in zip(feature_maps(view, tmp_path / "out"), feature_maps(view), strict=True):
        assert np.corrcoef(new.ravel(), old.ravel())[0, 1] > 0.999
    new, old = load_file(tmp_path / "out" / FILE), bundled_priors().tensors
    assert {k: v.shape[1:] for k, v in new.items()} == {k: v.shape[1:] for k, v in old.items()}
    assert all(np.isfinite(values).all() for values in new.values())
