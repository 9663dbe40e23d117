"""Composes stands of real crowns on other ground, and so with exact labels.

In the labelled plots, nearly every bright patch beside a shadow is a crown. A detector trained on
those alone takes sunlit sand, and parked cars, for trees.
"""

from collections.abc import Sequence

import numpy as np
from PIL import Image
from scipy import ndimage

from skytally.domain.arrays import Floats
from skytally.geometry.boxes import areas
from skytally.training.augment import seen_boxes
from skytally.training.crops import MARGIN, Crown
from skytally.training.cutouts import Cutout, cut_out, paste, scatter, shadows
from skytally.training.grounds import SOILS, bare_patches, blend, blotches, open_ground
from skytally.training.labelled import LabelledImage
from skytally.training.towns import paved_ground

Scene = tuple[Image.Image, Floats]
"""A picture, and its crowns' boxes."""

SIDE = 368
_DEAD_ODDS = 0.1
_NOTHING = np.zeros((0, 4))


class Composer:
    """``crowns`` fill their crops but for a metre each side. ``plots`` have natural colours."""

    def __init__(
        self, crowns: Sequence[Crown], plots: Sequence[LabelledImage], random: np.random.Generator
    ) -> None:
        self._random = random
        self._plots = [(plot.load(), plot.boxes) for plot in plots]
        self._plots = [plot for plot in self._plots if min(plot[0].size) >= SIDE]
        # Plots with many crowns have the gaps and shadows that matter.
        odds = np.array([len(boxes) + 1 for _, boxes in self._plots]) ** 0.7
        self._plot_odds = odds / odds.sum()
        self._patches = bare_patches(plots, random)
        self._sites = np.array([crown.site for crown in crowns])
        self._dead = np.array([crown.dead for crown in crowns])
        self._crowns = [cut_out(crown.crop, random) for crown in crowns]
        self._small = [cut_out(_shrunk(crown.crop, random), random) for crown in crowns]
        self._soils = (*SOILS, *SOILS[:3], SOILS[0])  # pale ground is the hardest
        self._decoys = [cut_out(self._piece_of_ground(), random) for _ in range(len(crowns) // 4)]

    def stand(self) -> Scene:
        random = self._random
        kind, dying = random.random(), random.random() < 0.5
        if kind < 0.35:  # a real plot on other soil
            pixels, boxes = self._plot(self._plot_odds)
            pixels = self._bared(pixels, boxes)
            return self._planted(pixels, boxes, random.choice([0, 0, 0.05, 0.15]))
        if kind < 0.6:  # more trees on real ground
            pixels, boxes = self._plot(None if random.random() < 0.4 else self._plot_odds)
            return self._planted(pixels, boxes, random.uniform(0.03, 0.4), dying)
        ground = self._ground(SIDE)
        if kind < 0.93:
            return self._planted(ground, _NOTHING, random.uniform(0.2, 0.7), dying)
        return self._planted(self._in_shade(ground), _NOTHING, 1.2, dying)  # closed canopy

    def town(self) -> Scene:
        ground = paved_ground(self._ground(SIDE), self._random)
        return self._planted(ground, _NOTHING, self._random.choice([0, 0, 0, 0.08]))

    def transplanted(self) -> list[Crown]:
        """A crop of each crown on open ground, which shows through some of the living ones."""
        random, moved = self._random, []
        for index, (dead, site) in enumerate(zip(self._dead, self._sites, strict=True)):
            crown = (self._small if random.random() < 0.5 else self._crowns)[index]
            height, width = crown.alpha.shape
            if not dead and random.random() < 0.6:
                gaps = blotches((height, width), random.uniform(2, 7), random) * 0.3
                thinned = crown.alpha * (random.uniform(0.55, 0.9) + gaps).clip(0, 1)
                crown = Cutout(crown.pixels, thinned)
            ground = self._ground(max(height, width))
            box = np.array([[MARGIN, MARGIN, width - MARGIN, height - MARGIN]], dtype=float)
            shade = shadows(len(ground), [crown], box, random)
            pixels = paste(blend(ground, self._in_shade(ground), shade), [crown], box)
            moved.append(Crown(_picture(pixels[:height, :width]), bool(dead), str(site)))
        return moved

    def _ground(self, side: int) -> Floats:
        return open_ground(side, self._patches, self._random, self._soils)

    def _plot(self, odds: Floats | None) -> tuple[Floats, Floats]:
        picture, boxes = self._plots[self._random.choice(len(self._plots), p=odds)]
        left, top = self._random.integers(np.array(picture.size) - SIDE + 1)
        pixels = np.asarray(picture, dtype=np.float32)[top : top + SIDE, left : left + SIDE]
        return pixels, seen_boxes(boxes - [left, top, left, top], SIDE, visible=0.3)

    def _bared(self, pixels: Floats, boxes: Floats) -> Floats:
        """Blotches of the sunlit ground take other soils. Crowns and shadows stay as they are."""
        random = self._random
        light = ndimage.gaussian_filter(pixels.mean(axis=2), 0.7)
        dark, bright = np.percentile(light, [5, 85])
        sunlit = ((light - dark) / (bright - dark + 1) - 0.2) / 0.35
        spread = blotches(light.shape, random.uniform(25, 80), random) + random.uniform(0, 1.5)
        grain = (light - ndimage.gaussian_filter(light, 3))[..., None] * random.uniform(0.2, 1)
        soil = self._ground(SIDE) + grain
        return blend(pixels, soil, sunlit.clip(0, 1) * spread.clip(0, 1) * self._open(boxes))

    def _planted(self, ground: Floats, boxes: Floats, cover: float, dying: bool = False) -> Scene:
        random = self._random
        # Pieces of ground are pasted as crowns are, so that a seam gives nothing away.
        if cover < 1:
            decoys = scatter(SIDE, boxes, self._decoys, random.choice([0, 0.04, 0.12]), random)
            ground = paste(ground, *decoys)
        crowns, added = scatter(SIDE, boxes, self._one_sites_crowns(dying), cover, random)
        shade = shadows(SIDE, crowns, added, random) * self._open(boxes)
        pixels = paste(blend(ground, self._in_shade(ground), shade), crowns, added)
        every = seen_boxes(np.vstack([boxes, added]), SIDE, visible=0.3)
        return _picture(pixels), every

    def _one_sites_crowns(self, dying: bool) -> list[Cutout]:
        """They share a light. A dying stand also has the snags of other sites."""
        random = self._random
        own = self._sites == random.choice(self._sites[~self._dead])
        odds = own * np.where(self._dead, _DEAD_ODDS, 1)
        if dying:
            odds = odds / odds.sum() + self._dead / max(1, self._dead.sum())
        small = random.choice([0, 0.25, 0.5])
        return [
            (self._small if random.random() < small else self._crowns)[index]
            for index in random.choice(len(odds), 60, p=odds / odds.sum())
        ]

    def _in_shade(self, ground: Floats) -> Floats:
        random = self._random
        blueness = np.array([1, 1 + 0.2 * random.random(), 1 + random.random()])
        haze = random.uniform(15, 60) * blueness
        noise = random.normal(0, random.uniform(1, 6), (*ground.shape[:2], 1))
        shaded: Floats = ground * random.uniform(0.15, 0.35) + (haze + noise).astype(np.float32)
        return shaded

    def _open(self, boxes: Floats) -> Floats:
        """1 on open ground, fading to 0 at the ragged rim of the crown in each box."""
        axis = np.arange(SIDE, dtype=np.float32) + 0.5
        outside = np.full((SIDE, SIDE), 20, dtype=np.float32)
        for box in boxes[areas(boxes) > 0].astype(np.float32):
            middle, half = (box[:2] + box[2:]) / 2, (box[2:] - box[:2]) / 2
            radius = np.hypot((axis - middle[0]) / half[0], (axis[:, None] - middle[1]) / half[1])
            outside = np.minimum(outside, (radius - 1) * half.min())
        ragged = outside + 2 * blotches(outside.shape, 8, self._random)
        weights: Floats = (ragged / 4 + 0.25).clip(0, 1)
        return weights

    def _piece_of_ground(self) -> Image.Image:
        random = self._random
        side = int(random.integers(36, 80))
        real = self._patches[random.integers(len(self._patches))]
        pixels = real if random.random() < 0.4 else self._ground(side)
        width = round(side * random.uniform(0.75, 1))
        return _picture(pixels[:side, :width])


def _picture(pixels: Floats) -> Image.Image:
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8))


def _shrunk(crop: Image.Image, random: np.random.Generator) -> Image.Image:
    """A smaller crown with the same margin. The crops hold few under 3 m."""
    zoom = random.uniform(0.45, 0.8)
    small = crop.resize([round(side * zoom) for side in crop.size], Image.Resampling.LANCZOS)
    lost = round(MARGIN * (1 - zoom))
    return _picture(np.pad(np.asarray(small), ((lost, lost), (lost, lost), (0, 0)), mode="edge"))
