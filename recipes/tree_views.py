"""Random views of the labelled plots, for training the bundled tree detector."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, TypeVar

import numpy as np
from PIL import Image
from scipy import ndimage

from recipes.data import MARGIN, SOURCES, Crown, LabelledImage
from skytally.detection.crown_maps import STRIDE
from skytally.detection.tiler import PADDING
from skytally.domain.arrays import Floats, Indices
from skytally.geometry.boxes import areas, intersections
from skytally.training.tuning.views import VISIBLE, View, featureless, random_colour

UNKNOWN = -1
"""In a canopy map, beside 1 for canopy and 0 for ground."""
_TREELESS_SHARE, _FEATURELESS_SHARE = 0.05, 0.01
_CROWDED = 0.62
"""Where boxes cover this much of the surroundings, what lies between them may be trees too."""
_TRIES = 5

T = TypeVar("T")


class CanopyView(NamedTuple):
    view: View
    owners: Indices
    """For each cell of the network's maps, the row of its crown's box, or -1."""
    canopy: Indices


@dataclass
class OutlinedPlot:
    image: LabelledImage
    crowns: Indices
    """As ``crown_map`` gives it."""

    @cached_property
    def pyramid(self) -> list[Image.Image]:
        picture = self.image.load()
        return [picture.reduce(2**level) for level in range(3)]

    @cached_property
    def canopy(self) -> Indices:
        """People box what they can tell apart, so only ground well clear of crowns is sure."""
        boxes = self.image.boxes
        crown_px = float(np.median(boxes[:, 2:] - boxes[:, :2]))
        boxed = np.zeros(self.crowns.shape, np.float32)
        for left, top, right, bottom in boxes.astype(int):
            boxed[top:bottom, left:right] = 1
        crowded = ndimage.uniform_filter(boxed, round(2.5 * crown_px)) > _CROWDED
        outlined, gap = self.crowns > 0, max(3, round(crown_px / 3))
        closed = ndimage.minimum_filter(ndimage.maximum_filter(outlined, gap), gap)
        rim = ndimage.maximum_filter(outlined, gap) & (boxed > 0)
        colours = ndimage.uniform_filter(np.asarray(self.pyramid[0], np.float32), (5, 5, 0))
        greenness = colours @ [-1, 1, 0] / (colours.sum(axis=2) + 1)
        bare = greenness < np.quantile(greenness[outlined], 0.03)
        between = np.where((crowded | rim) & ~bare, UNKNOWN, 0)
        return np.where(outlined | closed & ~bare, 1, between).astype(np.int8)


@dataclass
class TreeViews:
    """Plots at any scale and angle, in borrowed colours, with single crowns pasted in the gaps.

    The single crowns come from many more sites than the plots do, and most of those pasted are
    dead. Pieces of treeless ground are pasted too, so that a seam is no sign of a tree.
    """

    plots: Sequence[OutlinedPlot]
    singles: Sequence[Crown]
    treeless: Sequence[Sequence[Image.Image]]
    """By source."""
    size: int
    random: np.random.Generator

    def __call__(self) -> CanopyView:
        random, chance = self.random, self.random.random()
        if chance < _FEATURELESS_SHARE:
            return self._empty(featureless(self.size, random))
        if chance < _TREELESS_SHARE:
            return self._empty(random_colour(self._ground(self.size), random))
        plot = self.plots[random.choice(len(self.plots), p=self._odds)]
        picture, shown = self.placed(plot)
        if random.random() < (0.85 if plot.image.is_equalised else 0.3):
            like = self.one_of(self.singles).crop
            picture = recoloured(picture, like, random.uniform(0.3, 1))
        for _ in range(random.choice([0, 1, 4, 9])):
            shown = self._paste(picture, shown)
        if random.random() < 0.2:
            coarse = round(self.size / random.uniform(1.4, 2.6))
            picture = picture.resize((coarse, coarse), Image.Resampling.BOX)
            picture = picture.resize((self.size, self.size), Image.Resampling.BILINEAR)
        return shown._replace(view=shown.view._replace(pixels=random_colour(picture, random, 1.2)))

    @cached_property
    def _odds(self) -> Floats:
        """Within its source's share, an image's odds rise with its number of crowns."""
        sources = np.array([plot.image.source for plot in self.plots])
        odds = np.sqrt([len(plot.image.boxes) + 2 for plot in self.plots])
        for name, source in SOURCES.items():
            odds[sources == name] *= source.share / (odds[sources == name].sum() or 1)
        shares: Floats = odds / odds.sum()
        return shares

    def one_of(self, choices: Sequence[T]) -> T:
        return choices[int(self.random.integers(len(choices)))]

    def _empty(self, pixels: Floats) -> CanopyView:
        cells = np.zeros((self.size // STRIDE,) * 2, np.int64)
        return CanopyView(View(pixels, np.zeros((0, 4)), np.zeros(0, int)), cells - 1, cells)

    def _ground(self, size: int) -> Image.Image:
        return self.square_of(self.one_of(self.one_of(self.treeless)), size, 1)

    def square_of(self, picture: Image.Image, size: int, spread: float) -> Image.Image:
        """From anywhere in it, at a zoom whose logarithm is within ``spread`` of zero."""
        side = min(*picture.size, size * np.exp(self.random.uniform(-spread, spread)))
        left, top = self.random.uniform(0, np.array(picture.size) - side)
        box = (left, top, left + side, top + side)
        return picture.resize((size, size), Image.Resampling.BICUBIC, box=box)

    def placed(self, plot: OutlinedPlot) -> tuple[Image.Image, CanopyView]:
        random, size, source = self.random, self.size, SOURCES[plot.image.source]
        zoom = np.exp(
            random.triangular(
                *np.log([source.zooms[0], np.prod(source.zooms) ** 0.5, source.zooms[1]])
            )
        )
        zoom *= source.gsd_m / 0.1 * (1.7 if random.random() < 0.08 else 1)
        angle = (
            random.uniform(0, 2 * np.pi)
            if random.random() < 0.5
            else random.integers(4) * np.pi / 2
        )
        turn = np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])
        # From the view's pixels to the plot's.
        axes = turn * [random.choice([-1, 1]), 1] / zoom / np.exp(random.uniform(-0.08, 0.08, 2))
        extent = np.array(plot.pyramid[0].size)
        room = (extent - size / zoom).clip(0) / 2
        # Overshooting and clipping shows the image's margins as often as its middle.
        middle = extent / 2 + (random.uniform(-1.3, 1.3, 2) * room).clip(-room, room)
        origin = middle - axes @ np.full(2, size / 2)

        level = int(np.clip(np.floor(np.log2(1.35 / zoom)), 0, 2))
        matrix = tuple((np.column_stack([axes, origin]) / 2**level).ravel())
        picture = plot.pyramid[level].transform(
            (size, size),
            Image.Transform.AFFINE,
            matrix,
            Image.Resampling.BICUBIC,
            fillcolor=PADDING,
        )
        steps = (np.arange(size // STRIDE) + 0.5) * STRIDE
        cells = np.floor(np.stack(np.meshgrid(steps, steps), axis=2) @ axes.T + origin).astype(int)
        within = ((cells >= 0) & (cells < extent)).all(axis=2)
        x, y = np.moveaxis(cells.clip(0, extent - 1), 2, 0)

        # A turned box is the bound of its turned ellipse.
        given, back = plot.image.boxes, np.linalg.inv(axes)
        centres = ((given[:, :2] + given[:, 2:]) / 2 - origin) @ back.T
        halves = np.sqrt(((given[:, 2:] - given[:, :2]) / 2) ** 2 @ (back**2).T)
        whole = np.hstack([centres - halves, centres + halves])
        boxes = whole.clip(0, size)
        kept = (areas(boxes) > VISIBLE * areas(whole)) & (
            (boxes[:, 2:] - boxes[:, :2]).min(axis=1) >= 4
        )
        rows = np.concatenate([[-1], np.where(kept, np.cumsum(kept) - 1, -1)])
        view = View(np.zeros(0), boxes[kept], np.zeros(kept.sum(), int))
        return picture, CanopyView(
            view, rows[plot.crowns[y, x] * within], plot.canopy[y, x] * within
        )

    def _paste(self, picture: Image.Image, shown: CanopyView) -> CanopyView:
        """Adds a crown, or a piece of ground, where it hides no other crown."""
        random, boxes = self.random, shown.view.boxes
        kind = random.choice(["alive", "dead", "ground"], p=[0.3, 0.58, 0.12])
        crop = self.one_of(self._singles_by_health[kind == "dead"]).crop
        zoom = np.exp(random.uniform(-1.1, 0.1))
        size, margin = (
            (np.array(crop.size) * zoom).round().astype(int),
            max(2, round(MARGIN * zoom)),
        )
        if size.max() >= self.size:
            return shown
        for corner in random.integers(self.size - size, size=(_TRIES, 2)):
            box = np.hstack([corner + margin, corner + size - margin]).astype(float)[None]
            if (intersections(boxes, box) < 0.1 * np.minimum(areas(boxes), areas(box))).all():
                break
        else:
            return shown
        piece = self._ground(size.max()) if kind == "ground" else crop
        piece = piece.resize(tuple(size), Image.Resampling.BICUBIC).rotate(self.one_of((0, 180)))
        x, y = (np.abs(np.arange(side) - side / 2 + 0.5) / (side / 2) for side in size)
        inside = (1 - (x**3 + y[:, None] ** 3) ** (1 / 3)) * size.min() / 2
        alpha = (inside / (margin - 1)).clip(0, 1)
        if kind != "ground" and random.random() < 0.65:
            alpha = alpha * _see_through(piece, random)
        fade = Image.fromarray((255 * alpha).astype(np.uint8))
        picture.paste(piece, tuple(corner.tolist()), fade)

        steps = (np.arange(self.size // STRIDE) + 0.5) * STRIDE
        across, down = (
            (steps - c - s / 2) / (s / 2 - margin) for c, s in zip(corner, size, strict=True)
        )
        radius = np.hypot(across, down[:, None])
        if kind == "ground":
            return shown._replace(canopy=np.where(radius < 1, 0, shown.canopy))
        view = View(shown.view.pixels, np.vstack([boxes, box]), np.zeros(len(boxes) + 1, int))
        canopy = np.where(radius < 0.85, 1, np.where(radius < 1.4, UNKNOWN, shown.canopy))
        return CanopyView(view, np.where(radius < 0.85, len(boxes), shown.owners), canopy)

    @cached_property
    def _singles_by_health(self) -> dict[bool, list[Crown]]:
        return {dead: [one for one in self.singles if one.dead == dead] for dead in (False, True)}


def _see_through(crown: Image.Image, random: np.random.Generator) -> Floats:
    """The ground shows between a thin crown's lit branches, as it does through most snags."""
    light = np.asarray(crown.convert("L"), np.float32)
    lit = (light - np.quantile(light, random.uniform(0.1, 0.5))) / (light.std() + 1)
    return np.asarray((0.25 + lit).clip(0.1, 1) * random.uniform(0.55, 1))


def recoloured(image: Image.Image, like: Image.Image, share: float) -> Image.Image:
    """Moves the image's colours by ``share`` of the way to another's mean and covariance."""
    pixels = np.asarray(image, dtype=np.float32)
    mean, root = _colour_statistics(pixels)
    wanted_mean, wanted_root = _colour_statistics(np.asarray(like))
    mixing = share * np.linalg.solve(root, wanted_root) + (1 - share) * np.eye(3)
    offset = mean + share * (wanted_mean - mean) - mean @ mixing
    moved = pixels @ mixing.astype(np.float32) + offset.astype(np.float32)
    return Image.fromarray(moved.clip(0, 255).astype(np.uint8))


def _colour_statistics(pixels: Floats) -> tuple[Floats, Floats]:
    """The mean colour, and the square root of the colours' covariance."""
    colours = pixels.reshape(-1, 3)[::7].astype(np.float64)
    spreads, axes = np.linalg.eigh(np.cov(colours.T) + 4 * np.eye(3))
    return colours.mean(axis=0), axes * np.sqrt(spreads) @ axes.T
