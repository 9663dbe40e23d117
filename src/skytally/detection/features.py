"""The bundled feature network, which every taught model reads, and linear filters on its maps.

ResNet-18's first three stages say where a thing is, and DINOv2's first eight blocks what it is.
"""

from __future__ import annotations

import hashlib
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from skytally.detection.openvino_runtime import Network, import_openvino, stream_count
from skytally.domain.arrays import Floats, Pixels

FOLDER = Path(__file__).parent / "bundled_weights" / "features"
NETWORK = "network"
ANIMAL_PX = 28
"""The size at which the network is shown a typical animal, unless that is smaller."""
GRID_PX = 4
"""The step of the maps that filters give."""
TOKEN_PX = 18
"""DINOv2 sees the image reduced, which halves its time and costs little accuracy."""

Values = NDArray[np.float32]
Maps = Sequence[Values]
"""One for each level: rows x columns x channels."""
Filters = Sequence[Values]
"""One for each level: taps x channels x outputs."""


class Level(NamedTuple):
    channels: int
    stride: int
    first: float
    """The centre of its first cell, in pixels."""
    reach: int
    """The cells from one of a filter's 3 x 3 taps to the next."""


LEVELS = (
    Level(64, 4, 0.5, 2),
    Level(128, 8, 0.5, 1),
    Level(256, 16, 0.5, 1),
    Level(384, TOKEN_PX, TOKEN_PX / 2, 1),
)
TAPS = np.array([(across, down) for down in (-1, 0, 1) for across in (-1, 0, 1)])


def feature_maps(pixels: Pixels, folder: Path = FOLDER) -> Maps:
    height, width = pixels.shape[:2]
    margins = ((0, -height % TOKEN_PX), (0, -width % TOKEN_PX), (0, 0))
    return [level[0] for level in _network(folder)(np.pad(pixels, margins, "symmetric")[None])]


@cache
def network_revision(folder: Path = FOLDER) -> str:
    """A taught model means nothing on the features of any other network."""
    with (folder / f"{NETWORK}.bin").open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:12]


def sampled(cells: Values, level: Level, points: Floats, taps: Floats = TAPS) -> Values:
    """What a filter would read at each point: points x taps x channels, interpolated."""
    places = ((points - level.first) / level.stride)[:, None] + taps * level.reach
    left, right, across = _between(places[..., 0], cells.shape[1])
    top, bottom, down = _between(places[..., 1], cells.shape[0])
    upper = _mixed(cells[top, left], cells[top, right], across[..., None])
    lower = _mixed(cells[bottom, left], cells[bottom, right], across[..., None])
    return _mixed(upper, lower, down[..., None])


def filtered_at(maps: Maps, filters: Filters, points: Floats) -> Values:
    """Points x outputs."""
    parts = zip(maps, LEVELS, filters, strict=True)
    outputs = [np.tensordot(sampled(cells, level, points), own, 2) for cells, level, own in parts]
    total: Values = np.sum(outputs, axis=0)
    return total


def filtered(maps: Maps, filters: Filters, width: int, height: int) -> Values:
    """The outputs at the centre of every ``GRID_PX`` cell: rows x columns x outputs."""
    xs, ys = (np.arange(GRID_PX / 2, max(side, GRID_PX), GRID_PX) for side in (width, height))
    total = np.zeros((len(ys), len(xs), filters[0].shape[2]), np.float32)
    for cells, level, own in zip(maps, LEVELS, filters, strict=True):
        (rows, columns, channels), reach = cells.shape, level.reach
        by_tap = cells.reshape(-1, channels) @ own.transpose(1, 0, 2).reshape(channels, -1)
        by_tap = by_tap.reshape(rows, columns, len(TAPS), -1)
        by_tap = np.pad(by_tap, ((reach, reach), (reach, reach), (0, 0), (0, 0)), "edge")
        coarse = sum(
            by_tap[y : y + rows, x : x + columns, tap]
            for tap, (x, y) in enumerate((TAPS + 1) * reach)
        )
        top, bottom, down = _between((ys - level.first) / level.stride, rows)
        left, right, across = _between((xs - level.first) / level.stride, columns)
        tall = _mixed(np.take(coarse, top, 0), np.take(coarse, bottom, 0), down[:, None, None])
        total += _mixed(tall[:, left], tall[:, right], across[:, None])
    return total


def _between(places: Floats, length: int) -> tuple[NDArray[np.intp], NDArray[np.intp], Values]:
    """The cells on either side of each place, and how far it is towards the second."""
    places = places.clip(0, length - 1)
    before = places.astype(np.intp)
    return before, np.minimum(before + 1, length - 1), (places - before).astype(np.float32)


def _mixed(first: Values, second: Values, share: Values) -> Values:
    mixed: Values = first + (second - first) * share
    return mixed


@cache
def _network(folder: Path) -> Network:
    def build() -> Any:
        # The weights are stored in int8. Unpacked once, they run faster than unpacked at each use.
        model = import_openvino().Core().read_model(folder / f"{NETWORK}.xml")
        from openvino.passes import ConstantFolding, Manager

        passes = Manager()
        passes.register_pass(ConstantFolding())
        passes.run_passes(model)
        return model

    return Network(build, "f32", stream_count())
