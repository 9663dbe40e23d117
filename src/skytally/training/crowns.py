"""Trains the bundled tree-crown detector."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np
import torch
from torch import nn

from skytally.detection.bundled import detector_input
from skytally.detection.centre_points import decode
from skytally.domain.arrays import Floats, Pixels
from skytally.training.calibration import candidates, held_out_threshold
from skytally.training.labelled import LabelledImage
from skytally.training.loop import Fitting
from skytally.training.networks import CrownNet, rescaled
from skytally.training.stages import run_stage
from skytally.training.tree_views import Extras, varied_views

CROP, BATCH = 224, 6
RATE = 2e-3
_LARGE_CROP, _LARGE_BATCH = 304, 4
_HELD_OUT_UNTIL = 0.55
_LARGE_FROM = 0.8
_STEPS_PER_STAND = 10


def fit_crowns(
    data: Path, images: Sequence[LabelledImage], steps: int, pretrained: bool = True
) -> nn.Module:
    """The trained network.

    Every fifth plot is held out for the first half of the run, and its F1 is logged, to compare
    recipes by. Those plots then join the rest, because labelled crowns are too few to spare. The
    last steps take crops that are large enough for a whole oak.
    """
    torch.manual_seed(0)
    random = np.random.default_rng(0)
    fitting = Fitting(rescaled(CrownNet(pretrained)), steps, RATE)
    stands = steps // _STEPS_PER_STAND + 1

    def train(plots: Sequence[LabelledImage], crop: int, batch: int, until: float) -> None:
        views = varied_views(plots, extras, crop, random)
        run_stage(fitting, views, round(until * steps) - fitting.steps, batch, random)

    held_plots = set(sorted({image.plot for image in images})[1::5])
    kept = [image for image in images if image.plot not in held_plots]
    extras = Extras.composed(data, kept, stands, random)
    train(kept, CROP, BATCH, until=_HELD_OUT_UNTIL)
    peaks = partial(peaks_of, fitting.averaged)
    held = [(*candidates(peaks, i), i.boxes) for i in images if i.plot in held_plots]
    held_out_threshold(held, below=0.6)

    extras = Extras.composed(data, images, stands, random)
    train(images, CROP, BATCH, until=_LARGE_FROM)
    train(images, _LARGE_CROP, _LARGE_BATCH, until=1)
    return fitting.averaged


@torch.no_grad()
def peaks_of(network: nn.Module, window: Pixels) -> tuple[Floats, Floats]:
    pixels = torch.from_numpy(detector_input(window).astype(np.float32))
    logits, sides = network(pixels.permute(0, 3, 1, 2))
    return decode(logits[0, 0].numpy(), sides[0].numpy())
