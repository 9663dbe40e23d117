"""The fast paths against plain loops, on masked, rotated and unscaled scenes."""

import math

import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st
from shapely import affinity

from skytally.domain.detections import Detections
from skytally.domain.outlines import RAY_COUNT, outlines_of
from skytally.domain.plan import InZone, Length, NearZone, Part, Region
from skytally.domain.scene import Zone
from skytally.geometry import chains, proximity
from skytally.geometry.regions import QUADRANTS, Regions
from skytally.geometry.ruler import Ruler
from skytally.measures.cover import covered_fraction
from tests.questions.talk import scene

SIDE = 120
FOOTPRINTS = [
    shapely.box(0, 0, SIDE, SIDE),
    shapely.Polygon([(0, 0), (SIDE, 10), (70, SIDE), (5, 90)]),
    shapely.box(0, 0, SIDE, SIDE) - shapely.Point(50, 50).buffer(25),
]


@st.composite
def scenes(draw):
    turn = math.radians(draw(st.sampled_from([0, 30, 45, 90, 180, 217])))
    across, down = draw(st.sampled_from([(0.1, 0.1), (0.05, 0.2), (0.1, -0.1)]))
    cos, sin = math.cos(turn), math.sin(turn)
    a, b, d, e = across * cos, down * sin, across * sin, -down * cos
    known = draw(st.sampled_from(["nothing", "north", "scale"]))
    return scene(
        SIDE,
        SIDE,
        gsd=None,
        footprint=draw(st.sampled_from(FOOTPRINTS)),
        transform=None if known == "nothing" else (a, b, 0, d, e, 0),
        ground=(a, b, d, e) if known == "scale" else None,
    )


# On a coarse lattice, so that touching boxes and centres on dividing lines are common.
corners = st.tuples(*[st.integers(0, 10)] * 2, *[st.integers(1, 4)] * 2)
boxes = st.lists(corners, min_size=1, max_size=25).map(
    lambda rows: 10.0 * np.array([(x, y, x + w, y + h) for x, y, w, h in rows])
)


def members(places, place, found):
    return places.holds([Region(places=(place,))], found)


@given(scenes(), boxes)
def test_every_box_is_in_exactly_one_part_of_a_partition(plot, found):
    places = Regions(plot, [])
    for sides in (QUADRANTS, ("north", "south"), ("east", "west"), ("top", "bottom")):
        parts = [Part(side=side) for side in sides]
        assert (sum(members(places, part, found).astype(int) for part in parts) == 1).all()
        area = sum(places.ground([Region(places=(part,))]).area for part in parts)
        assert area == pytest.approx(plot.footprint.area)


@given(scenes(), boxes)
def test_north_follows_the_georeference(plot, found):
    *_, d, e = plot.frame
    northing = ((found[:, :2] + found[:, 2:]) / 2 - SIDE / 2) @ [d, e]
    assert (members(Regions(plot, []), Part(side="north"), found) == (northing > 1e-9)).all()


@given(boxes)
def test_zones_that_share_a_diagonal_share_no_box(found):
    upper = shapely.Polygon([(0, 0), (200, 0), (200, 200)])
    zones = [Zone("a", upper), Zone("b", shapely.box(0, 0, 200, 200) - upper)]
    places = Regions(scene(200, 200), zones)
    assert (
        members(places, InZone(name="a"), found) ^ members(places, InZone(name="b"), found)
    ).all()


@given(scenes(), boxes, st.sampled_from([0, 1, 2.5, 10, 40]), st.booleans())
def test_the_index_agrees_with_the_loop(plot, found, distance, shortcut):
    ruler = Ruler(plot)
    shapes = [ruler.shape(shapely.box(*box), ruler.length_unit) for box in found]
    expected = [
        sum(i != j and a.distance(b) <= distance + 1e-9 for j, b in enumerate(shapes))
        for i, a in enumerate(shapes)
    ]
    scaled = proximity.Boxes(ruler.boxes(found, ruler.length_unit), np.arange(len(found)))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(proximity, "_WORTH_A_TREE", 1 if shortcut else math.inf)
        patch.setattr(chains, "_PAIRS_AT_ONCE", 30)
        assert proximity.neighbour_counts(scaled, scaled, distance).tolist() == expected
        related = proximity.has_neighbour(scaled, scaled, distance)
        groups = proximity.components(scaled, distance)
    assert related.tolist() == [count > 0 for count in expected]
    assert ((np.bincount(groups)[groups] > 1) == related).all()
    joined = shapely.distance(np.array(shapes)[:, None], shapes) <= distance + 1e-9
    for _ in range(5):
        joined = joined @ joined
    assert (joined == (groups[:, None] == groups)).all()


@given(boxes)
def test_nearest_agrees_with_the_loop(found):
    points, ids = found[:, :2], np.arange(len(found))
    expected = [
        min((math.dist(a, b) for j, b in enumerate(points) if i != j), default=math.inf)
        for i, a in enumerate(points)
    ]
    assert proximity.nearest(points, ids, points, ids)[0] == pytest.approx(expected)


@given(boxes, st.sampled_from([0, 10, 33]))
def test_nearness_to_a_line_agrees_with_the_loop(found, distance):
    road = shapely.LineString([(0, 20), (60, 20), (120, 110)])
    near = NearZone(name="road", distance=Length(value=distance, unit="px"))
    shapes = [shapely.box(*box).centroid if distance else shapely.box(*box) for box in found]
    expected = [shape.distance(road) <= distance + 1e-9 for shape in shapes]
    assert members(Regions(scene(), [Zone("road", road)]), near, found).tolist() == expected


@given(st.sampled_from(FOOTPRINTS), boxes)
def test_cover_agrees_with_a_polygon_union(ground, found):
    circle = shapely.Point(0, 0).buffer(0.5, quad_segs=64)
    crowns = [
        affinity.affine_transform(circle, [r - x, 0, 0, b - y, (x + r) / 2, (y + b) / 2])
        for x, y, r, b in found
    ]
    expected = (shapely.union_all(crowns) & ground).area / ground.area
    assert covered_fraction(Detections.of(found), ground) == pytest.approx(expected, abs=5e-4)


@given(st.sampled_from(FOOTPRINTS), boxes, st.integers(0, 1000))
def test_the_cover_of_outlines_agrees_with_their_union(ground, found, seed):
    rays = np.random.default_rng(seed).integers(60, 200, (len(found), RAY_COUNT), np.uint8)
    outlines = outlines_of(found, rays)
    expected = (shapely.union_all(shapely.make_valid(outlines)) & ground).area / ground.area
    crowns = Detections.of(found, outlines=outlines)
    assert covered_fraction(crowns, ground) == pytest.approx(expected, abs=1e-3)


def test_piled_up_crowns_cover_no_more_than_everything():
    pile = Detections.of(np.tile([-100.0, -100, 220, 220], (3_000, 1)))
    assert covered_fraction(pile, FOOTPRINTS[2]) == pytest.approx(1)
    assert covered_fraction(pile, FOOTPRINTS[2]) <= 1
