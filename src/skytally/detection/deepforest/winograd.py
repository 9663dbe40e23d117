"""3 x 3 convolutions in f32 with a fifth of the multiplications (Lavin and Gray, 2016).

They are two thirds of RetinaNet's arithmetic, and OpenVINO computes them directly. Here a map is a
table with a row of channels for each cell. Each tile of 5 x 5 cells is read with its border, turned
into 49 terms, multiplied term by term with the kernel's, and turned back: 49 products in place of
225. Only the rounding differs.
"""

from __future__ import annotations

import numpy as np
from numpy.polynomial.polynomial import polyvander

from skytally.detection.deepforest.graphs import Graph, Node, as_table, reshaped
from skytally.detection.openvino_runtime import import_openvino
from skytally.domain.arrays import Floats

TILE = 5
"""Divides the three finest levels of an 800 px picture, which have 100, 50 and 25 cells a side."""
SPAN = TILE + 2
OUTSIDE = 2**29
"""A row number beyond any table, which OpenVINO's Gather reads as zeros."""
_POINTS = (0, 1, -1, 2, -0.5, 0.5)
_FEWEST_CHANNELS = 128
"""With fewer, turning the tiles costs more than the products that it saves."""


def _transforms() -> tuple[Floats, Floats, Floats]:
    """Along one axis: cells to terms, taps to terms, and terms to cells (Toom-Cook)."""

    def powers(count: int) -> Floats:
        return np.vstack([polyvander(_POINTS, count - 1), np.eye(count)[-1]])

    return np.linalg.inv(powers(SPAN)).T, powers(3), powers(TILE).T


def convolve_tiles(table: Node, reads: Node, kernel: Floats, bias: Floats) -> Node:
    """A table with a row for each cell of each tile, in the order: cell's row, column, tile.

    ``reads`` lists the rows of ``table`` under the tiles and their borders, in the same order.
    """
    ops = import_openvino().opset13
    outputs, inputs = kernel.shape[:2]
    from_cells, from_taps, to_cells = _transforms()

    def turned(values: Node, matrix: Floats) -> Node:
        matrix = matrix.astype(np.float32)
        down = ops.matmul(matrix, reshaped(values, SPAN, -1), False, False)
        return ops.matmul(matrix, reshaped(down, len(matrix), SPAN, -1), False, False)

    weights = np.kron(from_taps, from_taps).astype(np.float32) @ kernel.reshape(-1, 9).T
    terms = reshaped(turned(ops.gather(table, reads, 0), from_cells), SPAN**2, -1, inputs)
    by_term = ops.constant(weights.reshape(-1, outputs, inputs), shared_memory=True)
    products = ops.matmul(terms, by_term, False, True)
    return ops.add(reshaped(turned(products, to_cells), -1, outputs), bias.reshape(1, -1))


def with_tiles(graph: Graph) -> Graph:
    """Rewrites the f32 convolutions of a graph from ``graphs.py`` that tiles make faster."""
    for layer in graph.get_ordered_ops():
        if layer.get_type_name() != "Convolution" or list(layer.get_strides()) != [1, 1]:
            continue
        kernel = layer.input_value(1).get_node()
        if kernel.get_type_name() != "Constant":
            continue
        if kernel.shape[2] == 3 and min(kernel.data.shape[:2]) >= _FEWEST_CHANNELS:
            (adding,) = (reader.get_node() for reader in layer.output(0).get_target_inputs())
            bias = adding.input_value(1).get_node().data
            adding.output(0).replace(_convolve(layer.input_value(0), kernel.data, bias).output(0))
    graph.validate_nodes_and_infer_types()
    return graph


def _convolve(values: Node, kernel: Floats, bias: Floats) -> Node:
    """A whole map of any size. The graph works out which rows to read from the map's shape."""
    ops = import_openvino().opset13
    whole = np.int32
    shape = ops.shape_of(values, "i32")
    height, width = (ops.gather(shape, whole(axis), 0) for axis in (2, 3))

    def under_tiles(length: Node, stride: Node) -> Node:
        starts = ops.range(whole(0), length, whole(TILE), "i32")
        cells = ops.add(np.arange(-1, TILE + 1, dtype=whole)[:, None], starts)
        inside = ops.logical_and(ops.greater_equal(cells, whole(0)), ops.less(cells, length))
        return ops.select(inside, ops.multiply(cells, stride), whole(OUTSIDE))

    rows, columns = under_tiles(height, width), under_tiles(width, whole(1))
    reads = ops.add(ops.unsqueeze(rows, [1, 3]), ops.unsqueeze(columns, [0, 2]))
    tiled = convolve_tiles(as_table(values, kernel.shape[1]), reshaped(reads, -1), kernel, bias)

    counts = ops.gather(ops.shape_of(reads, "i32"), [2, 3], 0)
    size = ops.reduce_prod(ops.multiply(counts, whole(TILE)), [0], False)
    numbers = ops.range(whole(0), size, whole(1), "i32")
    by_tile = ops.reshape(numbers, ops.concat([np.full(2, TILE, whole), counts], 0), False)
    by_cell = ops.reshape(
        ops.transpose(by_tile, [2, 0, 3, 1]), ops.multiply(counts, whole(TILE)), False
    )
    places = ops.slice(by_cell, [0, 0], ops.gather(shape, [2, 3], 0), [1, 1])
    return ops.transpose(ops.gather(tiled, ops.unsqueeze(places, [0]), 0), [0, 3, 1, 2])
