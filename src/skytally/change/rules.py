"""When boxes and pixels together show a tree to be gone, new or newly dead.

Gone and new are one question asked both ways: is this box's tree absent on the other date?
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from skytally.change.crown_pixels import BRIGHTNESS, GREENNESS, ROUGHNESS, YELLOWNESS
from skytally.change.pairing import covering
from skytally.change.signs import ALIKE_SHAPE, KEPT_SHAPE, LOST_SHAPE, Signs
from skytally.domain.arrays import Floats, Indices, Mask
from skytally.domain.classes import ALIVE, DEAD
from skytally.geometry.boxes import areas, intersections, touching

NO, SUSPECTED, CONFIRMED = range(3)

_SLIGHT, _CLEAR, _PER_SCORE = 2.0, 3.5, 4.0
"""Changes of look, in the neighbours' standard deviations."""
_ONE_SPOT = 0.5
_SURE_ENOUGH, _CLOSE_CALL = 0.2, 0.1
_CLEARED, _FEW_SURVIVORS = 0.3, 6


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
    rows = np.flatnonzero(signs.replaced & ~_still_standing(crowns, signs, partner))
    leafier = -3 * signs.change[:, GREENNESS] - 0.3 * signs.change[:, ROUGHNESS]
    strength = crowns.scores + leafier.clip(-0.4, 0.4)
    order = rows[np.argsort(-(strength + crowns.vouched + 0.2 * crowns.counts)[rows])]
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


def _still_standing(crowns: Crowns, signs: Signs, partner: Indices) -> Mask:
    """Both boxes of each pair whose later one a person vouches for, or is plainly a dead crown.

    A patch of bare ground is also classed as dead, but has another shape and a lower score.
    """
    later = np.flatnonzero((partner >= 0) & ~crowns.earlier)
    earlier = partner[later]
    dead = (crowns.health[later] == DEAD) & (crowns.health[earlier] != DEAD)
    sure = crowns.scores[later] >= np.minimum(crowns.scores[earlier], 0.9) - _CLOSE_CALL / 2
    stands = crowns.vouched[later] | (dead & (sure | (signs.shape[earlier] >= LOST_SHAPE)))
    return np.isin(np.arange(len(partner)), np.r_[earlier[stands], later[stands]])


def absent_by_look(crowns: Crowns, signs: Signs, partner: Indices, standing: Mask) -> Indices:
    """From colour, roughness and shape, which is all that two different years have in common.

    The surer a box on the spot on the other date, the more the spot must have changed.
    """
    a, b = touching(crowns.boxes, crowns.boxes)
    over = intersections(crowns.boxes[a], crowns.boxes[b]) > _ONE_SPOT * areas(crowns.boxes[a])
    over = (over | (partner[a] == b)) & (crowns.earlier[a] != crowns.earlier[b]) & standing[b]
    opposite, merged = np.zeros(len(partner)), np.zeros(len(partner), bool)
    np.maximum.at(opposite, a[over], crowns.scores[b[over]])
    merged[a[over & crowns.counts[b]]] = True

    # A dead tree is neither green nor leafy, so its going may change the spot in any way.
    changed = np.where(crowns.health == DEAD, signs.unlike - 1, signs.barer)
    faded = signs.faded & (signs.unlike >= _SLIGHT) & ~merged
    smooth = signs.z[:, ROUGHNESS] <= -_CLEAR
    shaded = (signs.z[:, BRIGHTNESS] < -0.5) & (signs.z[:, YELLOWNESS] < -1.5)
    reshaped = (signs.shape < LOST_SHAPE) & ~shaded & ~merged
    marked = changed >= _CLEAR + _PER_SCORE * opposite
    plain = faded | (marked & (smooth | reshaped) & (opposite < crowns.scores - _CLOSE_CALL))
    odd = (changed >= _SLIGHT) | (reshaped & (signs.unlike >= _CLEAR))
    doubtful = (marked & (smooth | ~merged)) | (odd & (opposite == 0))

    # Where a person's list lacks the tree, any real change bears that out.
    omitted = crowns.listed_opposite & ~merged
    differs = omitted & ((changed >= _SLIGHT) | (signs.unlike >= _CLEAR))
    plain |= differs & crowns.vouched & ~shaded & (smooth | (signs.shape < ALIKE_SHAPE))
    doubtful |= differs | (omitted & crowns.vouched & (signs.shape < LOST_SHAPE))
    exempt = signs.same | ((partner >= 0) & crowns.vouched[partner])
    return np.select([exempt, plain, doubtful], [NO, CONFIRMED, SUSPECTED], NO)


def absent_by_georeference(crowns: Crowns, signs: Signs, offset_px: float) -> Indices:
    """With an unknown offset, only trees of a cleared stand that are far from any that is left."""
    absent, boxes = np.full(len(crowns.boxes), SUSPECTED), crowns.boxes
    bare = signs.faded | (signs.barer >= _SLIGHT)
    for date in (crowns.earlier, ~crowns.earlier):
        own, others = (np.flatnonzero(crowns.counts & crowns.seen & one) for one in (date, ~date))
        cleared = areas(boxes[others]).sum() <= _CLEARED * areas(boxes[own]).sum()
        # Many survivors would have served as landmarks, so they point to another place.
        cleared &= len(others) <= max(_FEW_SURVIVORS, len(own) / 20)
        if cleared and bare[own].sum() > len(own) / 2:
            near, _ = touching(boxes[own] + offset_px * np.array([-1, -1, 1, 1]), boxes[others])
            far = np.delete(own, near)
            absent[far[bare[far]]] = CONFIRMED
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
    outlined = signs.shape >= np.where(signs.replaced, ALIKE_SHAPE, KEPT_SHAPE)
    kept = outlined & (signs.z[:, ROUGHNESS] > -1) & ~signs.faded & (now != ALIVE)
    kept &= (absent == NO) | ~crowns.listed_opposite
    assessed = (then != "") | (now != "")
    unheard = (signs.same | kept) & ~stated_now & (browned >= _CLEAR) & assessed
    plain = unheard & signs.same & (then == ALIVE) & (now != ALIVE) & ~crowns.listed_opposite

    death = np.select(
        [
            stated & (trusted | signs.blank),
            (classified | plain) & trusted,
            stated | unheard | ((now == DEAD) & (browned >= _SLIGHT / 2)),
        ],
        [CONFIRMED, CONFIRMED, SUSPECTED],
        NO,
    )
    return np.where(crowns.earlier & (then != DEAD), death, NO)
