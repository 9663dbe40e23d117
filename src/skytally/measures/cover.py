"""How much of the ground is under crowns.

For all the trees of a place it is read from the detector's canopy mask, if that has one. Otherwise
it is the union of the crowns' outlines, or of the ellipses in boxes that have none. Each scan line
is measured exactly, so nothing is rasterised and overlap is never counted twice. A polygon union
gives the same figure to three digits, but takes minutes on a million crowns.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import pairwise

import numpy as np
import shapely
from shapely import Geometry

from skytally.domain.answer import Finding
from skytally.domain.arrays import Floats, Indices
from skytally.domain.canopy import Canopy
from skytally.domain.detections import Column, Detections
from skytally.domain.plan import Query, Selection
from skytally.measures.base.findings import ids_of
from skytally.measures.base.inventory import Inventory, sized
from skytally.measures.base.measure import Measure, Outcome
from skytally.measures.base.wording import figure

_CHORDS = 60_000
_LINES_PER_CROWN = (16, 200)
_FEWEST_LINES, _MOST_LINES = 500, 2_000_000
_CHORDS_AT_ONCE = 500_000


def _cover(inventory: Inventory, query: Query, bare: bool = False) -> list[Finding]:
    subject = query.subject
    ground = inventory.ground(subject)
    # Those that overhang count too, unless a pick is to be made among those that are there.
    crowns = inventory.select(subject if subject.pick else subject.but(regions=()))
    crowns = sized(crowns[inventory.regions.touching(ground, crowns.boxes)])
    canopy = canopy_of(inventory, subject)
    fraction = canopy.fraction(ground) if canopy else covered_fraction(crowns, ground)
    fraction = 1 - fraction if bare else fraction
    unit = query.unit or inventory.ruler.area_unit
    area = float(fraction * ground.area * inventory.ruler.pixel_area(unit))
    names = ("open ground", "open area") if bare else ("cover", "covered area")
    figures = [(names[0], 100 * fraction, "%"), (names[1], area, unit)]
    first, second = reversed(figures) if query.unit else figures
    return [Finding(*first, ids=ids_of(crowns)), Finding(*second)]


def canopy_of(inventory: Inventory, subject: Selection) -> Canopy | None:
    """The mask cannot say which of it is dead, or large, or near a bird."""
    label, *others = inventory.labels(subject)
    whole = not others and subject == Selection(labels=subject.labels, regions=subject.regions)
    return inventory.layers[label].canopy if whole else None


def _caveats(inventory: Inventory, query: Query) -> Iterator[str]:
    if canopy_of(inventory, query.subject):
        yield (
            "Cover is read from the detector's canopy mask, which was taught by model-drawn "
            "outlines. It includes canopy that is in no box."
        )


def _sentence(outcome: Outcome, verb: str = "is covered by") -> str:
    subject = outcome.query.subject
    things = outcome.describer.things(subject if subject.pick else subject.but(regions=()))
    basis = outcome.findings[1]
    return (
        f"{outcome.say(outcome.head.name)} of the valid ground{outcome.describer.regions(subject)} "
        f"{verb} {things} ({figure(basis.value, basis.unit)}), counting overlaps once."
    )


COVER = Measure(
    name="cover",
    meaning="the percent of valid ground under crowns, or with a unit its area",
    compute=_cover,
    phrase=lambda words, query: f"the cover of {words.things(query.subject)}",
    sentence=_sentence,
    caveats=_caveats,
    gives="percent",
    units="area",
    local=True,
    of_crowns=True,
    by_canopy=True,
)

OPEN_GROUND = replace(
    COVER,
    name="open_ground",
    meaning="100 minus cover: the percent of valid ground under no crown, or with a unit its area",
    compute=partial(_cover, bare=True),
    phrase=lambda words, query: f"the ground left open by {words.things(query.subject)}",
    sentence=partial(_sentence, verb="is open, not covered by"),
)


def covered_fraction(found: Detections, region: Geometry) -> float:
    """From 0 to 1, for a region that has area."""
    left, top, right, bottom = region.bounds
    xmin, ymin, xmax, ymax = found.boxes.T
    near = (xmax > left) & (xmin < right) & (ymax > top) & (ymin < bottom) & (ymax > ymin)
    boxes, outlined = found.boxes[near], found.outlined[near]
    outlines = np.full(len(boxes), None) if found.outlines is None else found.outlines[near]
    if not len(boxes):
        return 0.0
    heights = boxes[:, 3] - boxes[:, 1]
    per_crown = np.clip(_CHORDS / len(boxes), *_LINES_PER_CROWN)
    lines = int(np.clip((bottom - top) * per_crown / heights.mean(), _FEWEST_LINES, _MOST_LINES))
    # From here on, x runs from 0 to 1 across the region, and scan line n is at y = n.
    scale = np.array([1 / (right - left), lines / (bottom - top)])

    def rescaled(points: Floats) -> Floats:
        moved: Floats = (points - np.array([left, top])) * scale - np.array([0, 0.5])
        return moved

    crowns = rescaled(boxes.reshape(-1, 2)).reshape(-1, 4)
    edges = _edges(np.array([region]), rescaled)
    bands = int(min(lines, 1 + heights.sum() * scale[1] // _CHORDS_AT_ONCE))
    cuts = np.linspace(0, lines, bands + 1).astype(int)
    lows, highs = crowns[:, 1].copy(), crowns[:, 3].copy()
    covered = total = 0.0
    for first, last in pairwise(cuts):
        own = (highs >= first) & (lows < last)
        drawn = _spans(*_edges(outlines[own & outlined], rescaled), first, last)
        chords = np.hstack([_chords(crowns[own & ~outlined], first, last), drawn])
        spans = _spans(*edges, first, last)
        ground = _union(spans)
        covered += _union(chords) + ground - _union(np.hstack([chords, spans]))
        total += ground
    return float(np.clip(covered / total, 0, 1)) if total else 0.0


def _edges(shapes: Column, rescaled: Callable[[Floats], Floats]) -> tuple[Floats, Indices]:
    """Each edge's two ends, and the polygon that it belongs to."""
    rings, polygon = shapely.get_rings(shapely.get_parts(shapes), return_index=True)
    points, ring = shapely.get_coordinates(rings, return_index=True)
    points, joined = rescaled(points), ring[:-1] == ring[1:]
    return np.hstack([points[:-1], points[1:]])[joined], polygon[ring[1:][joined]]


def _crossings(lows: Floats, highs: Floats, first: int, last: int) -> tuple[Indices, Indices]:
    """Each item's row, once for every scan line that it crosses, and those lines."""
    start, stop = (np.ceil(ends).clip(first, last).astype(np.int64) for ends in (lows, highs))
    counts = stop - start
    rows = np.repeat(np.arange(len(counts)), counts)
    return rows, np.arange(len(rows)) - np.repeat(np.cumsum(counts) - counts - start, counts)


def _chords(crowns: Floats, first: int, last: int) -> Floats:
    """Starts and ends, with the lines laid end to end so that one sort serves them all."""
    rows, line = _crossings(crowns[:, 1], crowns[:, 3], first, last)
    x, y = ((crowns[:, :2] + crowns[:, 2:]) / 2).T
    across, down = ((crowns[:, 2:] - crowns[:, :2]) / 2).T
    half = across[rows] * np.sqrt((1 - ((line - y[rows]) / down[rows]) ** 2).clip(min=0))
    chords: Floats = np.stack([x[rows] - half, x[rows] + half]).clip(0, 1) + 2 * (line - first)
    return chords


def _spans(edges: Floats, polygon: Indices, first: int, last: int) -> Floats:
    """Where the lines are inside each polygon, by the even-odd rule."""
    ends = edges[:, 1::2]
    rows, line = _crossings(ends.min(axis=1), ends.max(axis=1), first, last)
    x0, y0, x1, y1 = edges[rows].T
    x = x0 + (line - y0) / (y1 - y0) * (x1 - x0)
    x = x.clip(0, 1) + 2 * (line - first)
    spans: Floats = x[np.lexsort((x, polygon[rows]))].reshape(-1, 2).T
    return spans


def _union(intervals: Floats) -> float:
    # Sorting starts and ends apart changes the intervals but not their union.
    starts, ends = np.sort(intervals, axis=1)
    starts[1:] = np.maximum(starts[1:], ends[:-1])
    return float((ends - starts).sum())
