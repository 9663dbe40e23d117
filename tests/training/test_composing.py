"""Composed training scenes: their labels must lie on what was pasted."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageDraw

from skytally.training.crops import Crown
from skytally.training.flocks import cut_birds, paste_flock
from skytally.training.labelled import LabelledImage
from skytally.training.stands import Composer

MAGENTA, CYAN, SOIL = (255, 0, 255), (0, 255, 255), (170, 140, 100)


def shows(picture, colour):
    return np.abs(np.asarray(picture, dtype=int) - colour).max(axis=2) < 10


@pytest.fixture(scope="module")
def composer(tmp_path_factory):
    """Its single crowns are magenta, and the one in its plot is cyan."""
    plot, path = Image.new("RGB", (400, 400), SOIL), tmp_path_factory.mktemp("plot") / "plot.png"
    ImageDraw.Draw(plot).ellipse((170, 170, 230, 230), CYAN)
    plot.save(path)
    plots = [LabelledImage(path, "A", np.array([[170.0, 170, 230, 230]]), ("Tree",))]
    crowns = [Crown(Image.new("RGB", (70, 54), MAGENTA), dead, "A") for dead in [False, True] * 2]
    return lambda seed: Composer(crowns, plots, np.random.default_rng(seed))


@settings(max_examples=20, deadline=None)
@given(st.integers(0, 10_000), st.sampled_from([Composer.stand, Composer.town]))
def test_a_composed_scene_has_a_box_for_each_crown_and_no_crown_outside_them(composer, seed, make):
    picture, boxes = make(composer(seed))
    foliage = shows(picture, MAGENTA) | shows(picture, CYAN)
    unexplained = foliage.copy()
    for left, top, right, bottom in boxes.astype(int):
        assert foliage[(top + bottom) // 2, (left + right) // 2]
        unexplained[top:bottom, left:right] = False
    # Slivers at the scene's edge go unlabelled, as they do in the plots.
    assert unexplained[16:-16, 16:-16].sum() <= 0.12 * foliage.sum()


def test_a_transplanted_crown_keeps_its_health_and_the_middle_of_its_crop(composer):
    moved = composer(0).transplanted()
    assert [crown.dead for crown in moved] == [False, True] * 2
    for crown in moved[1::2]:
        foliage = shows(crown.crop, MAGENTA)
        middle = np.argwhere(foliage).mean(axis=0)
        assert middle == pytest.approx(np.array(foliage.shape) / 2, abs=3)
        assert not foliage[[0, -1]].any()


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
