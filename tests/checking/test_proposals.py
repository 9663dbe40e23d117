"""Where a taught model asks to be looked at next."""

import numpy as np
import shapely
from hypothesis import given
from hypothesis import strategies as st

from skytally.checking.proposals import least_sure_area
from skytally.domain.detections import Detections
from skytally.domain.scene import Scene
from skytally.geometry.boxes import centred_in

NOTHING = np.zeros((0, 4))


def scene(width=3000, height=2000):
    return Scene("a.tif", width, height, "", shapely.box(0, 0, width, height))


def group(x, y, count, score):
    places = np.random.default_rng(count).uniform(-40, 40, (count, 2)) + np.array([x, y])
    return Detections.of(np.tile(places, 2), "tern", score)


def test_doubt_on_either_side_of_the_threshold_comes_before_numbers():
    sure, faint = group(500, 500, 25, 0.97), group(1500, 500, 25, 0.11)
    under, over = group(2500, 1500, 8, 0.45), group(500, 1500, 5, 0.55)
    found, seen = Detections.joined([sure, faint, under, over]), NOTHING
    for expected in (under, over, faint, sure):
        area = least_sure_area(scene(), found, 10, seen)
        assert centred_in(np.array([area]), expected.boxes).all()
        assert 100 <= area.width <= 201
        seen = np.vstack([seen, area])
    assert least_sure_area(scene(), found, 10, seen) is None


def test_the_area_keeps_off_ground_that_has_been_seen():
    seen = np.array([[0, 0, 460, 2000]])
    assert least_sure_area(scene(), group(500, 500, 9, 0.6), 10, seen).left > 440


def test_in_a_crowd_the_area_is_smaller():
    few, many = (least_sure_area(scene(), group(500, 500, n, 0.6), 10, NOTHING) for n in (9, 90))
    assert many.width < 0.6 * few.width


@given(st.integers(1, 900), st.integers(1, 900), st.floats(2, 200), st.integers(1, 30))
def test_the_area_is_on_the_image_and_holds_something(width, height, length, count):
    places = np.random.default_rng(count).uniform(0, [width, height], (count, 2))
    found = Detections.of(np.tile(places, 2), "tern", 0.4)
    area = least_sure_area(scene(width, height), found, length, NOTHING)
    assert 0 <= area.left < area.right <= width
    assert 0 <= area.top < area.bottom <= height
    assert centred_in(np.array([area]), found.boxes).any()
