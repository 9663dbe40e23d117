"""One of RetinaNet's heads in f32, on all levels at once, and only where its output is wanted.

A head is a stack of 3 x 3 convolutions, so each layer needs one more cell around those that the
next one needs. Leaving out every tile that holds none of them approximates nothing.
"""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from skytally.detection.deepforest.graphs import Graph
from skytally.detection.deepforest.winograd import OUTSIDE, SPAN, TILE, convolve_tiles
from skytally.detection.openvino_runtime import Network, import_openvino
from skytally.domain.arrays import Floats, Indices, Mask

Grids = Sequence[tuple[int, int]]
"""The rows and columns of each level. Cells are numbered by level, then row, then column."""


class TiledHead:
    def __init__(self, layers: Sequence[tuple[Floats, Floats]]) -> None:
        """Takes each layer's kernel and bias. All but the last are followed by a ReLU."""
        self._layers = layers
        self._network = Network(self._graph, "f32", streams=1)

    def __call__(self, features: Floats, grids: Grids, cells: Indices) -> Floats:
        """A row of outputs for each of ``cells``, from a row of features for every cell."""
        if not len(cells):
            return np.empty((0, len(self._layers[-1][1])), np.float32)
        reads, rows = plan_tiles(grids, cells, len(self._layers))
        outputs: Floats = self._network(features, *reads)[0][rows]
        return outputs

    def _graph(self) -> Graph:
        openvino = import_openvino()
        ops = openvino.opset13
        flow = features = ops.parameter([-1, self._layers[0][0].shape[1]], np.float32)
        reads = [ops.parameter([-1], np.int32) for _ in self._layers]
        for depth, (kernel, bias) in enumerate(self._layers):
            flow = convolve_tiles(ops.relu(flow) if depth else flow, reads[depth], kernel, bias)
        return openvino.Model([flow], [features, *reads])


def plan_tiles(grids: Grids, cells: Indices, depth: int) -> tuple[list[Indices], Indices]:
    """The rows that each layer reads from the one before, and those of ``cells`` in the last."""
    places = _sheet(grids)
    real = places != OUTSIDE
    needs: list[Mask] = [np.isin(places, cells)]
    while len(needs) < depth:
        needs.insert(0, _grown(needs[0]) & real)

    reads = []
    for needed in needs:
        down, across = np.nonzero(_by_tile(needed).any(axis=(2, 3)))
        bordered = sliding_window_view(np.pad(places, 1, constant_values=OUTSIDE), (SPAN, SPAN))
        reads.append(bordered[TILE * down, TILE * across].transpose(1, 2, 0).ravel())
        written = np.arange(TILE**2 * len(down)).reshape(TILE, TILE, -1)
        _by_tile(places)[down, across] = written.transpose(2, 0, 1)
        places[~needed] = OUTSIDE
    return reads, places[real][cells]


def _sheet(grids: Grids) -> Indices:
    """The cells' numbers, with each level below the last, in tiles of its own and a gap apart."""
    tops = TILE * np.cumsum([0, *(rows // TILE + 1 for rows, _ in grids)])
    width = TILE * (max(columns for _, columns in grids) // TILE + 1)
    sheet = np.full((tops[-1], width), OUTSIDE, np.int32)
    first = 0
    for top, (rows, columns) in zip(tops, grids, strict=False):
        sheet[top : top + rows, :columns] = first + np.arange(rows * columns).reshape(rows, -1)
        first += rows * columns
    return sheet


def _by_tile(sheet: Indices | Mask) -> Indices | Mask:
    return sheet.reshape(len(sheet) // TILE, TILE, -1, TILE).swapaxes(1, 2)


def _grown(mask: Mask) -> Mask:
    wide = np.pad(mask, 1)
    wide = wide[:-2] | wide[1:-1] | wide[2:]
    return wide[:, :-2] | wide[:, 1:-1] | wide[:, 2:]
