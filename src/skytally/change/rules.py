"""When boxes and pixels together show a tree to be gone, new or newly dead.

Gone and new are one question asked both ways: is this box's tree absent on the other date?
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from skytally.change.crown_pixels import GREENNESS, ROUGHNESS
from skytally.change.pairing import covering
from skytally.change.signs import Signs
from skytally.domain.arrays import Floats, Indices, Mask
from skytally.domain.classes import ALIVE, DEAD
from skytally.geometry.boxes import areas, intersections, touching

NO, SUSPECTED, CONFIRMED = range(3)

_SLIGHT, _CLEAR, _STARK = 2.0, 3.5, 6.0
"""Changes of look, in the neighbours' standard deviations."""
_KEPT_SHAPE, _LOST_SHAPE = 0.7, 0.5
_ONE_SPOT = 0.5
_SURE_ENOUGH, _CLOSE_CALL = 0.3, 0.1
_CLEARED = 0.3


class Crowns(NamedTuple):
    """The boxes of both dates in one table, the earlier first."""

    boxes: Floats
    earlier: Mask
    counts: Mask
    scores: Floats
    """1 for one that a person vouches for."""
    health: NDArray[np.str_]
    vouched: Mask
    """A person marked it, or gave it in a file."""
    listed_opposite: Mask
    """The other date's boxes are a person's too, so that a lack of one means something."""
    seen: Mask
    whole: Mask
    """Its centre, and all of its crown, is on the common ground."""


def replaced_crowns(crowns: Crowns, signs: Signs, partner: Indices) -> tuple[Indices, Mask]:
    """Where the dates agree twig for twig but for some spots: the tree that each spot had.

    A detector may box the spot on both dates, or twice. The box that looks most like a tree is the
    change, and the others are returned as spurious.
    """
    has_one = partner >= 0
    later = np.where(crowns.earlier, partner, np.arange(len(partner)))
    stands = has_one & (crowns.vouched[later] | (crowns.health[later] == DEAD))
    stands &= crowns.vouched[later] | (crowns.health[later[:]] != crowns.health[partner[later]])
    rows = np.flatnonzero(signs.replaced & ~stands)
    leafier = -np.clip(3 * signs.change[:, GREENNESS] + 0.3 * signs.change[:, ROUGHNESS], -0.4, 0.4)
    strength = crowns.scores + leafier
    order = rows[
        np.argsort(-(strength + crowns.vouched + 0.2 * crowns.counts)[rows], kind="stable")
    ]
    a, b, shares = covering(crowns.boxes[order], crowns.boxes[order])
    close = (a < b) & (shares > _ONE_SPOT) & ~crowns.vouched[order[b]]
    spurious, rival = np.zeros(len(partner), bool), np.full(len(partner), -np.inf)
    for first, second in order[np.array(sorted(zip(a[close], b[close], strict=True)), int)]:
        if not spurious[first]:
            spurious[second] = True
            if crowns.earlier[first] != crowns.earlier[second]:
                rival[first] = max(rival[first], strength[second])
    sure = (strength >= _SURE_ENOUGH) & (strength >= rival + _CLOSE_CALL)
    absent = np.full(len(partner), NO)
    absent[rows] = np.select([sure, crowns.counts], [CONFIRMED, SUSPECTED], NO)[rows]
    absent[spurious] = NO
    return absent, spurious


def absent_by_look(crowns: Crowns, signs: Signs, standing: Mask) -> Indices:
    """For a box with no partner that counts, where only colour, roughness and shape can be compared."""
    a, b = touching(crowns.boxes, crowns.boxes)
    over = intersections(crowns.boxes[a], crowns.boxes[b]) > _ONE_SPOT * areas(crowns.boxes[a])
    over &= (crowns.earlier[a] != crowns.earlier[b]) & standing[b]
    boxed, merged = np.zeros((2, len(standing)), bool)
    boxed[a[over]], merged[a[over & crowns.counts[b]]] = True, True

    # A dead tree is neither green nor leafy, so its going may change the spot in any way.
    changed = np.where(crowns.health == DEAD, signs.unlike - 1, signs.barer)
    faded = signs.faded & (signs.unlike >= _SLIGHT) & (signs.shape < _KEPT_SHAPE)
    smooth = signs.z[:, ROUGHNESS] <= -_CLEAR
    plain = (changed >= np.where(boxed, _STARK, _CLEAR)) & (smooth | (signs.shape < _LOST_SHAPE))
    by_detector = np.select(
        [plain | (faded & ~boxed), (changed >= _CLEAR) | ((changed >= _SLIGHT) & ~boxed)],
        [CONFIRMED, SUSPECTED],
        NO,
    )
    differs = faded | (changed >= _SLIGHT) | (signs.unlike >= _CLEAR)
    by_list = np.select(
        [
            differs & (crowns.vouched | plain | faded),
            differs | ((signs.shape < _LOST_SHAPE) & ~merged & crowns.vouched),
        ],
        [CONFIRMED, SUSPECTED],
        NO,
    )
    by_list = np.where(merged, by_detector, by_list)
    return np.where(signs.same & ~faded, NO, np.where(crowns.listed_opposite, by_list, by_detector))


def absent_by_georeference(crowns: Crowns, signs: Signs, offset_px: float) -> Indices:
    """With an unknown offset, only trees of a cleared stand that are far from any that is left."""
    absent = np.full(len(crowns.boxes), SUSPECTED)
    for date in (crowns.earlier, ~crowns.earlier):
        own, others = (np.flatnonzero(crowns.counts & crowns.seen & one) for one in (date, ~date))
        if areas(crowns.boxes[others]).sum() <= _CLEARED * areas(crowns.boxes[own]).sum():
            near = touching(
                crowns.boxes[own] + offset_px * np.array([-1, -1, 1, 1]), crowns.boxes[others]
            )
            far = np.delete(own, near[0])
            absent[far[(signs.faded | (signs.barer >= _SLIGHT))[far]]] = CONFIRMED
    return absent


def died(crowns: Crowns, signs: Signs, partner: Indices, absent: Indices, trusted: bool) -> Indices:
    """For earlier boxes. A dead crown that still stands is not gone, even with no later box."""
    has_one, browned = partner >= 0, -signs.z[:, GREENNESS]
    then, now = crowns.health, np.where(has_one, crowns.health[partner], "")
    stated_now = has_one & crowns.vouched[partner] & (now != "")
    stated = (then == ALIVE) & crowns.vouched & stated_now & (now == DEAD)
    needed = np.where(then == ALIVE, np.where(stated_now, _SLIGHT / 2, _CLEAR - 1), _CLEAR + 1)
    classified = (now == DEAD) & (browned >= needed)
    # The detector often misses a dead crown, or is too unsure of it for the classifier to be heard.
    kept = (signs.shape >= _KEPT_SHAPE) & (signs.z[:, ROUGHNESS] > -_SLIGHT) & ~signs.faded
    unheard = (signs.same | kept) & ~stated_now & (browned >= _CLEAR) & ((then != "") | (now != ""))
    unheard &= (absent == NO) | ~crowns.listed_opposite
    plain = unheard & signs.same & (then == ALIVE) & (now != ALIVE) & ~crowns.listed_opposite
    doubtful = ((now == DEAD) & (browned >= _SLIGHT / 2)) | (
        unheard & ((now != ALIVE) | signs.same)
    )
    death = np.select(
        [stated & (trusted | signs.blank), (classified | plain) & trusted, stated | doubtful],
        [CONFIRMED, CONFIRMED, SUSPECTED],
        NO,
    )
    return np.where(crowns.earlier & (then != DEAD), death, NO)
