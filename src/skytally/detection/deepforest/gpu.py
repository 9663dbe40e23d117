"""DeepForest's networks in PyTorch, for graphics processors. Needs the ``torch`` extra."""

from __future__ import annotations

import logging
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Generic, TypeVar

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from torchvision.models import get_model
from torchvision.models.detection import retinanet_resnet50_fpn

from skytally.detection.deepforest.checkpoint import AnyCheckpoint, Checkpoint
from skytally.detection.deepforest.config import ClassifierConfig, DetectorConfig
from skytally.detection.deepforest.processing import Framing, crop_picture
from skytally.detection.deepforest.runtime import (
    Candidates,
    CropNet,
    PrecisionOverflowError,
    RetinaNet,
)
from skytally.domain.arrays import Floats, Pixels
from skytally.errors import SkytallyError

log = logging.getLogger(__name__)

T = TypeVar("T")

_HALVES = {"f16": torch.float16, "bf16": torch.bfloat16}


def load_retinanet(
    checkpoint: Checkpoint[DetectorConfig], device: str, precision: str
) -> RetinaNet:
    config = checkpoint.config
    network = retinanet_resnet50_fpn(num_classes=config.num_classes, weights_backbone=None)
    _fill(network, checkpoint, device)
    mean, std = torch.tensor([config.image_mean, config.image_std], device=device)[..., None, None]
    batches: HalvingBatches[Candidates] = HalvingBatches(device)

    def candidates(windows: Sequence[Pixels], floor: float) -> list[Candidates]:
        framing = Framing.of(windows[0].shape, config)
        pixels = torch.from_numpy(np.stack(windows)).to(device).permute(0, 3, 1, 2)
        pictures = functional.interpolate(
            (pixels / 255 - mean) / std, framing.resized, mode="bilinear"
        )
        below, beside = np.subtract(framing.padded, framing.resized).tolist()
        with _computing_in(precision, device):
            levels = network.backbone(functional.pad(pictures, (0, beside, 0, below)))
            outputs = network.head(list(levels.values()))
        found = []
        for logits, offsets in zip(outputs["cls_logits"], outputs["bbox_regression"], strict=True):
            scores = _finite(logits, precision).sigmoid()
            anchors, classes = torch.nonzero(scores > floor, as_tuple=True)
            columns = (
                anchors,
                classes,
                scores[anchors, classes],
                _finite(offsets[anchors], precision),
            )
            found.append(Candidates(*(column.cpu().numpy() for column in columns)))
        return found

    def run(windows: Sequence[Pixels], floor: float, *, capped: bool = False) -> list[Candidates]:
        del capped  # The whole box head runs here, so leaving candidates out would save nothing.
        return batches.run(lambda batch: candidates(batch, floor), windows)

    return run


def load_crop_net(checkpoint: Checkpoint[ClassifierConfig], device: str, precision: str) -> CropNet:
    network = get_model(checkpoint.config.architecture, num_classes=2)
    _fill(network, checkpoint, device)
    batches: HalvingBatches[Floats] = HalvingBatches(device)

    def logits(crops: Sequence[Pixels]) -> list[Floats]:
        pictures = np.concatenate([crop_picture(crop, checkpoint.config) for crop in crops])
        with _computing_in(precision, device):
            outputs = network(torch.from_numpy(pictures).to(device))
        return list(_finite(outputs, precision).cpu().numpy())

    return lambda crops: np.reshape(batches.run(logits, crops), (-1, 2))


class HalvingBatches(Generic[T]):
    """Runs one batch at a time, of the largest size that has not yet run out of memory."""

    def __init__(self, device: str) -> None:
        self._device = device
        self._limit: int | None = None
        self._lock = threading.Lock()

    def run(self, work: Callable[[Sequence[Pixels]], list[T]], inputs: Sequence[Pixels]) -> list[T]:
        results: list[T] = []
        with self._lock, torch.inference_mode():
            while batch := inputs[len(results) :][: self._limit]:
                try:
                    results += work(batch)
                except RuntimeError as error:
                    # CUDA has a class for this; Metal has only the message.
                    if "out of memory" not in str(error):
                        raise
                    self._halve(len(batch))
        return results

    def _halve(self, size: int) -> None:
        if size == 1:
            raise SkytallyError(
                f"The {self._device} device has too little free memory for even one input. "
                "Close other programs that use it, or give --device cpu."
            )
        self._limit = size // 2
        log.info("The %s device ran out of memory; batches are now %d.", self._device, self._limit)


def _fill(network: nn.Module, checkpoint: AnyCheckpoint, device: str) -> None:
    weights = {name: torch.from_numpy(tensor) for name, tensor in checkpoint.tensors().items()}
    network.load_state_dict(weights)
    try:
        network.eval().to(device)
    except (AssertionError, RuntimeError) as error:
        raise SkytallyError(
            f"PyTorch cannot use the {device} device: {error}. Give --device cpu."
        ) from error


@contextmanager
def _computing_in(precision: str, device: str) -> Iterator[None]:
    if precision in _HALVES:
        with torch.autocast(device, _HALVES[precision]):
            yield
    else:
        # By default cuDNN rounds float32 convolutions to ten bits.
        with torch.backends.cudnn.flags(enabled=True, allow_tf32=False):
            yield


def _finite(values: Tensor, precision: str) -> Tensor:
    """An overflow would otherwise pass no score, and so look like an empty window."""
    if not torch.isfinite(values).all():
        raise PrecisionOverflowError(
            f"The network overflowed in {precision}. Give --precision f32."
        )
    return values.float()
