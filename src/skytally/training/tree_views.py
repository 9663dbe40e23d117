"""Random views of the labelled plots, for training the bundled tree detector."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from PIL import Image

from skytally.domain.arrays import Floats
from skytally.training.augment import random_crop, recoloured
from skytally.training.collage import paste_crown
from skytally.training.labelled import LabelledImage, read_split
from skytally.training.stages import View, Views

SOURCES = {"neon_benchmark": 1.5, "neon_extra": 0.8, "neon_benchmark_equalised": 0.55}
"""How often a source is drawn. Equalised images look unlike anything that users bring."""

VISIBLE = 0.45
"""People left most slivers at an image's edge unlabelled."""


def training_images(data: Path) -> list[LabelledImage]:
    return [image for source in SOURCES for image in read_split(data / "trees" / source, "train")]


def is_equalised(image: LabelledImage) -> bool:
    return image.path.parent.name.endswith("equalised")


def plain_views(images: Sequence[LabelledImage], size: int, random: np.random.Generator) -> Views:
    loaded, odds = [image.load() for image in images], odds_of(images, emphasis=0.6)

    def view() -> View:
        index = random.choice(len(images), p=odds)
        return random_crop(loaded[index], images[index].boxes, size, random)

    return view


def collage_views(
    images: Sequence[LabelledImage],
    crowns: Sequence[Image.Image],
    size: int,
    random: np.random.Generator,
) -> Views:
    """Equalised images take on natural colours, and single ``crowns`` are pasted into the gaps."""
    loaded, odds = [image.load() for image in images], odds_of(images, emphasis=0.45)
    natural = [one for one, image in zip(loaded, images, strict=True) if not is_equalised(image)]

    def view() -> View:
        index = random.choice(len(images), p=odds)
        picture, boxes = loaded[index], images[index].boxes
        if random.random() < (0.85 if is_equalised(images[index]) else 0.35):
            palette = natural if random.random() < 0.6 else crowns
            like = palette[int(random.integers(len(palette)))]
            picture = recoloured(picture, like, random.uniform(0.5, 1))
        for index in random.integers(len(crowns), size=random.choice([0, 0, 3, 8])):
            picture, boxes = paste_crown(picture, boxes, crowns[index], random)
        return random_crop(picture, boxes, size, random, VISIBLE)

    return view


def odds_of(images: Sequence[LabelledImage], emphasis: float) -> Floats:
    """An image's odds rise with its number of crowns, to the power of ``emphasis``."""
    odds = [SOURCES.get(i.path.parent.name, 1) * (len(i.boxes) + 2) ** emphasis for i in images]
    shares: Floats = np.array(odds) / sum(odds)
    return shares
