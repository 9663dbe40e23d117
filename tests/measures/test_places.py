"""Boundaries, edges, points and parts of zones, against plain geometry."""

import math

import numpy as np
import pyproj
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st

from skytally.domain.detections import Detections
from skytally.domain.plan import InZone, Length, NearEdge, NearPoint, NearZone, Part, Query
from skytally.domain.scene import Zone
from skytally.geometry.regions import QUADRANTS, Regions
from skytally.geometry.ruler import Ruler
from skytally.geometry.shapes import grown, within_reach
from skytally.turn.needs import zones_used
from tests.measures.test_against_brute_force import boxes, members, scenes
from tests.measures.typed import CORNER, TREE, WEST, ZONES, X, Y, at, computed, metres, trees
from tests.questions.talk import Source, scene

PADDOCK = shapely.Polygon([(20, 10), (100, 30), (90, 100), (50, 60), (10, 90)])
UTM = {"crs": "EPSG:32617", "transform": (0.1, 0, 500_000, 0, -0.1, 3_285_000)}


@given(scenes(), boxes, st.sampled_from([5, 10, 32.5]))
def test_nearness_goes_by_the_centre_and_its_ground_matches(plot, found, pixels):
    ruler, places = Ruler(plot), Regions(plot, [Zone("Paddock", PADDOCK)])
    unit = ruler.length_unit
    distance = Length(value=pixels / (10 if unit == "m" else 1), unit=unit)
    centres = ruler.shape(shapely.centroid(shapely.box(*found.T)), unit)
    for place, target in (
        (NearZone(name="Paddock", distance=distance), PADDOCK),
        (NearZone(distance=distance, boundary=True), PADDOCK.exterior),
        (NearEdge(distance=distance), plot.footprint.exterior),
        (NearPoint(at=(60, 25), space="pixel", distance=distance), shapely.Point(60, 25)),
    ):
        apart = shapely.distance(centres, ruler.shape(target, unit)) / distance.value
        assert (members(places, place, found) == (apart <= 1 + 1e-9)).all()
        clear = (abs(apart - 1) > 0.01) & shapely.contains(
            ruler.shape(plot.footprint, unit), centres
        )
        on_ground = shapely.intersects(ruler.shape(places.ground([at(place)]), unit), centres)
        assert (on_ground == (apart < 1))[clear].all()


@given(scenes(), boxes)
def test_the_parts_of_a_zone_divide_it(plot, found):
    places = Regions(plot, [Zone("Paddock", PADDOCK)])
    inside = members(places, InZone(name="Paddock"), found)
    for sides in (QUADRANTS, ("north", "south"), ("left", "right")):
        parts = [Part(side=side, zone="Paddock") for side in sides]
        assert (sum(members(places, part, found).astype(int) for part in parts) == inside).all()
    northing = PADDOCK.exterior.coords @ np.array(plot.frame[2:])
    above = (found[:, :2] + found[:, 2:]) / 2 @ plot.frame[2:] - (
        northing.min() + northing.max()
    ) / 2
    north = members(places, Part(side="north", zone="Paddock"), found)
    assert (north == (inside & (above > 1e-9))).all()


@pytest.mark.parametrize("distance", [0, 3, 40])
def test_a_ragged_shape_is_measured_as_a_plain_one_is(distance):
    random = np.random.default_rng(distance)
    turns, radii = np.linspace(0, 2 * np.pi, 400, endpoint=False), random.uniform(90, 110, 400)
    ragged = shapely.Polygon(np.column_stack([np.cos(turns), np.sin(turns)]) * radii[:, None])
    corners = random.uniform(-200, 200, (2000, 2))
    found = np.hstack([corners, corners + random.lognormal(1, 1, (2000, 2))])
    for shape in (ragged, ragged.exterior, ragged | shapely.Point(150, 150)):
        expected = shapely.distance(shapely.box(*found.T), shape) <= distance
        assert (within_reach(shape, found, distance) == expected).all()
        assert grown(shape, distance).area == pytest.approx(shape.buffer(distance).area, rel=0.005)


def test_density_near_a_point_is_that_of_the_stand():
    centres = np.mgrid[10:1000:20, 10:1000:20].reshape(2, -1).T
    source = Source(Detections.of(np.hstack([centres - 30, centres + 30])))
    lon, lat = pyproj.Transformer.from_crs(32617, 4326, always_xy=True).transform(
        500_043, 3_284_948
    )
    for point in (
        NearPoint(at=(lat, lon)),
        NearPoint(at=(500_043, 3_284_948), space="map"),
        NearPoint(at=(430, 520), space="pixel"),
    ):
        query = Query(measure="density", subject=trees(at(point.but(distance=metres(11.28)))))
        density, count, ground = computed(query, source=source, plot=scene(**UTM)).findings
        assert count.value == (np.hypot(*(centres - (430, 520)).T) <= 112.8).sum()
        assert ground.value == pytest.approx(math.pi * 11.28**2 / 1e4, rel=1e-3)
        assert density.value == pytest.approx(2500, rel=0.05)


@pytest.mark.parametrize(
    ("place", "plot", "reason"),
    [
        (NearPoint(at=(29.7, -81)), {}, "no CRS"),
        (NearPoint(at=(1, 1), space="map"), {}, "no georeference"),
        (NearPoint(at=(-81, 29.7)), UTM, "outside the image"),
        (NearPoint(at=(0, 9)), UTM, "outside the image"),
        (Part(side="north", zone="Road"), {}, "a line or a point"),
        (Part(side="north", zone="Moor"), {}, "no zone named Moor"),
    ],
)
def test_a_place_that_cannot_be_found_is_declined(place, plot, reason):
    answer = computed(Query(subject=trees(at(place))), plot=scene(**plot))
    assert (answer.status, answer.value) == ("declined", None)
    assert reason in answer.text


def test_all_zones_are_their_union_and_keep_their_shared_fence():
    twice = (*ZONES, Zone("Also west", ZONES[0].shape))
    answer = computed(Query(subject=trees(at(InZone()))), zones=twice)
    assert answer.value == (TREE & (WEST | CORNER)).sum()
    assert "in any zone" in answer.text
    assert zones_used(answer, twice) == list(twice)
    fenced = computed(Query(subject=trees(at(NearZone(boundary=True, distance=metres(5))))))
    shared = TREE & (abs(X - 400) < 50) & (Y > 50) & (Y < 450)
    assert set(np.flatnonzero(shared)) <= set(fenced.highlight.ids)
    assert shared.any()
    assert computed(Query(measure="zones")).text == "2 zones: West and Corner."
    for query in (Query(measure="zones"), Query(subject=trees(at(InZone())))):
        assert computed(query, zones=()).status == "declined"


def test_boxes_that_touch_a_line_can_be_counted_but_have_no_density():
    touching = trees(at(NearZone(name="Road", distance=metres(0))))
    source = Source(Detections.of([[0, 880, 30, 905], [0, 850, 30, 899]]))
    assert computed(Query(subject=touching), source=source).highlight.ids == (0,)
    assert computed(Query(measure="density", subject=touching)).status == "declined"
