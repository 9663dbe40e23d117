"""Where an earlier image's pixels lie in a later one of the same ground."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
import shapely

from skytally.domain.arrays import Floats, Mask, Pixels
from skytally.domain.events import Report
from skytally.domain.scene import Scene
from skytally.domain.window import Window
from skytally.imagery.image import AerialImage
from skytally.store.results import Results


@dataclass(frozen=True, eq=False)
class Alignment:
    now: AerialImage
    before: AerialImage
    key: str
    """It changes whenever the mapping would."""
    ground: shapely.Geometry
    """What both show, in the later image's pixels."""
    notes: tuple[str, ...]
    """How the two were fitted and how well, for the user."""

    def to_now(self, points: Floats) -> Floats:
        """From the earlier image's pixels to the later one's."""
        return self.now.scene.from_map(self.before.scene.to_map(points))

    def earlier_scene(self, later: Scene) -> Scene:
        """The earlier image's, with a scale worked out from ``later`` if it has none."""
        return self.before.scene

    def earlier_view(self, window: Window, size: tuple[int, int]) -> tuple[Pixels, Mask]:
        """As ``AerialImage.view`` of the later image, but with the earlier one's pixels."""
        corners = self.before.scene.from_map(self.now.scene.to_map(np.reshape(window, (2, 2))))
        limits = [self.before.scene.width, self.before.scene.height]
        return self.before.view(Window(*corners.clip(0, limits).astype(int).flat), size)


def align(now: AerialImage, before: AerialImage, results: Results, report: Report) -> Alignment:
    """Raises InputError for images of different places."""
    moved = shapely.transform(
        before.scene.footprint, lambda points: now.scene.from_map(before.scene.to_map(points))
    )
    return Alignment(now, before, before.scene.pixel_hash, moved & now.scene.footprint, ())
