"""North, scale and names on a printed map."""

import numpy as np
import pytest
import shapely
from affine import Affine

from skytally.domain.scene import Zone
from skytally.formats.maps.margin import WIDTH
from skytally.formats.maps.survey_map import SurveyMap
from tests.rasters import NORTH_UP, opened, write

GROUND = np.random.default_rng(0).integers(60, 120, (100, 100, 3), np.uint8)


def map_of(tmp_path, transform=NORTH_UP, unit="m", **profile):
    image = opened(write(tmp_path / "a.tif", GROUND, transform=transform, **profile))
    return image.scene, SurveyMap(image, unit)


@pytest.mark.parametrize(
    "frame",
    [
        Affine.identity(),
        Affine.rotation(30),
        Affine.scale(1, -1),
        Affine.rotation(250) @ Affine.scale(1, 2),
    ],
    ids=["north up", "turned", "stored south up", "turned, with oblong pixels"],
)
def test_north_and_the_scale_are_true_and_the_map_is_no_mirror_image(frame, tmp_path):
    scene, drawn = map_of(tmp_path, NORTH_UP @ frame, "ft")
    steps = scene.to_map(np.array([[50.0, 50]])) + 3.048 * np.array([[0, 0], [0, 1], [1, 0]])
    start, *ends = drawn.placed(scene.from_map(steps))
    (north, east) = (np.degrees(np.arctan2(x, -y)) for x, y in ends - start)
    assert (drawn.north - north + 180) % 360 == pytest.approx(180, abs=0.2)
    assert (east - north) % 360 == pytest.approx(90, abs=0.2)
    feet = np.linalg.norm(ends - start, axis=1) * drawn.scale.per_pixel
    assert feet == pytest.approx([10, 10], rel=0.005)


def test_there_is_an_arrow_only_where_north_is_known(tmp_path):
    def ink(drawn):
        return (
            (np.asarray(drawn.finished())[-100:, WIDTH - 110 : WIDTH - 40] < 60).all(axis=2).sum()
        )

    assert ink(map_of(tmp_path)[1]) > 500
    _, plain = map_of(tmp_path, None, crs=None)
    assert (plain.north, plain.scale.unit) == (None, "px")
    assert ink(plain) < 200


@pytest.mark.parametrize(
    ("name", "left_off", "numbered"),
    [
        ("Oak {}", "", False),
        ("Management compartment {}a", "Management compartment", False),
        ("{} is a stand with a long description", "", True),
    ],
)
def test_two_hundred_stands_are_all_marked_and_no_marks_collide(name, left_off, numbered, tmp_path):
    _, drawn = map_of(tmp_path)
    corners = [(x, y) for y in np.linspace(0, 100, 15)[:-1] for x in np.linspace(0, 100, 16)[:-1]]
    zones = [
        Zone(name.format(at), shapely.box(x, y, x + 100 / 15, y + 100 / 14))
        for at, (x, y) in enumerate(corners[:200])
    ]
    names = drawn.name_stands(zones)
    assert (names.left_off, bool(names.numbers), names.unmarked) == (left_off, numbered, 0)
    boxes = shapely.box(*np.array([label.box for label in drawn.lettering.labels]).T)
    assert len(boxes) == 200
    assert shapely.union_all(boxes).area == pytest.approx(shapely.area(boxes).sum())
