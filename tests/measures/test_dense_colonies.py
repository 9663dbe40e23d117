"""Neighbours and groups among crowded boxes: the same as by trying every pair, for less work."""

import numpy as np
import pytest
from scipy.sparse.csgraph import connected_components

from skytally.geometry import chains, close_blocks, proximity
from skytally.geometry.proximity import Boxes
from skytally.geometry.ruler import TOLERANCE

KINDS = ["points", "birds", "any size", "lattice", "heaps", "colony and strays", "far from zero"]


def colony(kind, count, seed):
    """About 2 birds a square metre. On the lattice, many gaps are exactly a round distance."""
    random, side = np.random.default_rng(seed), (count / 2) ** 0.5
    centres, halves = random.uniform(0, side, (count, 2)), random.uniform(0.1, 0.4, (count, 2))
    if kind == "points":
        halves *= 0
    elif kind == "any size":
        halves = random.lognormal(-2.5, 1.3, (count, 2)) * random.integers(0, 2, (count, 1))
    elif kind == "lattice":
        centres, halves = centres.round(), halves.round(1)
    elif kind == "heaps":
        centres, halves = (centres / 4).round() * 4, np.full((count, 2), 0.5)
    elif kind == "colony and strays":
        centres[::10] *= 300
    elif kind == "far from zero":
        centres += 5e6
    return Boxes(np.hstack([centres - halves, centres + halves]), random.permutation(count))


def every_gap(subjects, others):
    a, b = subjects.corners[:, None], others.corners[None]
    apart = np.maximum(a[..., :2] - b[..., 2:], b[..., :2] - a[..., 2:]).clip(min=0)
    return np.hypot(apart[..., 0], apart[..., 1])


def distances(gaps, seed):
    """Round ones, and those at which a pair is in or out by the last bit."""
    gap = np.random.default_rng(seed).choice(gaps[gaps > 0.1]) - TOLERANCE
    return [0, 0.2, 0.6, 1, 3, 5, 12, 1e5, 1e200, np.nextafter(gap, 0), gap, np.nextafter(gap, 1e9)]


@pytest.fixture(params=[0, 1])
def seed(request, monkeypatch):
    """Small blocks make a few hundred boxes go as deep as a colony does, by either way in."""
    monkeypatch.setattr(close_blocks, "_PAIRS_IN_A_BLOCK", 200)
    monkeypatch.setattr(proximity, "_WORTH_A_TREE", 1 if request.param else np.inf)
    monkeypatch.setattr(chains, "_SPARSE", 20 * request.param)
    return request.param


@pytest.mark.parametrize("kind", KINDS)
def test_neighbours_are_those_of_every_pair(kind, seed):
    birds, seals = colony(kind, 300, seed), colony("any size", 200, seed + 10)
    moved = Boxes(seals.corners + birds.corners.min(), seals.ids // 2)  # ids shared and repeated
    for subjects, others in ((birds, birds), (birds[:90], birds[40:]), (moved, birds)):
        gaps, distinct = every_gap(subjects, others), subjects.ids[:, None] != others.ids
        for distance in distances(gaps, seed):
            expected = ((gaps <= distance + TOLERANCE) & distinct).sum(axis=1)
            assert (proximity.neighbour_counts(subjects, others, distance) == expected).all()
            assert (proximity.has_neighbour(subjects, others, distance) == (expected > 0)).all()


@pytest.mark.parametrize("kind", KINDS)
def test_groups_are_those_of_every_pair_in_the_same_order(kind, seed):
    birds = colony(kind, 400, seed)
    gaps = every_gap(birds, birds)
    for distance in distances(gaps, seed):
        _, expected = connected_components(gaps <= distance + TOLERANCE, directed=False)
        assert (proximity.components(birds, distance) == expected).all()


def test_two_colonies_join_at_exactly_the_gap_between_them(seed):
    west, east = colony("birds", 300, seed), colony("birds", 300, seed + 10)
    east = Boxes(east.corners + np.array([40, 5, 40, 5]), east.ids + 300)
    both, gap = (
        Boxes(np.vstack([west.corners, east.corners]), np.arange(600)),
        every_gap(west, east),
    )
    assert proximity.components(both, gap.min()).tolist() == [0] * 600
    assert proximity.components(both, gap.min() - 1e-8).tolist() == [0] * 300 + [1] * 300


def test_no_boxes_have_no_neighbours_and_no_groups():
    birds = colony("birds", 5, 0)
    assert proximity.neighbour_counts(birds, birds[:0], 9).tolist() == [0] * 5
    assert not len(proximity.has_neighbour(birds[:0], birds, 9))
    assert not len(proximity.components(birds[:0], 9))


@pytest.mark.parametrize("kind", ["birds", "colony and strays"])
@pytest.mark.parametrize("measure", [proximity.neighbour_counts, proximity.components])
def test_a_colony_takes_few_comparisons_and_few_at_once(kind, measure, monkeypatch):
    birds, compared, squared = colony(kind, 20_000, 0), [], close_blocks._squared_gaps

    def counted(own, facing):
        compared.append((squares := squared(own, facing)).size)
        return squares

    monkeypatch.setattr(close_blocks, "_squared_gaps", counted)
    measure(*[birds] * (1 if measure is proximity.components else 2), 50)
    assert 0 < sum(compared) < len(birds) ** 2 / 5
    assert max(compared) < 300_000
