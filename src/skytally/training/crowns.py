"""Trains the bundled tree-crown detector."""

from collections.abc import Sequence
from functools import partial

import numpy as np
import torch
from PIL import Image
from torch import nn

from skytally.detection.bundled import detector_input
from skytally.detection.centre_points import decode
from skytally.domain.arrays import Floats, Pixels
from skytally.training.calibration import candidates, held_out_threshold
from skytally.training.labelled import LabelledImage
from skytally.training.loop import Fitting
from skytally.training.networks import CrownNet
from skytally.training.stages import run_stage
from skytally.training.tree_views import collage_views, plain_views

CROP, BATCH = 192, 8
_LARGE_CROP, _LARGE_BATCH = 272, 5
_HELD_OUT_UNTIL = 0.7


def fit_crowns(
    images: Sequence[LabelledImage], steps: int, seed: int = 0, pretrained: bool = True
) -> tuple[nn.Module, float]:
    """The trained network and its score threshold.

    Every fifth plot is held out for most of the run. The threshold is chosen on those plots, and
    they then join the rest, because labelled crowns are too few to spare.
    """
    torch.manual_seed(seed)
    random = np.random.default_rng(seed)
    held_plots = set(sorted({image.plot for image in images})[1::5])
    fitting = Fitting(CrownNet(pretrained), steps, rate=2e-3)
    early = max(1, round(_HELD_OUT_UNTIL * steps))
    kept = [image for image in images if image.plot not in held_plots]
    run_stage(fitting, plain_views(kept, CROP, random), early, BATCH, random)
    peaks = partial(peaks_of, fitting.averaged)
    held = [(*candidates(peaks, i), i.boxes) for i in images if i.plot in held_plots]
    threshold = held_out_threshold(held, below=0.6)
    run_stage(fitting, plain_views(images, CROP, random), steps - early, BATCH, random)
    return fitting.averaged, threshold


def refine_crowns(
    network: nn.Module,
    images: Sequence[LabelledImage],
    crowns: Sequence[Image.Image],
    steps: int,
    seed: int = 1,
) -> nn.Module:
    """A second stage, for what the first does badly: large crowns and unseen sites.

    Crops are large enough for a whole oak. The single ``crowns`` come from many more sites than
    the plots do, and some are dead.
    """
    torch.manual_seed(seed)
    random = np.random.default_rng(seed)
    views = collage_views(images, crowns, _LARGE_CROP, random)
    fitting = Fitting(network, steps, rate=1.2e-3)
    run_stage(fitting, views, steps, _LARGE_BATCH, random)
    return fitting.averaged


@torch.no_grad()
def peaks_of(network: nn.Module, window: Pixels) -> tuple[Floats, Floats]:
    pixels = torch.from_numpy(detector_input(window).astype(np.float32))
    logits, sides = network(pixels.permute(0, 3, 1, 2))
    return decode(logits[0, 0].numpy(), sides[0].numpy())
