"""Which tree of one date is which of the other, and what became of the rest."""

from __future__ import annotations

from collections.abc import Generator
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from skytally.change.alignment import Alignment
from skytally.change.crown_pixels import measured
from skytally.change.pairing import agreed_offset, centres, covering, paired, with_sizes
from skytally.change.rules import (
    CONFIRMED,
    NO,
    SUSPECTED,
    Crowns,
    absent_by_georeference,
    absent_by_look,
    died,
    replaced_crowns,
)
from skytally.change.signs import Signs, nearest, read_signs
from skytally.domain.arrays import Floats, Indices, Mask
from skytally.domain.change import GONE, NEW, NEWLY_DEAD, UNCHANGED
from skytally.domain.classes import DEAD
from skytally.domain.events import Progress
from skytally.domain.layer import Layer, passes
from skytally.errors import UnsuitableImageError
from skytally.geometry.boxes import iou

METHOD = 3
"""Raise it when the same boxes and pixels would give other tracks."""

_POINT_CROWN_M, _OFFSET_M, _USUAL_GSD_M = 4.0, 8.0, 0.1
_PLAINLY_ONE_IOU, _PLAINLY_ONE_SCORE = 0.85, 0.7
_MOSTLY, _EDGE_PX = 0.5, 1.5
_FEWEST_TO_MATCH = 7


class Tracks(NamedTuple):
    """A row for each tree that counts on either date, on the ground that both show.

    A weak box has a row of its own only where the pixels plainly show it gone or new. A detector's
    box has none where it only repeats such a change, or lies on the ground that it left.
    """

    before: Indices
    now: Indices
    """Its row in each layer's ``detections``, which may be a weak box; -1 where it has none."""
    event: NDArray[np.str_]
    """``gone``, ``new``, ``newly dead`` or ``unchanged``."""
    confirmed: NDArray[np.bool_]
    """An event that is not confirmed is reported as uncertain."""


def track(before: Layer, now: Layer, alignment: Alignment) -> Generator[Progress, None, Tracks]:
    """Both layers' boxes are in the later image's pixels, down to the score floor."""
    gsd = (alignment.now.scene.gsd_m or (_USUAL_GSD_M,))[0]
    crowns = _crowns(before, now, alignment.ground, _POINT_CROWN_M / gsd)
    partner, trusted = _partners(crowns, crowns.boxes, crowns.counts), alignment.verified
    agreed = _mostly_paired(crowns, partner)
    if not (trusted and agreed):
        # The boxes may show an offset that the pixels could not.
        old, new = (crowns.boxes[crowns.counts & one] for one in (crowns.earlier, ~crowns.earlier))
        offset = agreed_offset(old, new, 2 * _OFFSET_M / gsd)
        if agreed := offset is not None:
            shifted = crowns.boxes + np.tile(offset, 2) * crowns.earlier[:, None]
            partner, trusted = _partners(crowns, shifted, crowns.counts), False
    signs = yield from _signs(crowns, partner, alignment, trusted)

    if trusted:
        partner, absent, spurious = _by_pixels(crowns, signs, partner)
    else:
        spurious, lone = np.zeros(len(partner), bool), crowns.counts & (partner < 0)
        absent = np.where(lone, absent_by_georeference(crowns, signs, _OFFSET_M / gsd), NO)
    # Pixels that show no crown on either date cannot speak against a person's two lists.
    listed = crowns.vouched & crowns.listed_opposite
    absent[(partner < 0) & signs.blank & listed & agreed] = CONFIRMED
    if not (alignment.verified or agreed or (absent == CONFIRMED).any()):
        _refuse_another_stand(crowns, alignment)
    # What the edge cuts may have leaned or grown across it.
    absent = np.where(crowns.whole, absent, np.minimum(absent, SUSPECTED * signs.replaced))
    absent[~crowns.whole & ~crowns.counts] = NO
    # The other date's box on the spot of a confirmed change is no tree.
    spurious[partner[(absent == CONFIRMED) & (partner >= 0)]] = True
    partner[(absent == CONFIRMED) | spurious] = -1
    death = died(crowns, signs, partner, absent, trusted)
    return _rows(crowns, partner, absent, death, spurious)


def _refuse_another_stand(crowns: Crowns, alignment: Alignment) -> None:
    """A stand that was cleared or planted has few trees on one date, and so nothing to match."""
    seen = crowns.counts & crowns.seen
    if min((seen & crowns.earlier).sum(), (seen & ~crowns.earlier).sum()) >= _FEWEST_TO_MATCH:
        raise UnsuitableImageError(
            f"{alignment.before.scene.name} and {alignment.now.scene.name} seem to show different "
            "places: their coordinates overlap, but neither their pixels nor their trees match. "
            "If it is the same ground, ask about each image by itself."
        )


def _by_pixels(crowns: Crowns, signs: Signs, partner: Indices) -> tuple[Indices, Indices, Mask]:
    """The partners once replaced crowns are set aside, what is absent, and what is spurious."""
    absent, spurious = replaced_crowns(crowns, signs, partner)
    left = (absent == NO) & ~spurious
    if not left.all():
        partner = _partners(crowns, crowns.boxes, crowns.counts & left)
    partner = _with_weak_partners(crowns, partner, left)
    by_look = absent_by_look(crowns, signs, partner, left)
    return partner, np.where(left & crowns.counts, by_look, absent), spurious


def _crowns(before: Layer, now: Layer, ground: shapely.Geometry, point_px: float) -> Crowns:
    layers = before, now
    found = [layer.detections for layer in layers]
    sizes = [len(one) for one in found]
    earlier = np.repeat([True, False], sizes)
    listed = [layer.provenance["source"] != "detector" for layer in layers]
    # An earlier box's id is stored negated.
    own = (replace(one, ids=np.maximum(one.ids, -1 - one.ids)) for one in found)
    vouched = np.concatenate([one.marked for one in own]) | np.repeat(listed, sizes)
    counts = np.concatenate([passes(x.detections, x.min_score or -np.inf) for x in layers])
    boxes, scores, health = (
        np.concatenate([getattr(one, name) for one in found])
        for name in ("boxes", "scores", "health")
    )
    sized = with_sizes(boxes, counts, earlier, point_px)
    # A box that ends at the edge was cut by it, so each of these points is a little further out.
    angles = np.arange(8) * np.pi / 4
    rim = np.column_stack([np.cos(angles), np.sin(angles)])[:, None]
    rim = centres(sized) + rim * (sized[:, 2:] - centres(sized) + _EDGE_PX)
    return Crowns(
        sized,
        earlier,
        counts,
        np.where(vouched & counts, 1, np.nan_to_num(scores, nan=1)),
        health,
        vouched & counts,
        np.repeat(listed[::-1], sizes),
        shapely.intersects_xy(ground, centres(boxes)),
        shapely.contains_xy(ground, rim[..., 0], rim[..., 1]).all(axis=0),
    )


def _partners(crowns: Crowns, boxes: Floats, among: Mask) -> Indices:
    """For each box, the row of the other date's that is the same tree, or -1."""
    partner = np.full(len(boxes), -1)
    a, b = paired(boxes, *(np.flatnonzero(among & x) for x in (crowns.earlier, ~crowns.earlier)))
    partner[a], partner[b] = b, a
    return partner


def _with_weak_partners(crowns: Crowns, partner: Indices, among: Mask) -> Indices:
    partner, free = partner.copy(), among & (partner < 0)
    for date in (crowns.earlier, ~crowns.earlier):
        own = free & np.where(date, crowns.counts, ~crowns.counts)
        partner[own] = _partners(crowns, crowns.boxes, own)[own]
    return partner


def _mostly_paired(crowns: Crowns, partner: Indices) -> bool:
    seen = crowns.counts & crowns.seen
    fewer = min(seen & crowns.earlier, seen & ~crowns.earlier, key=np.sum)
    return bool((partner[fewer] >= 0).sum() >= _MOSTLY * fewer.sum())


def _signs(
    crowns: Crowns, partner: Indices, alignment: Alignment, trusted: bool
) -> Generator[Progress, None, Signs]:
    """Pixels are read for the boxes in doubt and their neighbours. The rest count as the same."""
    boxes, has_one = crowns.boxes, partner >= 0
    sure = np.minimum(crowns.scores, crowns.scores[partner]) >= _PLAINLY_ONE_SCORE
    sure &= iou(boxes, boxes[partner]) >= _PLAINLY_ONE_IOU
    sure |= crowns.vouched & crowns.vouched[partner]
    settled = has_one & sure & (crowns.health == crowns.health[partner])
    doubted = crowns.seen & ~settled
    # A weak box can be a change of its own only where no box that counts says the same.
    weak, strong = np.flatnonzero(~crowns.counts), np.flatnonzero(crowns.counts)
    a, b, shares = covering(boxes[weak], boxes[strong])
    repeats = (shares > _MOSTLY) & (crowns.earlier[weak[a]] == crowns.earlier[strong[b]])
    doubted[weak[a[repeats]]] = False

    living = has_one & crowns.earlier & crowns.seen & (crowns.health[partner] != DEAD) & trusted
    standing, places = np.flatnonzero(living), centres(boxes)
    doubted[standing[nearest(places[doubted], places[standing])]] = True
    rows = np.flatnonzero(doubted)
    pixels = yield from measured(alignment, boxes[rows])
    standing = np.flatnonzero(living[rows])
    neighbours = standing[nearest(places[rows], places[rows[standing]])]
    return read_signs(pixels, crowns.earlier[rows], neighbours).spread_over(rows, len(boxes))


def _rows(
    crowns: Crowns, partner: Indices, absent: Indices, death: Indices, spurious: Mask
) -> Tracks:
    own, has_one = np.arange(len(partner)), partner >= 0
    leads = np.where(has_one, crowns.earlier, (crowns.counts & ~spurious) | (absent != NO))
    leads &= crowns.seen | (has_one & crowns.seen[partner])
    of_partner = np.where(has_one, absent[partner], NO)
    event = np.select(
        [death != NO, (absent != NO) & crowns.earlier, (absent != NO) | (of_partner != NO)],
        [NEWLY_DEAD, GONE, NEW],
        UNCHANGED,
    )
    confirmed = (np.where(death != NO, death, absent) == CONFIRMED) | (event == UNCHANGED)
    later = np.where(crowns.earlier, partner, own)
    return Tracks(
        np.where(crowns.earlier, own, -1)[leads],
        np.where(later >= 0, later - crowns.earlier.sum(), -1)[leads],
        event.astype("U10")[leads],
        confirmed[leads],
    )
