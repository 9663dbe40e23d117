"""Builds the feature network and its priors. No real animal is used, so none is favoured."""

import logging
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import torch
from PIL import Image

from recipes import feature_network
from recipes.data import read_split
from recipes.drawn_animals import Random, with_animals
from skytally.detection.features import ANIMAL_PX, LEVELS, TAPS, Values, feature_maps, sampled
from skytally.detection.regression import Projection, Sums
from skytally.detection.taught import Linear
from skytally.teaching.patches import relit
from skytally.teaching.priors import Priors
from skytally.teaching.sizing import VIEW_PX

log = logging.getLogger(__name__)

STEPS = 5000
"""Views of drawn animals. A twentieth as many views of bare ground are taken."""
GROUNDS = (
    "trees/neon_benchmark_jpeg",
    "trees/neon_extra",
    "trees/oil_palm_plantation",
    "trees/argentina_coast",
    "negatives/naip_treeless",
    "negatives/photos",
)
_GROUND_PX = 180
_GROUND_RANK = 400
_SIZE_WIDTH = 0.4
"""Of the peak over the logarithm of size."""


def rebuild(data: Path, output: Path, steps: int) -> None:
    feature_network.export(output)
    sources = [[one.load() for one in read_split(data / name, "train")[:30]] for name in GROUNDS]
    random = np.random.default_rng(0)
    log.info("Summarising bare ground")
    ground, constant = _ground(_crops(sources, _GROUND_PX, random), steps // 20 + 1, output, random)
    log.info("Learning sizes")
    right_size = _right_size(_crops(sources, VIEW_PX, random), steps, output, random)
    Priors.of(ground, constant, right_size).write(output)


def _crops(
    sources: Sequence[Sequence[Image.Image]], side: int, random: Random
) -> Iterator[Image.Image]:
    while True:
        images = sources[int(random.integers(len(sources)))]
        image = images[int(random.integers(len(images)))]
        span = min(side * 2 ** random.uniform(-1.5, 1), *image.size)
        left, top = random.uniform(0, np.subtract(image.size, span))
        box = (left, top, left + span, top + span)
        crop = image.resize((side, side), Image.Resampling.BICUBIC, box)
        yield Image.fromarray(relit(crop.rotate(90 * int(random.integers(4))), random))


def _ground(
    crops: Iterator[Image.Image], count: int, network: Path, random: Random
) -> tuple[list[Values], Values]:
    """A few hundred weighted sums of readings that have nearly the products of them all."""
    parts = []
    for at in range(count):
        crop = next(crops)
        if at % 12 == 11:  # the edge of a mosaic
            fill = ("white", "black")[random.integers(2)]
            crop = crop.rotate(random.uniform(0, 90), translate=(60, 0), fillcolor=fill)
        maps, points = (
            feature_maps(np.asarray(crop), network),
            random.uniform(0, crop.size, (80, 2)),
        )
        read = [sampled(cells, level, points) for cells, level in zip(maps, LEVELS, strict=True)]
        parts.append(np.hstack([own.reshape(len(points), -1) for own in read]))
    rows = torch.from_numpy(np.vstack(parts))
    ends = np.cumsum([len(TAPS) * level.channels for level in LEVELS])[:-1].tolist()
    alike = [(own - own.mean(0)) / own.var(0).sum().sqrt() for own in rows.tensor_split(ends, 1)]
    torch.manual_seed(0)
    mixes = torch.svd_lowrank(torch.hstack(alike), q=min(_GROUND_RANK, len(rows) - 1), niter=3)[0]
    mixes = torch.hstack([torch.full((len(rows), 1), len(rows) ** -0.5), mixes]) / len(rows) ** 0.5
    sums = (mixes.T @ rows).tensor_split(ends, 1)
    return [own.reshape(len(own), len(TAPS), -1).numpy() for own in sums], mixes.sum(0).numpy()


def _right_size(crops: Iterator[Image.Image], count: int, network: Path, random: Random) -> Linear:
    ratios = np.r_[random.normal(0, 0.6, count // 2), random.uniform(-2.6, 2.6, count - count // 2)]
    centre, readings = np.full((1, 2), VIEW_PX / 2), []
    for ratio in ratios:
        view = with_animals(next(crops), ANIMAL_PX * np.exp(ratio), random)
        maps = feature_maps(np.asarray(view), network)
        readings.append([sampled(*pair, centre) for pair in zip(maps, LEVELS, strict=True)])
    levels = [np.vstack(level) for level in zip(*readings, strict=True)]
    projection = Projection.of([level.reshape(-1, level.shape[2]) for level in levels])
    rows = projection.summarised(levels, np.ones(count, np.float32))
    targets = np.exp(-0.5 * (ratios / _SIZE_WIDTH) ** 2)[:, None]
    return projection.linear(Sums.of(rows, targets).solved(1.0))
