"""Counts each window's objects as it is finished, and from those estimates the total."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

import numpy as np
import shapely

from skytally.detection.detector import WindowBoxes
from skytally.detection.seams import own_areas, shares_of_objects
from skytally.detection.tiling import Tiling
from skytally.domain.arrays import Floats, Mask
from skytally.domain.events import Progress
from skytally.domain.running_count import RunningEstimate, Searched
from skytally.geometry.boxes import areas
from skytally.geometry.partial_total import PartialTotal
from skytally.imagery.raster import Raster
from skytally.sources.runners import Parts


@dataclass
class RunningTally:
    label: str
    raster: Raster
    tiling: Tiling
    runs: Sequence[Sequence[int]]
    """In the order of their visits."""
    ground: shapely.Geometry
    whole_image: bool
    counted: Callable[[WindowBoxes], WindowBoxes]
    """Those of a window's boxes that count."""

    def __post_init__(self) -> None:
        positions = [at for run in self.runs for at in run]
        self._run_of = {at: number for number, run in enumerate(self.runs) for at in run}
        self._own = dict(zip(positions, own_areas(np.array(positions), self.tiling), strict=True))
        shapely.prepare(self.ground)
        cells = shapely.box(*np.transpose(list(self._own.values())))
        rim = ~shapely.contains(self.ground, cells)
        # A footprint may have thousands of corners, which a full intersection would go through.
        cells[rim] = [shapely.clip_by_rect(self.ground, *cell.bounds) for cell in cells[rim]]
        self._sizes = np.bincount(list(self._run_of.values()), shapely.area(cells)).tolist()
        self._whole = sum(self._sizes)
        self._total = PartialTotal(self._whole)
        self._waiting = [len(run) for run in self.runs]
        self._found: Counter[int] = Counter()
        self._started = False
        self._doubt = self._boxes = self._box_area = 0.0

    def __call__(self, progress: Progress, parts: Parts) -> Progress:
        """The first call has the windows that were stored before, and each later one new ones."""
        by_chance = self._started or self._begin_the_order(parts)
        self._started, centres = True, []
        for position, part in parts.items():
            centres += self._add(position, WindowBoxes.unpacked(part), by_chance).tolist()
        searched = Searched([self._own[position].tolist() for position in parts], centres)
        return replace(progress, estimate=self._estimate(), searched=searched)

    def settled(self, progress: Progress, centres: Floats) -> Progress:
        """``centres`` are those of the joined boxes that count."""
        count = int(shapely.intersects_xy(self.ground, centres).sum())
        exact = RunningEstimate(self.label, count, count, count, 1, self.whole_image)
        return replace(progress, done=len(self._own), total=len(self._own), estimate=exact)

    def _begin_the_order(self, parts: Mapping[int, object]) -> bool:
        """Otherwise a question about one place chose them, and they are no sample of the rest."""
        order = (at for run in self.runs for at in run)
        return sum(1 for _ in takewhile(parts.__contains__, order)) == len(parts)

    def _add(self, position: int, found: WindowBoxes, by_chance: bool) -> Floats:
        boxes = self.counted(found).boxes
        centres: Floats = (boxes[:, :2] + boxes[:, 2:]) / 2
        shares, doubts = shares_of_objects(boxes, position, self.tiling)
        on_ground = self._on_ground(centres, position)
        shares = shares * on_ground
        self._doubt += doubts[on_ground].sum()
        self._boxes += shares.sum()
        self._box_area += float(shares @ areas(boxes))
        run = self._run_of[position]
        self._found[run] += shares.sum()
        self._waiting[run] -= 1
        if not self._waiting[run]:
            self._total.add(self._found[run], self._sizes[run], sampled=by_chance)
        return centres[shares > 0].round(1)

    def _on_ground(self, centres: Floats, position: int) -> Mask:
        """Until the file has been read through, only its own mask tells where the ground is."""
        inside: Mask = shapely.intersects_xy(self.ground, centres)
        if len(centres) and not self.raster.pixel_hash:
            window = self.tiling[position]
            last = (window.width - 1, window.height - 1)
            x, y = (centres - window[:2]).astype(int).clip(0, last).T
            inside &= self.raster.mask_band(window)[y, x] > 0
        return inside

    def _estimate(self) -> RunningEstimate | None:
        packed_full = self._boxes / self._box_area if self._box_area else math.inf
        if (estimate := self._total.estimate(packed_full)) is None:
            return None
        total, low, high = estimate
        doubt = self._doubt * total / self._boxes
        doubt += math.sqrt(doubt) + 1
        low, high = max(0, math.floor(low - doubt)), math.ceil(high + doubt)
        share = 1 - self._total.ground_left / self._whole
        return RunningEstimate(self.label, round(total), low, high, share, self.whole_image)
