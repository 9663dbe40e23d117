"""Crowns that are set on other ground, for the alive/dead classifier to learn from."""

import numpy as np
import pytest
from PIL import Image

from recipes.data import Crown, LabelledImage
from recipes.transplants import transplanted

MAGENTA, SOIL = (255, 0, 255), (170, 140, 100)


def test_a_transplanted_crown_keeps_its_health_and_the_middle_of_its_crop(tmp_path):
    Image.new("RGB", (400, 400), SOIL).save(tmp_path / "plot.png")
    plots = [LabelledImage(tmp_path / "plot.png", "A", np.zeros((0, 4)), ())]
    crowns = [Crown(Image.new("RGB", (70, 54), MAGENTA), dead, "A") for dead in [False, True] * 2]
    moved = transplanted(crowns, plots, np.random.default_rng(0))
    assert [crown.dead for crown in moved] == [False, True] * 2
    for crown in moved[1::2]:
        foliage = np.abs(np.asarray(crown.crop, dtype=int) - MAGENTA).max(axis=2) < 10
        middle = np.argwhere(foliage).mean(axis=0)
        assert middle == pytest.approx(np.array(foliage.shape) / 2, abs=3)
        assert not foliage[[0, -1]].any()
