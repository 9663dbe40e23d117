"""The training ground, read once at the model's scale."""

from __future__ import annotations

import logging
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, product

import numpy as np
import shapely
from PIL import Image

from skytally.detection.detector import DetectorProfile
from skytally.detection.tiling import starts, zooms_for
from skytally.domain.arrays import Floats, Indices
from skytally.domain.events import Progress
from skytally.domain.window import Window
from skytally.geometry.boxes import reaching
from skytally.training.evaluation.truth import PlotReader
from skytally.training.tuning.split import PlotPart

log = logging.getLogger(__name__)

_TILE_PX = 640
_TILE_OVERLAP = 0.2
_READ_TOGETHER = 8
EMPTY_SHARE = 0.25
"""Of the tiles that are kept, and of the views that are not aimed at a label."""


@dataclass(frozen=True)
class Tile:
    picture: Image.Image
    boxes: Floats
    """Whole, even where they reach over the edge."""
    classes: Indices


def cut_up(part: PlotPart, span: Floats, overlap: float) -> list[PlotPart]:
    """Equal rectangles of at most ``span``, row by row, less those that are all masked."""
    area = part.area
    width, height = np.minimum(np.ceil(span), (area.width, area.height)).astype(int).tolist()
    corners = product(starts(area.height, height, overlap), starts(area.width, width, overlap))
    windows = np.array([(x, y, x + width, y + height) for y, x in corners]) + np.tile(area[:2], 2)
    shapely.prepare(footprint := part.plot.scene.footprint)
    valid = shapely.intersects(footprint, shapely.box(*windows.T))
    return [replace(part, area=Window(*window)) for window in windows[valid].tolist()]


def sampled(pieces: Sequence[PlotPart], costs: Floats, budget: float) -> list[PlotPart]:
    """As many as the budget allows, in their order. Most of it goes to those with labels."""
    if costs.sum() <= budget:
        return list(pieces)
    labelled = np.array([len(piece.truth) > 0 for piece in pieces])
    order = np.random.default_rng(0).permutation(len(pieces))
    allowed = max((1 - EMPTY_SHARE) * budget, budget - costs[~labelled].sum())
    kept = []
    for wanted in (True, False):
        rows = order[labelled[order] == wanted]
        rows = rows[costs[rows].cumsum() - costs[rows] < allowed]
        kept += rows.tolist()
        allowed = budget - costs[rows].sum()
    return [pieces[row] for row in sorted(kept)]


def read_tiles(
    reader: PlotReader, parts: Sequence[PlotPart], profile: DetectorProfile, most_pixels: float
) -> list[Tile]:
    zooms = {
        p.plot.path: np.array(zooms_for(p.plot.scene, profile, reader.settings)) for p in parts
    }
    pieces = [
        piece
        for part in parts
        for piece in cut_up(part, _TILE_PX / zooms[part.plot.path], _TILE_OVERLAP)
    ]
    # Pixels that are shrunk take no memory, but they do take time to read.
    costs = [p.area.width * p.area.height * max(zooms[p.plot.path].prod(), 0.25) for p in pieces]
    chosen = sampled(pieces, np.array(costs), most_pixels)
    if len(chosen) < len(pieces):
        share = f"{len(chosen):,} of {len(pieces):,}"
        log.info(
            "Note: training reads %s tiles, most with labels; more --minutes read more.", share
        )
    tiles: list[Tile] = []
    for path, own in groupby(chosen, lambda piece: piece.plot.path):
        with reader.opened(path) as image:
            for row in _rows(list(own)):
                reader.report(Progress("reading", "Reading the images", len(tiles), len(chosen)))
                span = np.array([row[0].area.width, row[0].area.height])
                width, height = np.maximum((span * zooms[path]).round().astype(int), 1).tolist()
                pictures = image.raster.read_row([piece.area for piece in row], (width, height))
                for piece, pixels in zip(row, pictures, strict=True):
                    tiles.append(_tile(piece, Image.fromarray(pixels), profile.labels))
    return tiles


def _rows(pieces: Sequence[PlotPart]) -> Iterator[list[PlotPart]]:
    """Short runs of neighbours, since a striped file is read a whole line at a time."""
    runs = defaultdict(list)
    for piece in pieces:
        area = piece.area
        runs[area.top, area.left // (_READ_TOGETHER * area.width)].append(piece)
    return iter(runs.values())


def _tile(piece: PlotPart, picture: Image.Image, labels: Sequence[str]) -> Tile:
    area, truth = piece.area, piece.plot.truth
    near = truth[reaching(area, truth.boxes)]
    zoom = np.divide(picture.size, (area.width, area.height))
    boxes = (near.boxes - np.tile(area[:2], 2)) * np.tile(zoom, 2)
    return Tile(picture, boxes, np.array([labels.index(one) for one in near.labels], dtype=int))
