"""Random views of the labelled plots, for training the bundled tree detector."""

from collections.abc import Callable, Sequence

import numpy as np
from PIL import Image

from recipes.data import MARGIN, SOURCES, LabelledImage
from skytally.domain.arrays import Floats
from skytally.geometry.boxes import areas, intersections
from skytally.training.tuning.views import VISIBLE, random_colour, random_turn

Views = Callable[[], tuple[Floats, Floats]]
"""Gives a new square of pixels, and its boxes."""

_TRIES = 5


def plain_views(images: Sequence[LabelledImage], size: int, random: np.random.Generator) -> Views:
    loaded, odds = [image.load() for image in images], _odds(images, emphasis=0.6)

    def view() -> tuple[Floats, Floats]:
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
    loaded, odds = [image.load() for image in images], _odds(images, emphasis=0.45)
    natural = [one for one, image in zip(loaded, images, strict=True) if not image.is_equalised]

    def view() -> tuple[Floats, Floats]:
        index = random.choice(len(images), p=odds)
        picture, boxes = loaded[index], images[index].boxes
        if random.random() < (0.85 if images[index].is_equalised else 0.35):
            palette = natural if random.random() < 0.6 else crowns
            like = palette[int(random.integers(len(palette)))]
            picture = _recoloured(picture, like, random.uniform(0.5, 1))
        for index in random.integers(len(crowns), size=random.choice([0, 0, 3, 8])):
            picture, boxes = _paste_crown(picture, boxes, crowns[index], random)
        return random_crop(picture, boxes, size, random, VISIBLE)

    return view


def random_crop(
    image: Image.Image,
    boxes: Floats,
    size: int,
    random: np.random.Generator,
    visible: float = 0.3,
) -> tuple[Floats, Floats]:
    """A rescaled, turned and recoloured square of the image, with the boxes that remain in it."""
    zoom = np.exp(random.uniform(-0.3, 0.3) + random.uniform(-0.08, 0.08, 2))
    extent = np.minimum(size / zoom, image.size)
    room = np.array(image.size) - extent
    # Overshooting and clipping shows the image's margins as often as its middle.
    corner = np.clip(random.uniform(-0.2 * room, 1.2 * room), 0, room)
    view = (corner[0], corner[1], corner[0] + extent[0], corner[1] + extent[1])
    crop = image.resize((size, size), Image.Resampling.BICUBIC, box=view)
    moved = (boxes - np.tile(corner, 2)) * np.tile(size / extent, 2)
    clipped = np.clip(moved, 0, size)
    wide = (clipped[:, 2:] - clipped[:, :2]).min(axis=1) >= 4
    seen = clipped[wide & (areas(clipped) > visible * areas(moved))]
    return random_turn(random_colour(crop, random), seen, random)


def _odds(images: Sequence[LabelledImage], emphasis: float) -> Floats:
    """An image's odds rise with its number of crowns, to the power of ``emphasis``."""
    odds = [SOURCES.get(i.path.parent.name, 1) * (len(i.boxes) + 2) ** emphasis for i in images]
    shares: Floats = np.array(odds) / sum(odds)
    return shares


def _recoloured(image: Image.Image, like: Image.Image, share: float) -> Image.Image:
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


def _paste_crown(
    image: Image.Image, boxes: Floats, crown: Image.Image, random: np.random.Generator
) -> tuple[Image.Image, Floats]:
    """Adds a crown where it hides no other."""
    for box in _places(image, crown, random):
        if (intersections(boxes, box) < 0.1 * np.minimum(areas(boxes), areas(box))).all():
            return _faded_in(image, crown, box), np.vstack([boxes, box])
    return image, boxes


def _places(image: Image.Image, piece: Image.Image, random: np.random.Generator) -> Floats:
    size = np.array(piece.size)
    if size.min() < 32 or (size >= image.size).any():
        return np.zeros((0, 4))
    corners = random.integers(image.size - size, size=(_TRIES, 2))
    return np.hstack([corners + MARGIN, corners + size - MARGIN]).astype(float)


def _faded_in(image: Image.Image, piece: Image.Image, box: Floats) -> Image.Image:
    x, y = (np.abs(np.arange(side) - side / 2 + 0.5) / (side / 2) for side in piece.size)
    inside = (1 - (x**3 + y[:, None] ** 3) ** (1 / 3)) * min(piece.size) / 2
    fade = Image.fromarray((255 * (inside / (MARGIN - 1)).clip(0, 1)).astype(np.uint8))
    image = image.copy()
    image.paste(piece, (int(box[0]) - MARGIN, int(box[1]) - MARGIN), fade)
    return image
