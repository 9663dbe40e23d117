"""DeepForest's networks as OpenVINO graphs, built straight from a checkpoint's tensors."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from skytally.detection.deepforest.checkpoint import Tensors
from skytally.detection.deepforest.layout import BODY, CHANNELS, CLASS_LAYERS, PYRAMID, RESNETS
from skytally.detection.openvino_runtime import import_openvino
from skytally.domain.arrays import Floats

Node = Any
Graph = Any

_NORM_EPSILON = 1e-5


class GraphBuilder:
    def __init__(self, tensors: Tensors, architecture: str = "resnet50") -> None:
        self._layout = RESNETS[architecture]
        self._openvino = import_openvino()
        self._ops = self._openvino.opset13
        self._tensors = tensors
        self._weights: dict[str, Node] = {}

    def retinanet(self, *, logits: bool) -> Graph:
        """A picture in; a table of the pyramid's features out, and perhaps one of its logits.

        Each has a row for every cell, by level, then row, then column.
        """
        picture = self._ops.parameter([1, 3, -1, -1], np.float32)
        levels = self._pyramid(self._resnet(picture, BODY)[1:])
        tables = [self._ops.concat([as_table(level, CHANNELS) for level in levels], 0)]
        if logits:
            width = len(self._tensors[f"{CLASS_LAYERS[-1]}.bias"])
            by_level = [as_table(self._class_head(level), width) for level in levels]
            tables.append(self._ops.concat(by_level, 0))
        return self._openvino.Model(tables, [picture])

    def head(self, layers: Sequence[str]) -> list[tuple[Floats, Floats]]:
        """The kernel and the bias of each layer."""
        return [self._folded(layer, "") for layer in layers]

    def classifier(self, height: int, width: int) -> Graph:
        ops = self._ops
        picture = ops.parameter([1, 3, height, width], np.float32)
        pooled = ops.reduce_mean(self._resnet(picture, "")[-1], [2, 3], False)
        product = ops.matmul(pooled, self._tensors["fc.weight"], False, True)
        return self._openvino.Model([ops.add(product, self._tensors["fc.bias"][None])], [picture])

    def _resnet(self, picture: Node, prefix: str) -> list[Node]:
        """The output of each of the four stages."""
        ops, resnet = self._ops, self._layout
        stem = ops.relu(self._convolve(picture, f"{prefix}conv1", f"{prefix}bn1", stride=2))
        flow = ops.max_pool(stem, [2, 2], [1, 1], [1, 1], [1, 1], [3, 3]).output(0)
        stages = []
        for stage, blocks in enumerate(resnet.blocks):
            for block in range(blocks):
                name, branch = f"{prefix}layer{stage + 1}.{block}", flow
                stride = 2 if stage and not block else 1
                for at in range(len(resnet.kernels)):
                    step = stride if at == resnet.kernels.index(3) else 1
                    branch = ops.relu(branch) if at else branch
                    branch = self._convolve(
                        branch, f"{name}.conv{at + 1}", f"{name}.bn{at + 1}", step
                    )
                shortcut = f"{name}.downsample"
                if f"{shortcut}.0.weight" in self._tensors:
                    flow = self._convolve(flow, f"{shortcut}.0", f"{shortcut}.1", stride)
                flow = ops.relu(ops.add(branch, flow))
            stages.append(flow)
        return stages

    def _pyramid(self, stages: list[Node]) -> list[Node]:
        """P3 to P7. Pictures are padded to a multiple of 32, so each stage is half the last."""
        ops = self._ops
        levels: list[Node] = []
        coarser = None
        for level in (2, 1, 0):
            merged = self._convolve(stages[level], f"{PYRAMID}inner_blocks.{level}.0")
            if coarser is not None:
                doubled = ops.interpolate(
                    coarser, np.array([1, 1, 2, 2], np.float32), "nearest", "scales"
                )
                merged = ops.add(merged, doubled)
            levels.insert(0, self._convolve(merged, f"{PYRAMID}layer_blocks.{level}.0"))
            coarser = merged
        p6 = self._convolve(levels[-1], f"{PYRAMID}extra_blocks.p6", stride=2)
        return [*levels, p6, self._convolve(ops.relu(p6), f"{PYRAMID}extra_blocks.p7", stride=2)]

    def _class_head(self, flow: Node) -> Node:
        for layer in CLASS_LAYERS[:-1]:
            flow = self._ops.relu(self._convolve(flow, layer))
        return self._convolve(flow, CLASS_LAYERS[-1])

    def _convolve(self, flow: Node, layer: str, norm: str = "", stride: int = 1) -> Node:
        kernel, bias = self._folded(layer, norm)
        if layer not in self._weights:
            self._weights[layer] = self._ops.constant(kernel)
        frame = [kernel.shape[-1] // 2] * 2
        product = self._ops.convolution(
            flow, self._weights[layer], [stride] * 2, frame, frame, [1, 1], name=layer
        )
        return self._ops.add(product, bias.reshape(1, -1, 1, 1))

    def _folded(self, layer: str, norm: str) -> tuple[Floats, Floats]:
        """A convolution's kernel and bias, with the batch norm that follows it folded in."""
        tensors = self._tensors
        if not norm:
            return tensors[f"{layer}.weight"], tensors[f"{layer}.bias"]
        gain = tensors[f"{norm}.weight"] / np.sqrt(tensors[f"{norm}.running_var"] + _NORM_EPSILON)
        bias = tensors[f"{norm}.bias"] - tensors[f"{norm}.running_mean"] * gain
        return tensors[f"{layer}.weight"] * gain[:, None, None, None], bias


def as_table(values: Node, channels: int) -> Node:
    """A row of channels for each cell, from 1 x channels x height x width."""
    return reshaped(import_openvino().opset13.transpose(values, [0, 2, 3, 1]), -1, channels)


def reshaped(values: Node, *shape: int) -> Node:
    return import_openvino().opset13.reshape(values, np.array(shape), False)
