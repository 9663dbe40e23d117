"""Lays windows over an image, at the scale that a detector wants."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np
import shapely

from skytally.detection.detector import DetectorProfile
from skytally.domain.scene import Scene
from skytally.domain.window import Orientation, Window
from skytally.errors import InputError, UnsuitableImageError
from skytally.settings import Settings

_SAME_SCALE = 0.03
_LARGEST_VIEW = 1600
"""A network that resizes its windows gains nothing from more pixels than this."""
_LARGEST_INPUT = 4096
_MOST_OVERLAP = 0.2
_SMALL_IMAGE_PX = 2_500_000
_MOST_WINDOWS = 2_000_000


@dataclass(frozen=True)
class Tiling:
    """Equal windows, numbered row by row. Pairs are (across, down)."""

    lefts: tuple[int, ...]
    tops: tuple[int, ...]
    span: tuple[int, int]
    """A window's size in image pixels."""
    size: tuple[int, int]
    """Its size after resampling."""
    padded: int | None
    """The side of the square it is then padded to, if the detector would otherwise stretch it."""
    turn: Orientation
    """Windows are shown north-up, so that a flipped file gives the same boxes."""
    patch_size: int
    patch_overlap: float

    def __len__(self) -> int:
        return len(self.lefts) * len(self.tops)

    def __getitem__(self, position: int) -> Window:
        row, column = divmod(position, len(self.lefts))
        left, top = self.lefts[column], self.tops[row]
        return Window(left, top, left + self.span[0], top + self.span[1])

    def touching(self, shape: shapely.Geometry) -> list[int]:
        left, top = (axis.ravel() for axis in np.meshgrid(self.lefts, self.tops))
        windows = shapely.box(left, top, left + self.span[0], top + self.span[1])
        shapely.prepare(shape)
        return list(map(int, np.flatnonzero(shapely.intersects(shape, windows))))


def starts(length: int, patch: int, overlap: float) -> tuple[int, ...]:
    """DeepForest's placement along one axis: even steps, the last window flush with the edge."""
    span = min(patch, length)
    return (*range(0, length - span, span - math.floor(span * overlap)), length - span)


def plan_tiling(scene: Scene, profile: DetectorProfile, settings: Settings) -> Tiling:
    lengths = (scene.width, scene.height)
    zooms = zooms_for(scene, profile, settings)
    small = math.prod((*lengths, *zooms)) <= _SMALL_IMAGE_PX
    side = (small and profile.small_patch) or profile.patch_size
    patches = [settings.patch_size or max(1, round(side / zoom)) for zoom in zooms]
    overlap = profile.patch_overlap
    if settings.patch_overlap is not None:
        overlap = settings.patch_overlap
    elif profile.overlap_px:
        overlap = round(min(_MOST_OVERLAP, profile.overlap_px / (patches[0] * zooms[0])), 3)
    spans = [min(patch, length) for patch, length in zip(patches, lengths, strict=True)]
    if not profile.resizes_windows and settings.patch_size is None and not settings.exact:
        spans = [
            _trimmed(length, span, overlap) for length, span in zip(lengths, spans, strict=True)
        ]
    across, down = (max(1, round(span * zoom)) for span, zoom in zip(spans, zooms, strict=True))
    if not profile.resizes_windows and max(across, down) > _LARGEST_INPUT:
        raise InputError(
            f"A patch size of {patches[0]} is too large for this model and image. "
            f"Use at most {int(_LARGEST_INPUT / max(zooms))}."
        )
    keeps_scale = profile.resizes_windows and not settings.exact
    tiling = Tiling(
        lefts=starts(scene.width, spans[0], overlap),
        tops=starts(scene.height, spans[1], overlap),
        span=(spans[0], spans[1]),
        size=(across, down),
        padded=max(across, down, round(patches[0] * zooms[0])) if keeps_scale else None,
        turn=Orientation() if settings.exact else Orientation.north_up(scene.frame),
        patch_size=patches[0],
        patch_overlap=overlap,
    )
    if len(tiling) > _MOST_WINDOWS:
        raise InputError(
            f"These settings give {len(tiling):,} windows, over the limit of {_MOST_WINDOWS:,}. "
            "Check --gsd, or use a larger --patch-size or a smaller --patch-overlap."
        )
    return tiling


def check_resolution(scene: Scene, profile: DetectorProfile, settings: Settings) -> list[str]:
    """Caveats about the image's scale. Raises where a result would mean nothing."""
    if settings.exact:
        return []
    if scene.gsd_m is None:
        if profile.gsd_m is None or (profile.resizes_windows and settings.patch_size):
            return []
        assumed = 100 * profile.gsd_m * profile.zoom
        return [
            f"The scale is unknown, so the detector assumed {assumed:.3g} cm/px; "
            "if that is far off, so are the boxes (give --gsd)."
        ]
    gsd, limit = max(scene.gsd_m), profile.coarsest_gsd_m
    if limit is None or gsd <= limit / 2 * (1 + _SAME_SCALE):
        return []
    size = f"{100 * gsd:.3g} cm/px" if gsd < 1 else f"{gsd:,.4g} m/px"
    if gsd <= limit * (1 + _SAME_SCALE):
        return [f"At {size} the image is coarse for this detector, which will miss small objects."]
    reason = f"At {size} the image is too coarse (this detector's limit is {100 * limit:g} cm/px)"
    if settings.force:
        return [f"{reason}; it was forced to run, so do not rely on the result."]
    raise UnsuitableImageError(
        f"{reason}, so detection was skipped. Correct the scale with --gsd, or run it with --force."
    )


def zooms_for(scene: Scene, profile: DetectorProfile, settings: Settings) -> list[float]:
    """The detector's pixels for each of the image's, across and down."""
    if settings.exact:
        return [1.0, 1.0]
    if profile.resizes_windows and settings.patch_size:
        return [min(1.0, _LARGEST_VIEW / settings.patch_size)] * 2
    if scene.gsd_m is None or profile.gsd_m is None:
        return [profile.zoom] * 2
    # Enlarging further would only spend time on blur, in a forced run.
    most = (profile.coarsest_gsd_m or math.inf) / profile.gsd_m
    zooms = [min(gsd / profile.gsd_m, most) for gsd in scene.gsd_m]
    return [1.0 if abs(zoom - 1) <= _SAME_SCALE else zoom for zoom in zooms]


def _trimmed(length: int, span: int, overlap: float) -> int:
    """The smallest span that needs no more windows, so that the last one repeats no work."""
    count = len(starts(length, span, overlap))
    return min(span, math.ceil(length / (count - (count - 1) * overlap)))
