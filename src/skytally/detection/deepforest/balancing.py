"""Rescales the channels between convolutions so that int8 loses less (Xiao et al., SmoothQuant).

All channels of a map share one step in int8, so the small ones are rounded coarsely. A channel can
be divided by any positive number where it is written and multiplied back where it is read, since
ReLUs, sums and pooling keep the scale. What the graph computes does not change.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping

import numpy as np

from skytally.detection.deepforest.graphs import Graph
from skytally.domain.arrays import Floats

_KEEP_SCALE = ("Relu", "Add", "MaxPool", "Interpolate")
_FIXED = "fixed"


def channel_scales(
    graph: Graph, peaks: Mapping[str, Floats]
) -> tuple[dict[str, Floats], dict[str, Floats]]:
    """What to divide the channels by that each layer reads, and that each layer writes.

    ``peaks`` has the largest input of each channel, for each layer that will be rounded. A layer
    that is not in a result keeps its scale on that side.
    """
    kernels = {
        node.get_friendly_name(): node.input_value(1).get_node().data
        for node in graph.get_ordered_ops()
        if node.get_type_name() == "Convolution"
    }
    group_of = _groups(graph)
    readers = defaultdict(list)
    for layer in peaks:
        readers[group_of[f"into {layer}"]].append(layer)
    readers.pop(group_of[_FIXED], None)

    scales = {}
    for group, layers in readers.items():
        peak = np.max([peaks[layer] / (peaks[layer].max() or 1) for layer in layers], axis=0)
        powers = [np.square(kernels[layer]).sum(axis=(0, 2, 3)) for layer in layers]
        weight = np.sqrt(np.mean([power / (power.mean() or 1) for power in powers], axis=0))
        # A channel that the samples leave quiet may not be so in other images.
        peak = np.maximum(peak, np.median(peak)) + 1e-3
        weight = np.maximum(weight, 0.1 * np.median(weight)) + 1e-3
        scales[group] = np.sqrt(peak / weight).astype(np.float32)

    def on(side: str) -> dict[str, Floats]:
        groups = {layer: group_of[f"{side} {layer}"] for layer in kernels}
        return {layer: scales[group] for layer, group in groups.items() if group in scales}

    return on("into"), on("out of")


def _groups(graph: Graph) -> dict[str, str]:
    """Names one group for all the maps that must share their scales."""
    group_of = {_FIXED: _FIXED}

    def join(first: str, second: str) -> None:
        old, new = (group_of.setdefault(name, name) for name in (first, second))
        group_of.update({name: new for name, group in group_of.items() if group == old})

    for node in graph.get_ordered_ops():
        name, kind = node.get_name(), node.get_type_name()
        given = [value.get_node() for value in node.input_values()]
        maps = [one.get_name() for one in given if one.get_type_name() != "Constant"]
        if kind == "Convolution":
            join(maps[0], f"into {node.get_friendly_name()}")
            join(name, f"out of {node.get_friendly_name()}")
        elif kind != "Constant":
            for other in maps if kind in _KEEP_SCALE else [*maps, _FIXED]:
                join(name, other)
    return group_of
