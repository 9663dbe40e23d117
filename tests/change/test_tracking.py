from dataclasses import replace

import cv2
import numpy as np
import pytest
from hypothesis import given as for_any
from hypothesis import strategies as st

from skytally.change.pairing import agreed_offset, paired
from skytally.change.tracking import track
from skytally.domain.detections import FIRST_MARKED_ID
from skytally.domain.events import finished
from skytally.errors import InputError
from skytally.imagery.samples import DYING_STAND, sample_crowns, sample_pixels
from tests.change.pairs import (
    BROWN,
    aligned,
    changes,
    compared,
    detected,
    drawn,
    given,
    relit,
    saved,
    scattered,
    with_discs,
)
from tests.rasters import PLOT, plot_pixels

CROWNS = sample_crowns()
CROWNS = CROWNS[(CROWNS.min(axis=1) > 3) & (CROWNS.max(axis=1) < 397)]
FELLED, BROWNED, STANDING = [3, 17, 30], 8, 21
LEFT = np.delete(np.arange(len(CROWNS)), FELLED)


@pytest.fixture(scope="module")
def plot(tmp_path_factory):
    """The sample plot, and a relit copy with three trees painted out and one turned brown."""
    pixels, black = plot_pixels(), np.zeros((400, 400), np.uint8)
    later = cv2.inpaint(pixels, with_discs(black, CROWNS[FELLED], 1), 3, cv2.INPAINT_TELEA)
    dead = with_discs(black, CROWNS[[BROWNED]], 1) > 0
    later[dead] = (later[dead].mean(axis=1, keepdims=True) * (1.1, 0.92, 0.85)).clip(0, 255)
    return compared(tmp_path_factory.mktemp("plot"), pixels, relit(later))


def health(rows, dead=()):
    return np.where(np.isin(rows, dead), "dead", "alive")


@for_any(st.integers(0, 10_000))
def test_shuffled_and_jittered_boxes_find_their_own_partners(seed):
    rng, boxes = np.random.default_rng(seed), scattered(20, seed)
    order, offset = rng.permutation(20)[:16], rng.uniform(-60, 60, 2)
    later = boxes[order] + rng.uniform(-1, 1, (16, 4))
    first, second = paired(np.vstack([boxes, later]), np.arange(20), np.arange(20, 36))
    assert (len(first), list(first)) == (16, list(order[second - 20]))
    assert agreed_offset(boxes, later + np.tile(offset, 2), 100) == pytest.approx(offset, abs=1)
    assert agreed_offset(boxes, scattered(20, seed + 1), 100) is None


@pytest.mark.parametrize("layer", [given, detected])
def test_a_miss_is_no_loss_and_a_painted_tree_is(plot, layer):
    assert changes(layer(CROWNS), layer(CROWNS[LEFT[::2]]), plot) == {"gone": FELLED}
    assert changes(layer(CROWNS[LEFT[::2]]), layer(CROWNS[LEFT]), plot) == {}


def test_points_are_followed_like_boxes(plot):
    points = np.tile((CROWNS[:, :2] + CROWNS[:, 2:]) / 2, 2)
    assert changes(given(points), given(points[LEFT[1:]] + 3), plot) == {"gone": FELLED}
    assert changes(given(points), detected(CROWNS[LEFT[1:]]), plot) == {"gone": FELLED}


def test_either_date_may_have_no_boxes(plot):
    assert changes(given(CROWNS), given([]), plot) == {"gone": FELLED}
    assert changes(detected([]), detected([]), plot) == {}


def test_a_spurious_box_on_the_spot_does_not_hide_a_loss(plot):
    scores = np.full(len(CROWNS), 0.8)
    scores[FELLED] = 0.15, 0.35, 0.6
    assert changes(detected(CROWNS), detected(CROWNS + 1, scores), plot) == {"gone": FELLED}


def test_a_weak_box_is_a_tree_s_partner_or_a_loss_but_no_tree_by_itself(plot):
    scores = np.full(len(CROWNS), 0.8)
    scores[[FELLED[0], STANDING, LEFT[0]]] = 0.25
    layers = detected(CROWNS, scores), detected(CROWNS[LEFT[1:]])
    tracks = finished(track(*layers, plot), lambda _: None)
    assert tracks.before[tracks.event == "gone"].tolist() == FELLED
    assert LEFT[1:][tracks.now[tracks.before == STANDING]] == STANDING
    assert LEFT[0] not in tracks.before


def test_a_split_crown_is_no_change(plot):
    left, top, right, bottom = CROWNS[STANDING]
    halves = [[left, top, (left + right) / 2, bottom], [(left + right) / 2, top, right, bottom]]
    later = np.vstack([CROWNS[LEFT[LEFT != STANDING]], halves])
    assert changes(detected(CROWNS[LEFT]), detected(later), plot) == {}


def test_a_box_that_a_person_marked_is_believed(plot):
    later = detected(CROWNS[[*LEFT, FELLED[0]]], [0.8] * len(LEFT) + [np.nan])
    marked = replace(later.detections, ids=np.r_[LEFT, FIRST_MARKED_ID])
    assert changes(detected(CROWNS), replace(later, detections=marked), plot) == {
        "gone": FELLED[1:]
    }


def test_the_classifier_is_believed_about_a_death_only_if_the_crown_browned(plot):
    before = detected(CROWNS, health="alive")
    later = detected(CROWNS[LEFT], health=health(LEFT, [BROWNED, STANDING]))
    assert changes(before, later, plot) == {"gone": FELLED, "newly dead": [BROWNED]}


def test_a_dead_crown_that_the_detector_missed_is_not_gone(plot):
    before, later = (
        detected(CROWNS[rows], health="alive") for rows in (..., LEFT[LEFT != BROWNED])
    )
    assert changes(before, later, plot) == {"gone": FELLED, "newly dead": [BROWNED]}


def test_health_that_both_files_state_is_believed(plot):
    before, later = (
        given(CROWNS, health="alive"),
        given(CROWNS[LEFT], health=health(LEFT, STANDING)),
    )
    assert changes(before, later, plot) == {"gone": FELLED, "newly dead": [STANDING]}


@pytest.mark.parametrize("noise", [0, 6])
def test_drawn_discs_give_exact_counts(tmp_path, noise):
    boxes = scattered(14)
    later = with_discs(drawn(boxes[2:], noise, seed=1), boxes[[5]], BROWN)
    alignment = compared(tmp_path, drawn(boxes[:-1], noise), relit(later))
    listed = np.delete(np.arange(14), [0, 1, 9])
    for layer in (given, detected):
        layers = layer(boxes[:-1], health="alive"), layer(boxes[listed], health=health(listed, 5))
        assert changes(*layers, alignment) == {"gone": [0, 1], "newly dead": [5], "new": [10]}
    on_bare_ground = given(np.vstack([boxes[2:-1], [5, 5, 30, 30]]))
    assert "gone" not in changes(on_bare_ground, given(boxes[2:-1]), alignment)


def test_a_tree_that_the_edge_cuts_is_not_called_gone(tmp_path):
    boxes = np.vstack([[[285, 5, 315, 35], [350, 5, 380, 35]], scattered(12)])
    before = saved(tmp_path, "old", drawn(boxes), (0, 0))
    alignment = aligned(saved(tmp_path, "now", drawn(boxes[2:])[:, :305], (5, 5)), before)
    assert "gone" not in changes(given(boxes), given(boxes[2:]), alignment)


def test_another_year_s_light_leaves_no_detail_to_compare_but_a_bare_spot_shows(tmp_path):
    pixels, rng = cv2.GaussianBlur(plot_pixels(), (0, 0), 3), np.random.default_rng(0)
    earlier, later = (
        (own + 5 * cv2.GaussianBlur(rng.normal(0, 9, (400, 400)), (0, 0), 1)[..., None])
        for own in (pixels, with_discs(pixels, CROWNS[FELLED], (190, 170, 160)))
    )
    alignment = compared(tmp_path, *(one.clip(0, 255).astype("u1") for one in (earlier, later)))
    found = changes(detected(CROWNS), detected(CROWNS[LEFT[::2]]), alignment)
    assert set(found.get("gone", [])) <= set(FELLED) <= set().union(*found.values())
    assert sum(map(len, found.values())) <= len(FELLED) + 1


def test_where_no_pixels_match_only_a_cleared_stand_gives_losses(tmp_path):
    soil = np.random.default_rng(0).normal(BROWN, 3, (400, 400, 3)).astype(np.uint8)
    cleared = compared(tmp_path, plot_pixels(), soil, off=(0, 0))
    assert "placed by its georeference alone" in cleared.notes[0]
    assert len(changes(detected(CROWNS), detected([]), cleared)["gone"]) >= 0.9 * len(CROWNS)
    near_a_survivor = changes(detected(CROWNS), detected([[190, 190, 194, 194]]), cleared)
    assert 0 < len(near_a_survivor["uncertain"]) < len(near_a_survivor["gone"])

    other = aligned(saved(tmp_path, "other", sample_pixels(DYING_STAND), (0, 0)), PLOT)
    with pytest.raises(InputError, match="different places"):
        changes(detected(CROWNS), detected(scattered(40)), other)


def test_two_lists_are_believed_over_pixels_that_show_no_trees(tmp_path):
    stripes = np.full((400, 400, 3), 120, np.uint8)
    stripes[np.arange(400) // 50 % 2 == 0] = 90
    boxes, alignment = scattered(14), compared(tmp_path, stripes, stripes)
    assert changes(given(boxes), given(boxes[2:]), alignment) == {"gone": [0, 1]}
    assert changes(given(boxes), given(boxes[2:] + 30), alignment) == {"gone": [0, 1]}
    assert changes(detected(boxes), detected(boxes[2:]), alignment) == {}
