"""Trains a small bird detector from three labelled tiles, by copy and paste."""

from collections.abc import Sequence

import numpy as np
import torch
from PIL import Image
from torch import nn

from skytally.domain.arrays import Floats
from skytally.geometry.boxes import suppress
from skytally.training.augment import featureless, random_crop, recoloured
from skytally.training.calibration import held_out_threshold
from skytally.training.crowns import peaks_of
from skytally.training.flocks import cut_birds, paste_flock
from skytally.training.grounds import bare_patches, open_ground
from skytally.training.labelled import LabelledImage
from skytally.training.loop import Fitting
from skytally.training.stages import View, Views, run_stage

IOU_THRESHOLD = 0.3
_CROP = 160
_SCENE = 192
_BATCH = 8


def fit_birds(
    network: nn.Module, tiles: Sequence[LabelledImage], plots: Sequence[LabelledImage], steps: int
) -> tuple[nn.Module, float]:
    """The trained network and its threshold. ``plots`` are taken to hold no birds.

    The threshold is chosen on the tile with the fewest birds and on every fourth plot, as they are
    and with that tile's birds pasted in. None of those is trained on.
    """
    torch.manual_seed(0)
    random = np.random.default_rng(0)
    held_tile, *kept_tiles = sorted(tiles, key=lambda tile: len(tile.boxes))
    names = set(sorted({plot.plot for plot in plots})[::4])
    held_plots = [plot for plot in plots if plot.plot in names]
    views = flock_views(kept_tiles, [plot for plot in plots if plot.plot not in names], random)
    fitting = Fitting(network, steps, rate=2e-3)
    run_stage(fitting, views, steps, _BATCH, random)

    pasted = flock_views([held_tile], held_plots, random)
    held = [pasted() for _ in range(40)]
    held.append((np.asarray(held_tile.load(), dtype=np.float32), held_tile.boxes))
    held += [(np.asarray(p.load(), dtype=np.float32), np.zeros((0, 4))) for p in held_plots]
    found = [(*_suppressed_peaks(fitting.averaged, pixels), truth) for pixels, truth in held]
    return fitting.averaged, held_out_threshold(found, below=0.7)


def flock_views(
    tiles: Sequence[LabelledImage], plots: Sequence[LabelledImage], random: np.random.Generator
) -> Views:
    birds = [bird for tile in tiles for bird in cut_birds(tile)]
    real, empty = [tile.load() for tile in tiles], [plot.load() for plot in plots]
    patches = bare_patches(plots, random)
    nothing = np.zeros((0, 4))

    def ground() -> tuple[Image.Image, Floats, bool]:
        """With its boxes, and whether birds belong on it."""
        kind, like = random.random(), empty[random.integers(len(empty))]
        if kind < 0.3:
            index = int(random.integers(len(tiles)))
            picture, boxes = _part(real[index], tiles[index].boxes, random.uniform(0.7, 2), random)
            return recoloured(picture, like, random.random()), boxes, random.random() < 0.4
        if kind < 0.5:  # at the plot's own scale, where rocks and snags are the size of birds
            return *_part(like, nothing, 1, random), False
        if kind < 0.8:
            return *_part(like, nothing, random.uniform(1.2, 4), random), True
        pixels = (
            open_ground(_SCENE, patches, random) if kind < 0.95 else featureless(_SCENE, random)
        )
        shaded = pixels.clip(0, 255) * random.uniform(0.4, 1)
        return Image.fromarray(shaded.astype(np.uint8)), nothing, True

    def view() -> View:
        picture, boxes, peopled = ground()
        if peopled:
            picture, boxes = paste_flock(picture, boxes, birds, random)
        return random_crop(picture, boxes, _CROP, random, visible=0.4)

    return view


def _part(
    image: Image.Image, boxes: Floats, zoom: float, random: np.random.Generator
) -> tuple[Image.Image, Floats]:
    extent = min(_SCENE / zoom, *image.size)
    left, top = random.uniform(0, np.array(image.size) - extent)
    view = (left, top, left + extent, top + extent)
    part = image.resize((_SCENE, _SCENE), Image.Resampling.BICUBIC, box=view)
    return part, (boxes - [left, top, left, top]) * _SCENE / extent


def _suppressed_peaks(network: nn.Module, pixels: Floats) -> tuple[Floats, Floats]:
    boxes, logits = peaks_of(network, pixels.astype(np.uint8))
    kept = suppress(boxes, logits, IOU_THRESHOLD)
    return boxes[kept], logits[kept]
