"""Tiling and merging, with an ideal detector that reports what each window shows of known boxes."""

from dataclasses import replace

import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st

from skytally.detection.detector import WindowBoxes
from skytally.detection.manifest import Manifest
from skytally.detection.seams import merge, suppress_all
from skytally.detection.tiling import plan_tiling, starts
from skytally.domain.scene import Scene
from skytally.geometry.boxes import Tally, suppress
from skytally.settings import Settings

TREE_PROFILE = Manifest().profile


def tiling_of(width, height, profile=TREE_PROFILE, gsd=0.1, **settings):
    scene = Scene("x", width, height, "", shapely.box(0, 0, width, height)).with_gsd(gsd)
    return plan_tiling(scene, profile, Settings(**settings))


def merged(truth, tiling, iou=0.15):
    truth, found = np.array(truth, dtype=float), {}
    for position in range(len(tiling)):
        window = tiling[position]
        seen = truth.clip(window[:2] * 2, window[2:] * 2)
        seen = seen[(seen[:, 2:] - seen[:, :2]).min(axis=1) >= 2]
        found[position] = WindowBoxes(seen, np.full(len(seen), 0.9), np.zeros(len(seen), int))
    return sorted(merge(found, tiling, 0, iou)[0].tolist())


def test_windows_are_placed_as_deepforest_places_them():
    assert starts(1000, 400, 0.05) == (0, 380, 600)
    assert len(starts(9626, 400, 0.05)) * len(starts(6646, 400, 0.05)) == 468


@given(
    st.integers(1, 9000), st.integers(1, 9000), st.floats(0, 0.5), st.sampled_from([0.02, 0.1, 0.3])
)
def test_windows_cover_the_image_and_stay_inside_it(width, height, overlap, gsd):
    tiling = tiling_of(width, height, gsd=gsd, patch_overlap=overlap)
    for length, offsets, span in zip(
        (width, height), (tiling.lefts, tiling.tops), tiling.span, strict=True
    ):
        assert (offsets[0], offsets[-1] + span) == (0, length)
        assert all(0 < step <= span for step in np.diff(offsets))


def test_the_window_follows_the_ground_size_and_a_small_image_is_padded():
    fixed_view = replace(TREE_PROFILE, patch_size=400, resizes_windows=True)
    fine = tiling_of(5000, 5000, fixed_view, gsd=0.02)
    assert (fine.span, fine.size) == ((2000, 2000), (400, 400))
    assert tiling_of(900, 900, fixed_view, gsd=0.1002).span == (400, 400)
    strip = tiling_of(3000, 90, fixed_view)
    assert (strip.size, strip.padded) == ((400, 90), 400)


@pytest.mark.parametrize("overlap", [0, 0.05, 0.25])
@pytest.mark.parametrize("crown", [[340, 100, 460, 200], [330, 350, 450, 470], [385, 50, 470, 120]])
def test_a_crown_on_a_seam_or_corner_is_counted_once_and_whole(crown, overlap):
    assert merged([crown], tiling_of(800, 800, patch_size=400, patch_overlap=overlap)) == [crown]


@pytest.mark.parametrize(
    "small", [[350, 110, 372, 132], [375, 170, 405, 198], [410, 105, 430, 125]]
)
def test_a_small_neighbour_within_a_cut_crowns_box_survives(small):
    crowns = [[330, 100, 460, 200], small]
    assert merged(crowns, tiling_of(780, 400, patch_size=400, patch_overlap=0.05)) == crowns


@given(st.integers(0, 10_000), st.sampled_from([0.05, 0.1, 0.3]), st.sampled_from([0.15, 0.9]))
def test_a_forest_is_recovered_across_any_seams(seed, overlap, iou):
    random = np.random.default_rng(seed)
    cells = np.argwhere(np.ones((9, 9))) * 110.0
    corners = [
        cells + random.uniform(1, 40, cells.shape),
        cells + random.uniform(60, 109, cells.shape),
    ]
    truth = np.hstack(corners)
    found = merged(truth, tiling_of(990, 990, patch_size=300, patch_overlap=overlap), iou)
    assert Tally.of(np.array(found), truth, 0.7).f1 == 1


@given(st.integers(0, 10_000), st.floats(0, 0.9))
def test_suppression_through_the_index_equals_the_plain_loop(seed, threshold):
    random = np.random.default_rng(seed)
    corners = random.uniform(0, 200, (150, 2))
    boxes, scores = (
        np.hstack([corners, corners + random.uniform(5, 60, (150, 2))]),
        random.random(150),
    )
    assert (
        suppress_all(boxes, scores, threshold).tolist()
        == suppress(boxes, scores, threshold).tolist()
    )
