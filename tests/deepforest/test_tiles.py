"""Convolution by tiles, beside PyTorch's direct one."""

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from torch.nn import functional

from skytally.detection.deepforest.heads import TiledHead, plan_tiles
from skytally.detection.deepforest.winograd import SPAN, with_tiles
from skytally.detection.openvino_runtime import Network, import_openvino

SIDES = st.tuples(st.integers(1, 23), st.integers(1, 23))


def noise(*shape):
    return np.random.default_rng(shape).standard_normal(shape, np.float32)


def convolved(maps, kernel, bias):
    return functional.conv2d(*map(torch.tensor, (maps, kernel, bias)), padding=1).numpy()


@pytest.fixture(scope="module")
def wide_layer():
    openvino = import_openvino()
    ops = openvino.opset13
    kernel, bias = noise(130, 128, 3, 3) / 34, noise(130)
    maps = ops.parameter([1, 128, -1, -1], np.float32)
    product = ops.convolution(maps, kernel, *[[1, 1]] * 4)
    graph = with_tiles(openvino.Model([ops.add(product, bias.reshape(1, -1, 1, 1))], [maps]))
    assert "Convolution" not in {node.get_type_name() for node in graph.get_ops()}
    return Network(lambda: graph, "f32", streams=1), kernel, bias


@given(SIDES)
def test_a_map_of_any_size_gives_the_direct_convolution(wide_layer, sides):
    run, kernel, bias = wide_layer
    maps = noise(1, 128, *sides)
    np.testing.assert_allclose(run(maps)[0], convolved(maps, kernel, bias), atol=1e-4)


@pytest.fixture(scope="module")
def head():
    widths = [(8, 4), (7, 8), (3, 7)]
    layers = [(noise(*width, 3, 3) / 6, noise(width[0])) for width in widths]
    return TiledHead(layers), layers


@given(st.lists(SIDES, min_size=1, max_size=3), st.data())
def test_any_cells_of_any_levels_get_what_the_whole_head_gives(head, grids, data):
    run, layers = head
    features, wanted = [], []
    for grid in grids:
        flow = noise(4, *grid)
        features.append(flow.reshape(4, -1).T)
        for depth, layer in enumerate(layers):
            flow = convolved(flow.clip(0) if depth else flow, *layer)
        wanted.append(flow.reshape(3, -1).T)
    features, wanted = np.vstack(features), np.vstack(wanted)
    some = np.array(data.draw(st.lists(st.integers(0, len(wanted) - 1), max_size=6)), int)
    for cells in (some, np.arange(len(wanted))):
        np.testing.assert_allclose(run(features, grids, cells), wanted[cells], atol=1e-4)


def test_a_head_skips_the_ground_between_distant_objects():
    reads, _ = plan_tiles([(100, 100), (50, 50)], np.array([1212, 8787]), depth=5)
    assert [len(rows) // SPAN**2 for rows in reads] == [18, 18, 2, 2, 2]


def test_the_cap_is_applied_before_the_box_head_and_changes_no_box(
    catalogue, mixed_checkpoint, variant, plot
):
    detector = catalogue(variant(mixed_checkpoint, topk_candidates=9), exact=True).detector("Bird")
    every, best = (detector.network()([plot], 0.1, capped=flag)[0] for flag in (False, True))
    assert len(best.scores) <= 5 * 9 < len(every.scores)
    (found,), wanted = detector.detect([plot]), detector._decode(every, plot.shape)
    np.testing.assert_array_equal(found.scores, wanted.scores)
    np.testing.assert_allclose(found.boxes, wanted.boxes, atol=0.01)
