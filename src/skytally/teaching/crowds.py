"""Packs cut-outs of the marked animals together, since people mark the ones that stand apart.

A model that has seen only those takes a tight flock for one animal. This works where the animals
differ in colour from the ground, and is left out where they do not.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from PIL import Image
from scipy import ndimage

from skytally.domain.arrays import Floats, Pixels
from skytally.teaching.examples import FOLDS, Layout
from skytally.teaching.patches import centred_view, relit

_SIDE_PX = 144
_PICTURES = 2
"""For each fold."""
_MOST_MARKS = 48
_ANIMALS, _TRIES = 30, 500
_MOST_OVERLAP = 0.12
_COLOUR_BINS = 8


@dataclass(frozen=True)
class Crowd:
    fold: int
    """Of the marks that it was made from."""
    pixels: Pixels
    centres: Floats


def crowds(layout: Layout) -> list[Crowd]:
    random = np.random.default_rng(0)
    marks = np.sort(random.permutation(len(layout.centres))[:_MOST_MARKS])
    views = np.array([_view(layout, layout.centres[mark]) for mark in marks])
    likeness = _colour_likeness(views, layout.animal_px)
    cut = [_cut_out(layout, *own) for own in zip(marks, views, likeness, strict=True)]
    if sum(one is not None for one in cut) < len(cut) / 3:
        return []
    ground, folds = views[likeness < 0.5], layout.folds(layout.centres[marks])
    by_fold = [
        [one for one, own in zip(cut, folds, strict=True) if one and own == fold]
        for fold in range(FOLDS)
    ]
    return [
        Crowd(fold, *_packed(own, ground, random))
        for fold, own in enumerate(by_fold)
        for _ in range(_PICTURES if own else 0)
    ]


def _view(layout: Layout, centre: Floats) -> Pixels:
    at = layout.examples_at(centre[None])[0]
    place = (centre - (layout.lefts[at], 0)) / layout.zooms[at]
    side = 2 * round(1.2 * layout.animal_px)
    return centred_view(layout.examples[at].image.raster, place, layout.zooms[at], side)


def _colour_likeness(views: Pixels, animal_px: float) -> Floats:
    """How much more each pixel's colour belongs at a mark than round it, from 0 to 1."""
    side = views.shape[1]
    radius = np.hypot(*(np.indices((side, side)) - side / 2 + 0.5)) / animal_px
    bins = tuple(np.moveaxis(views // (256 // _COLOUR_BINS), -1, 0))
    codes = np.ravel_multi_index(bins, (_COLOUR_BINS,) * 3)
    at, around = (
        np.bincount(own.ravel(), minlength=_COLOUR_BINS**3) / own.size
        for own in (codes[:, radius < 0.2], codes[:, radius > 0.8])
    )
    likeness: Floats = ndimage.gaussian_filter((at / (at + around + 1e-9))[codes], (0, 0.7, 0.7))
    return likeness


def _cut_out(layout: Layout, mark: int, view: Pixels, likeness: Floats) -> Image.Image | None:
    """Upright, with a clear background. None unless it is one whole animal."""
    parts, middle = ndimage.label(likeness > 0.55)[0], len(view) // 2
    body = ndimage.binary_fill_holes((parts == parts[middle, middle]) & (parts > 0))
    places = np.argwhere(body)[:, ::-1] + 0.5 - middle
    if not 0.15 < len(places) / layout.animal_px**2 < 1 or abs(places).max() > middle - 2:
        return None
    if (layout.nearest(layout.centres[mark] + places)[1] != mark).mean() > 0.15:
        return None
    x, y = np.linalg.eigh(np.cov(places.T))[1][:, 1]
    alpha = ndimage.gaussian_filter(255.0 * ndimage.binary_dilation(body), 0.5).astype(np.uint8)
    picture = Image.fromarray(np.dstack([view, alpha]))
    return picture.rotate(np.degrees(np.arctan2(y, x)) + 90, Image.Resampling.BICUBIC)


def _packed(
    animals: Sequence[Image.Image], ground: Pixels, random: np.random.Generator
) -> tuple[Pixels, Floats]:
    side = animals[0].width
    heading, shadow = random.uniform(0, 360), random.normal(0, side / 20, 2).round().astype(int)
    shapes = []
    for at in random.integers(len(animals), size=12):
        width = round(side * random.uniform(0.65, 1))
        slim = (
            animals[at]
            .resize((width, side))
            .crop(((width - side) / 2, 0, (width + side) / 2, side))
        )
        shapes.append(slim.rotate(heading + random.normal(0, 20), Image.Resampling.BICUBIC))
    bodies = [np.asarray(shape)[..., 3] > 128 for shape in shapes]
    taken = np.zeros((_SIDE_PX + side,) * 2, dtype=bool)
    placed: list[tuple[Image.Image, int, int]] = []
    for turn in range(_TRIES):
        at = random.integers(len(shapes))
        spread = _SIDE_PX / 4 * (turn + 30) / _TRIES
        x, y = random.normal(_SIDE_PX / 2, spread, 2).clip(8, _SIDE_PX - 8).astype(int).tolist()
        there = taken[y : y + side, x : x + side]
        if len(placed) < _ANIMALS and there[bodies[at]].mean() <= _MOST_OVERLAP:
            there |= bodies[at]
            placed.append((shapes[at], x - side // 2, y - side // 2))
    mottled = Image.fromarray(ground[random.integers(len(ground), size=(_SIDE_PX // 3,) * 2)])
    picture = mottled.resize((_SIDE_PX, _SIDE_PX), Image.Resampling.BILINEAR)
    dark = tuple(np.percentile(ground[::50], 5, axis=0).astype(int).tolist())
    for shape, x, y in placed:
        picture.paste(dark, (x + shadow[0], y + shadow[1]), shape)
    for shape, x, y in placed:
        picture.paste(shape, (x, y), shape)
    return relit(picture, random), np.array([(x, y) for _, x, y in placed]) + side / 2
