"""The names and shapes of the tensors in DeepForest's two networks."""

import re
from collections.abc import Iterator
from typing import NamedTuple

Shapes = dict[str, tuple[int, ...]]


class ResNet(NamedTuple):
    blocks: tuple[int, ...]
    """In each stage."""
    kernels: tuple[int, ...]
    """The sizes of a block's convolutions."""
    widening: int
    """Of a block's last convolution."""


RESNETS = {
    "resnet18": ResNet((2, 2, 2, 2), (3, 3), 1),
    "resnet50": ResNet((3, 4, 6, 3), (1, 3, 1), 4),
}
CHANNELS = 256
"""The width of the feature pyramid and of both heads."""
ANCHORS = 9
"""Anchor boxes at each cell of the pyramid."""
TOWER_DEPTH = 4

BODY = "backbone.body."
PYRAMID = "backbone.fpn."
CLASS_HEAD = "head.classification_head."
BOX_HEAD = "head.regression_head."
_TOWER = [f"conv.{depth}.0" for depth in range(TOWER_DEPTH)]
CLASS_LAYERS = tuple(CLASS_HEAD + layer for layer in (*_TOWER, "cls_logits"))
BOX_LAYERS = tuple(BOX_HEAD + layer for layer in (*_TOWER, "bbox_reg"))


def current_name(name: str) -> str:
    """A tensor's name today, given its name in a checkpoint of any age."""
    name = name.removeprefix("model.")
    # Older torchvision had bare convolutions here, with the ReLUs numbered between them.
    if tower := re.fullmatch(r"(head\.\w+\.conv)\.(\d)\.(weight|bias)", name):
        return f"{tower[1]}.{int(tower[2]) // 2}.0.{tower[3]}"
    return re.sub(r"^(backbone\.fpn\.\w+_blocks\.\d)\.(weight|bias)$", r"\1.0.\2", name)


def detector_shapes(classes: int) -> Shapes:
    """torchvision's RetinaNet v1 on ResNet-50."""
    square = (CHANNELS, CHANNELS, 3, 3)
    layers: Shapes = {f"{PYRAMID}extra_blocks.p6": square, f"{PYRAMID}extra_blocks.p7": square}
    for level in range(3):
        layers[f"{PYRAMID}inner_blocks.{level}.0"] = (CHANNELS, 512 << level, 1, 1)
        layers[f"{PYRAMID}layer_blocks.{level}.0"] = square
    layers |= dict.fromkeys(CLASS_LAYERS + BOX_LAYERS, square)
    layers[CLASS_LAYERS[-1]] = (ANCHORS * classes, *square[1:])
    layers[BOX_LAYERS[-1]] = (ANCHORS * 4, *square[1:])
    return _resnet_shapes(BODY, RESNETS["resnet50"]) | _with_biases(layers)


def classifier_shapes(architecture: str) -> Shapes:
    resnet = RESNETS[architecture]
    return _resnet_shapes("", resnet) | _with_biases({"fc": (2, 512 * resnet.widening)})


def _with_biases(layers: Shapes) -> Shapes:
    weights = {f"{layer}.weight": shape for layer, shape in layers.items()}
    return weights | {f"{layer}.bias": shape[:1] for layer, shape in layers.items()}


def _resnet_shapes(prefix: str, resnet: ResNet) -> Shapes:
    shapes: Shapes = {}
    for convolution, norm, shape in _resnet_layers(resnet):
        shapes[f"{prefix}{convolution}.weight"] = shape
        for part in ("weight", "bias", "running_mean", "running_var"):
            shapes[f"{prefix}{norm}.{part}"] = shape[:1]
    return shapes


def _resnet_layers(resnet: ResNet) -> Iterator[tuple[str, str, tuple[int, ...]]]:
    yield "conv1", "bn1", (64, 3, 7, 7)
    entering = 64
    for stage, blocks in enumerate(resnet.blocks):
        narrow = 64 << stage
        wide = narrow * resnet.widening
        for block in range(blocks):
            name = f"layer{stage + 1}.{block}"
            widths = [entering, *[narrow] * (len(resnet.kernels) - 1), wide]
            for at, size in enumerate(resnet.kernels, 1):
                yield f"{name}.conv{at}", f"{name}.bn{at}", (widths[at], widths[at - 1], size, size)
            if entering != wide:
                yield f"{name}.downsample.0", f"{name}.downsample.1", (wide, entering, 1, 1)
            entering = wide
