"""Rebuilds the light copy of the tree detector, which looks once at each window of a large image.

It is the whole network with narrower blocks, taught to give in one view the maps that the whole
one gives as the mean of several. It learns from no labels.
"""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import product
from pathlib import Path
from typing import Self

import numpy as np
import torch
from PIL import Image
from torch import Tensor, nn
from torch.nn import functional

from recipes import pruning
from recipes.data import (
    FURTHER,
    Crown,
    LabelledImage,
    further_plots,
    labelled_crowns,
    training_images,
    treeless_pictures,
    whole_crowns,
)
from recipes.outlines import crown_map
from recipes.quantising import amend, save_int8
from recipes.schedule import FixedSteps, mixed_precision
from recipes.tree import Trial, counting_weights, held_out
from recipes.tree_network import CanopyNet
from recipes.tree_views import OutlinedPlot, TreeViews, recoloured
from skytally.detection.bundled import BundledDetector
from skytally.detection.manifest import LIGHT, SEVERAL, weights_revision
from skytally.detection.several_views import averaged_maps
from skytally.domain.arrays import Floats, Pixels
from skytally.geometry.boxes import Tally
from skytally.training.tuning.export import DetectorOutputs, converted
from skytally.training.tuning.networks import channels_first
from skytally.training.tuning.views import random_colour

log = logging.getLogger(__name__)

STEPS = 4500
_WIDTHS = {"layer1": 32, "layer2": 64, "layer3": 96}
"""Inside the blocks, which have 64, 128 and 256 channels."""
_FIRST_PX = 5
"""The side of the first filters, which is 7."""
_VIEW_PX, _BATCH = 256, 4
_PRUNING_VIEWS, _CALIBRATION_VIEWS = 200, 150
_CROPS_SHARE, _PLOTS_SHARE, _REDUCED_SHARE = 0.15, 0.27, 0.08
_BLENDED_SHARE = 0.08


class LightNet(CanopyNet):
    def train(self, mode: bool = True) -> Self:
        """Batch norms keep their statistics: those of a few views would only add noise."""
        return super().train(False)


@dataclass
class Pictures:
    """Half are the whole network's training views. The rest show what it does on new ground."""

    views: TreeViews
    crops: Sequence[Crown]
    plots: Sequence[LabelledImage]

    def __call__(self) -> Pixels:
        random = self.views.random
        shares = np.cumsum([_CROPS_SHARE, _PLOTS_SHARE, _REDUCED_SHARE])
        kinds = (self._crowns, self._further_plot, self._reduced_plots, self._view)
        pixels = kinds[np.searchsorted(shares, random.random())]()
        if random.random() < _BLENDED_SHARE:
            pixels = pixels + random.uniform(0.1, 0.5) * (self._view() - pixels)
        return pixels.round().astype(np.uint8)

    def _view(self) -> Floats:
        return self.views().view.pixels

    def _crowns(self) -> Floats:
        """Of one site. Single crowns come from far more sites than the plots do."""
        site = self.views.one_of(self.crops).site
        own = [crown.crop for crown in self.crops if crown.site == site]
        return self._sheet(partial(self.views.one_of, own))

    def _further_plot(self) -> Floats:
        """Mostly in a crown's colours, since its own are equalised."""
        views, random = self.views, self.views.random
        picture = views.square_of(views.one_of(self.plots).load(), views.size, 0.5)
        like = views.one_of(self.crops).crop
        return self._sheet(lambda: recoloured(picture, like, min(1, random.uniform(0, 1.6))))

    def _reduced_plots(self) -> Floats:
        """As a window is looked at for large crowns."""
        return self._sheet(lambda: self.views.one_of(self.views.plots).pyramid[2])

    def _sheet(self, piece: Callable[[], Image.Image]) -> Floats:
        """A view filled with rows of pieces, each turned at random."""
        random, size = self.views.random, self.views.size
        sheet, top = Image.new("RGB", (size, size)), 0
        while top < size:
            left, height = 0, size
            while left < size:
                turned = piece().transpose(self.views.one_of(list(Image.Transpose)))
                sheet.paste(turned, (left, top))
                left, height = left + turned.width, min(height, turned.height)
            top += height
        return random_colour(sheet, random)


def rebuild(data: Path, folder: Path, steps: int, work: Path) -> None:
    """From the whole network in ``folder``. A fifth of the plots are kept to fit its scores on."""
    torch.manual_seed(0)
    whole = BundledDetector("auto", folder=folder)
    images, further = training_images(data), further_plots(data)
    held = [*held_out(images), *held_out(further)]
    apart = {image.path for image in held}
    plots = [
        OutlinedPlot(image, crown_map(image, work / "outlines"))
        for image in images
        if image.path not in apart
    ]
    random = np.random.default_rng(0)
    pictures = Pictures(
        TreeViews(plots, whole_crowns(data), treeless_pictures(data), _VIEW_PX, random),
        labelled_crowns(data, "train"),
        [image for image in further if image.path not in apart],
    )
    network = _narrowed(whole.float_file, pictures)
    samples = [pictures()[None] for _ in range(_CALIBRATION_VIEWS)]
    optimiser = FixedSteps(network, steps, rate=4e-4)
    loss = partial(_batch_loss, network, whole, pictures)
    optimiser.run_until(steps, loss, work / "light.safetensors")

    model = converted(DetectorOutputs(optimiser.averaged), samples[0])
    save_int8(model, samples, folder / f"{whole.name}.{LIGHT}.xml")
    at_10_cm = [image for image in held if image.source.startswith(("neon", FURTHER))]
    scoring = whole.manifest.scoring | {LIGHT: _scoring(whole, at_10_cm).round(4).tolist()}
    revision = weights_revision(folder, whole.name)
    amend(folder / f"{whole.name}.json", revision=revision, scoring=scoring)


def _narrowed(file: Path, pictures: Pictures) -> LightNet:
    network = LightNet.continuing(file, pictures.views).eval()
    trunk = network.trunk
    pixels = channels_first([pictures() for _ in range(_PRUNING_VIEWS)])
    pruning.narrow(trunk.resnet, _FIRST_PX, _WIDTHS, (pixels - trunk.mean) / trunk.spread)
    trunk.resnet.layer1.requires_grad_(True)
    trunk.resnet.conv1.requires_grad_(False)
    return network


def _batch_loss(network: nn.Module, whole: BundledDetector, pictures: Pictures) -> Tensor:
    """Heights matter where either network has a peak, and sides there and on the canopy."""
    shown = [pictures() for _ in range(_BATCH)]
    wanted = [averaged_maps(pixels, whole.maps) for pixels in shown]
    with mixed_precision():
        maps = network(channels_first(shown))
    logits, sides, canopy = (one.float() for one in maps)
    their_logits, their_sides, their_canopy = (
        logits.new_tensor(np.stack([getattr(one, name) for one in wanted]))
        for name in ("logits", "sides", "canopy")
    )
    misfit = partial(functional.smooth_l1_loss, reduction="none")
    near_peak = (torch.maximum(their_logits, logits.detach()) + 1).sigmoid() ** 2
    cover = their_canopy.sigmoid()
    heights = (near_peak + 0.003) * misfit(logits, their_logits, beta=0.5)
    places = (near_peak + 0.02 * cover) * misfit(sides.log(), their_sides.log(), beta=0.1)
    mask = functional.binary_cross_entropy_with_logits(canopy, cover)
    loss: Tensor = 100 * heights.mean() + 200 * places.mean() + 4 * mask
    return loss


def _scoring(whole: BundledDetector, images: Sequence[LabelledImage]) -> Floats:
    """It counts what several views count, on plots as they are and at half their resolution."""
    theirs, trials = whole.manifest.scoring[SEVERAL], []
    for image, reduction in product(images, (1, 2)):
        picture = image.load()
        pixels = np.asarray(picture.reduce(reduction).resize(picture.size))
        wanted = Trial.of(averaged_maps(pixels, whole.maps), picture.size, image.boxes)
        maps = whole.maps(pixels, light=True)
        trials.append(Trial.of(maps, picture.size, wanted.counted(theirs)))
    weights = counting_weights(trials, theirs[0])
    tallies = (Tally.of(one.counted(weights), one.truth) for one in trials)
    log.info("held out, against several views: %s", sum(tallies, Tally()))
    return weights
