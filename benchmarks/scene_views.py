"""Views for ``tree_trials`` that mix real plots, composed scenes and treeless images."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import numpy as np
from PIL import Image, ImageFilter

from skytally.domain.arrays import Floats
from skytally.training.augment import coarsened, random_crop, recoloured, rotated, seen_boxes
from skytally.training.crops import Crown, whole_crowns
from skytally.training.labelled import LabelledImage, read_split
from skytally.training.stages import View, Views
from skytally.training.stands import Composer, Scene
from skytally.training.tree_views import VISIBLE, is_equalised, odds_of

_SHARES = {"plot": 0.64, "stand": 0.25, "town": 0.08, "treeless": 0.03}
_NAIP_ZOOM = 6

Item = TypeVar("Item")


@dataclass(frozen=True)
class Extras:
    """What is shown besides the labelled plots."""

    stands: Sequence[Scene]
    towns: Sequence[Scene]
    treeless: Sequence[Image.Image]
    crowns: Sequence[Crown]

    @classmethod
    def composed(
        cls, data: Path, plots: Sequence[LabelledImage], stands: int, random: np.random.Generator
    ) -> "Extras":
        crowns = whole_crowns(data)
        composer = Composer(crowns, [plot for plot in plots if not is_equalised(plot)], random)
        treeless = [image.load() for image in read_split(data / "negatives" / "photos", "train")]
        for image in read_split(data / "negatives" / "naip_treeless", "train"):
            tile = image.load()
            treeless.append(tile.resize([_NAIP_ZOOM * side for side in tile.size]))
        towns = [composer.town() for _ in range(stands // 5 + 1)]
        return cls([composer.stand() for _ in range(stands)], towns, treeless, crowns)


def varied_views(
    images: Sequence[LabelledImage], extras: Extras, size: int, random: np.random.Generator
) -> Views:
    loaded, odds = [image.load() for image in images], odds_of(images, emphasis=0.5)
    palettes = _palettes(images, extras.crowns)

    def plot() -> Scene:
        index = random.choice(len(images), p=odds)
        image, picture, boxes = images[index], loaded[index], images[index].boxes
        if is_equalised(image) and random.random() < 0.7 and (own := palettes[image.site]):
            picture = recoloured(picture, _one_of(own, random), random.uniform(0.5, 1))
        # The equalised plots were published turned, so their boxes are loose already.
        if not is_equalised(image) and random.random() < 0.5:
            side = max(size, min(round(size * 1.2), round(0.85 * min(picture.size))))
            picture, boxes = rotated(picture, boxes, side, random)
            boxes = seen_boxes(boxes, side, visible=0.3)
        return picture, boxes

    def view() -> View:
        kind = random.choice(list(_SHARES), p=list(_SHARES.values()))
        boxes: Floats
        if kind == "treeless":
            picture, boxes = _one_of(extras.treeless, random), np.zeros((0, 4))
        elif kind == "plot":
            picture, boxes = plot()
        else:
            picture, boxes = _one_of(extras.towns if kind == "town" else extras.stands, random)
        # A blurred crown on asphalt is no different from a blurred car, so only cars are shown so.
        if kind == "town" and not len(boxes) and random.random() < 0.7:
            picture = coarsened(picture, random.uniform(2, 8))
            picture = picture.filter(ImageFilter.GaussianBlur(random.uniform(0, 4)))
        elif (optics := random.random()) < 0.1:
            picture = coarsened(picture, random.uniform(1.5, 3.5))
        elif optics < 0.22:  # a drone's image is crisper at 10 cm/px than an aeroplane's
            picture = picture.filter(ImageFilter.UnsharpMask(1.2, int(random.uniform(40, 140)), 0))
        return random_crop(picture, boxes, size, random, VISIBLE)

    return view


def _palettes(
    images: Sequence[LabelledImage], crowns: Sequence[Crown]
) -> dict[str, list[Image.Image]]:
    """Each site's natural colours: its plots, or failing those the crops of its living crowns."""
    return {
        site: [image.load() for image in images if image.site == site and not is_equalised(image)]
        or [crown.crop for crown in crowns if crown.site == site and not crown.dead]
        for site in {image.site for image in images}
    }


def _one_of(items: Sequence[Item], random: np.random.Generator) -> Item:
    return items[int(random.integers(len(items)))]
