"""Composed training scenes: their labels must lie on what was pasted."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageDraw

from benchmarks.stands import compose_stand, cut_out
from skytally.training.flocks import cut_birds, paste_flock
from skytally.training.labelled import LabelledImage

MAGENTA, SOIL = (255, 0, 255), (170, 140, 100)


def crown(colour, size=(60, 44)):
    return Image.new("RGB", size, colour)


def shows(picture, colour):
    return np.abs(np.asarray(picture, dtype=int) - colour).max(axis=2) < 10


@settings(max_examples=15, deadline=None)
@given(st.integers(0, 10_000))
def test_a_composed_stand_has_a_box_for_each_crown_and_no_crown_outside_them(seed):
    random = np.random.default_rng(seed)
    ground = [np.full((80, 80, 3), 150, dtype=np.float32)]
    picture, boxes = compose_stand(128, [cut_out(crown(MAGENTA), random)], ground, random)
    foliage = shows(picture, MAGENTA)
    unexplained = foliage.copy()
    for left, top, right, bottom in boxes.astype(int):
        assert foliage[(top + bottom) // 2, (left + right) // 2]
        unexplained[top:bottom, left:right] = False
    assert unexplained.sum() <= 0.12 * foliage.sum()


@pytest.mark.parametrize(("ground", "plumage"), [(SOIL, "white"), ((150, 150, 150), "black")])
def test_a_bird_is_cut_from_its_ground_and_pasted_inside_its_box(tmp_path, ground, plumage):
    tile = Image.new("RGB", (100, 100), ground)
    ImageDraw.Draw(tile).ellipse((40, 45, 60, 55), plumage)
    tile.save(tmp_path / "tile.png")
    box = np.array([[36.0, 36, 64, 64]])
    (bird,) = cut_birds(LabelledImage(tmp_path / "tile.png", "A", box, ("Bird",)))
    assert np.sum(np.asarray(bird)[..., 3] > 128) == pytest.approx(np.pi * 10.5 * 5.5, rel=0.35)
    for seed in range(10):
        water = Image.new("RGB", (160, 160), (0, 0, 255))
        picture, boxes = paste_flock(water, box[:0], [bird], np.random.default_rng(seed))
        assert len(boxes) > 0
        for x, y in ((boxes[:, :2] + boxes[:, 2:]) / 2).astype(int):
            assert picture.getpixel((x, y)) != (0, 0, 255)
