"""Runs a stage of a bundled detector's training on a stream of random views."""

import logging
from collections.abc import Callable, Sequence

import numpy as np
import torch
from torch import Tensor

from skytally.detection.centre_points import STRIDE
from skytally.domain.arrays import Floats
from skytally.training.augment import featureless
from skytally.training.loop import Fitting, mixed_precision
from skytally.training.objective import centre_loss, centre_targets

log = logging.getLogger(__name__)

View = tuple[Floats, Floats]
"""A square of pixels, and its boxes."""
Views = Callable[[], View]


def run_stage(
    fitting: Fitting, views: Views, steps: int, batch: int, random: np.random.Generator
) -> None:
    def view() -> View:
        pixels, boxes = views()
        blank = random.random() < 0.02
        return (featureless(len(pixels), random), boxes[:0]) if blank else (pixels, boxes)

    for step in range(1, steps + 1):
        loss = loss_on(fitting, [view() for _ in range(batch)])
        fitting.step(loss)
        if step % 50 == 0:
            log.info("step %d of %d, loss %.3f", step, steps, loss.item())


def loss_on(fitting: Fitting, views: Sequence[View]) -> Tensor:
    samples = [(pixels, *centre_targets(boxes, len(pixels) // STRIDE)) for pixels, boxes in views]
    pixels, *wanted = (torch.from_numpy(np.stack(p)).float() for p in zip(*samples, strict=True))
    with mixed_precision():
        logits, sides = fitting.network(pixels.permute(0, 3, 1, 2))
    return centre_loss(logits.float(), sides.float(), *wanted)
