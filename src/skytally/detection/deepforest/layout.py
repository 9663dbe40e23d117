"""The names and shapes of the tensors in DeepForest's two networks."""

import re
from collections.abc import Iterator

Shapes = dict[str, tuple[int, ...]]

BLOCKS = (3, 4, 6, 3)
"""Bottleneck blocks in each stage of ResNet-50."""
CHANNELS = 256
"""The width of the feature pyramid and of both heads."""
ANCHORS = 9
"""Anchor boxes at each cell of the pyramid."""
TOWER_DEPTH = 4

BODY = "backbone.body."
PYRAMID = "backbone.fpn."
CLASS_HEAD = "head.classification_head."
BOX_HEAD = "head.regression_head."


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
    for head in (CLASS_HEAD, BOX_HEAD):
        layers |= {f"{head}conv.{depth}.0": square for depth in range(TOWER_DEPTH)}
    layers[f"{CLASS_HEAD}cls_logits"] = (ANCHORS * classes, *square[1:])
    layers[f"{BOX_HEAD}bbox_reg"] = (ANCHORS * 4, *square[1:])
    return _resnet_shapes(BODY) | _with_biases(layers)


def classifier_shapes(classes: int) -> Shapes:
    return _resnet_shapes("") | _with_biases({"fc": (classes, 2048)})


def _with_biases(layers: Shapes) -> Shapes:
    weights = {f"{layer}.weight": shape for layer, shape in layers.items()}
    return weights | {f"{layer}.bias": shape[:1] for layer, shape in layers.items()}


def _resnet_shapes(prefix: str) -> Shapes:
    shapes: Shapes = {}
    for convolution, norm, shape in _resnet_layers():
        shapes[f"{prefix}{convolution}.weight"] = shape
        for part in ("weight", "bias", "running_mean", "running_var"):
            shapes[f"{prefix}{norm}.{part}"] = shape[:1]
    return shapes


def _resnet_layers() -> Iterator[tuple[str, str, tuple[int, ...]]]:
    yield "conv1", "bn1", (64, 3, 7, 7)
    entering = 64
    for stage, blocks in enumerate(BLOCKS):
        narrow, wide = 64 << stage, 256 << stage
        for block in range(blocks):
            name = f"layer{stage + 1}.{block}"
            yield f"{name}.conv1", f"{name}.bn1", (narrow, entering, 1, 1)
            yield f"{name}.conv2", f"{name}.bn2", (narrow, narrow, 3, 3)
            yield f"{name}.conv3", f"{name}.bn3", (wide, narrow, 1, 1)
            if block == 0:
                yield f"{name}.downsample.0", f"{name}.downsample.1", (wide, entering, 1, 1)
            entering = wide
