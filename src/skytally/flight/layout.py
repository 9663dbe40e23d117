"""A survey's frame and each photo's place in it, as they are stored.

Corrections and answers are in the frame's pixels, so a layout is kept for good: the same photos
open in the same frame however the method of placing them changes.
"""

from __future__ import annotations

import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import shapely
from affine import Affine
from pydantic import Field

from skytally.domain.arrays import Floats
from skytally.domain.detections import Column
from skytally.domain.photos import Photos, Placement, Surface
from skytally.domain.plan import Frozen
from skytally.domain.scene import Transform
from skytally.errors import SkytallyError
from skytally.formats.files import replacing
from skytally.imagery.levels import Levels

FORMAT = 1
_GRID = 1 / 64
"""Outlines are rounded to this many pixels, so that no sliver parts two tiles that abut."""


class Placed(Frozen):
    key: str
    """Of the file's pixels and of what it says about its place."""
    size: tuple[int, int]
    to_plane: tuple[float, ...]
    nadir: tuple[float, float]
    height: float | None
    distortion: float
    gains: tuple[float, ...]
    outline: str
    cell: str
    """As hexadecimal WKB."""

    @property
    def placement(self) -> Placement:
        to_plane = np.reshape(self.to_plane, (3, 3))
        return Placement(self.size, to_plane, self.nadir, self.height, self.distortion)


class Fit(Frozen):
    """In metres."""

    typical: float
    worst: float
    """The median and the 90th percentile of the gaps between two sights of one feature."""
    gps: float
    """The median distance of a camera from its GPS position."""
    disputed: float
    """Not in metres: the share of the ground that neighbours show differently."""
    scale: float = 0
    """The standard error of lengths, as a share, if the positions had to give the scale."""


class Agreement(Frozen):
    """Of tiles, where they overlap. Lengths are in the frame's pixels."""

    shifted: int = 0
    furthest: float = 0
    """How many tiles were moved from their own coordinates, and the longest move."""
    left: float = 0
    """The widest gap that remains."""
    unlike: int = 0
    """Overlaps in which the two tiles could not be matched."""


class Layout(Frozen):
    format: int = FORMAT
    crs: str | None
    transform: Transform
    size: tuple[int, int]
    placed: tuple[Placed, ...]
    heights: list[list[float]]
    heights_origin: tuple[float, float]
    heights_step: float
    levels: Levels | None = None
    """The one scaling to 8 bits, for files that need it."""
    fit: Fit | None = None
    agreement: Agreement = Agreement()
    left_out: dict[str, str] = Field(default_factory=dict)
    """Reasons, by key."""

    def photos(self, names: Mapping[str, str], notes: Sequence[str] = ()) -> Photos:
        """``names`` are the files' present ones, by key."""
        return Photos(
            tuple(names[one.key] for one in self.placed),
            [one.placement for one in self.placed],
            Surface(np.array(self.heights), self.heights_origin, self.heights_step),
            shapely.from_wkb([one.outline for one in self.placed]),
            shapely.from_wkb([one.cell for one in self.placed]),
            tuple(notes),
        )


def laid_out(
    keys: Sequence[str],
    footprints: Sequence[shapely.Geometry],
    placements: Sequence[Placement],
    surface: Surface,
    crs: str | None,
    to_map: Affine,
    gains: Sequence[Sequence[float]] | None = None,
    shares: Sequence[shapely.Geometry] | None = None,
) -> Layout:
    """All is in the pixels of ``to_map``, anywhere. The frame is cut to hold it.

    ``shares`` are the ground that each photo is to give, if not that which is nearest to it.
    """
    shown = [_outline(*one, surface) for one in zip(footprints, placements, strict=True)]
    bounds = shapely.total_bounds(shown)
    low, high = np.floor(bounds[:2]), np.ceil(bounds[2:])
    outlines = shapely.transform(np.array(shown), lambda points: points - low)
    placements = [one.shifted(-low) for one in placements]
    surface = replace(surface, origin=tuple(surface.origin - low))
    nadirs = np.array([one.nadir for one in placements])
    wanted = shapely.transform(shares, lambda p: p - low) if shares else _nearest(nadirs, outlines)
    cells = _cells(wanted, nadirs, outlines)
    placed = [
        Placed(
            key=key,
            **{**vars(placements[at]), "to_plane": placements[at].to_plane.ravel().tolist()},
            gains=tuple(gains[at]) if gains else (1, 1, 1),
            outline=outlines[at].wkb_hex,
            cell=cells[at].wkb_hex,
        )
        for at, key in enumerate(keys)
    ]
    return Layout(
        crs=crs,
        transform=(to_map @ Affine.translation(*low))[:6],
        size=tuple(high - low),
        placed=tuple(placed),
        heights=surface.heights.tolist(),
        heights_origin=surface.origin,
        heights_step=surface.step,
    )


def read_layout(path: Path) -> tuple[Layout, str]:
    """And its hash, which stands for the mosaic's pixels since they follow from it."""
    content = path.read_bytes()
    try:
        stored = json.loads(content)
        if stored["format"] > FORMAT:
            raise SkytallyError(
                "These photos were placed by a newer Skytally. Upgrade, or set SKYTALLY_HOME to "
                "another folder."
            )
        return Layout(**stored), hashlib.sha256(content).hexdigest()
    except (ValueError, KeyError, TypeError) as error:
        raise SkytallyError(
            f"{path} is damaged. Restore it from a backup, or delete it to place the photos afresh."
        ) from error


def write_layout(path: Path, layout: Layout) -> None:
    with replacing(path) as scratch:
        scratch.write_text(layout.model_dump_json(), encoding="utf-8")


def _outline(footprint: shapely.Geometry, placed: Placement, surface: Surface) -> shapely.Geometry:
    if placed.height is not None:
        footprint = shapely.segmentize(footprint.simplify(1.5), max(placed.size) / 32)
    moved = shapely.transform(footprint, lambda pixels: placed.to_scene(pixels, surface))
    whole = shapely.make_valid(moved, method="structure", keep_collapsed=False)
    return shapely.set_precision(shapely.set_precision(whole, _GRID), 0)


def _nearest(nadirs: Floats, outlines: Column) -> Column:
    # No two points may coincide.
    apart = nadirs + np.random.default_rng(0).normal(0, 1e-3, nadirs.shape)
    frame = shapely.box(*shapely.total_bounds(outlines))
    nearest = shapely.voronoi_polygons(shapely.multipoints(apart), extend_to=frame, ordered=True)
    return np.asarray(shapely.get_parts(nearest))


def _cells(wanted: Column, nadirs: Floats, outlines: Column) -> list[shapely.Geometry]:
    """What a photo does not show of its share goes to the nearest that does."""
    pieces: list[list[shapely.Geometry]] = [[] for _ in outlines]
    index = shapely.STRtree(outlines)
    for own, rest in enumerate(wanted):
        around = index.query(rest)
        for other in around[np.argsort(np.hypot(*(nadirs[around] - nadirs[own]).T))]:
            pieces[other] += [p for p in shapely.get_parts(rest & outlines[other]) if p.area]
            if (rest := rest - outlines[other]).is_empty:
                break
    return [shapely.union_all(own) for own in pieces]
