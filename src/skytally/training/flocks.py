"""Cuts birds out of labelled tiles, and pastes them in other plumages onto other ground."""

from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageFilter
from scipy import ndimage

from skytally.domain.arrays import Floats
from skytally.geometry.boxes import areas, intersections
from skytally.training.grounds import blotches
from skytally.training.labelled import LabelledImage

_PLUMAGES = ((245, 245, 245), (245, 245, 245), (190, 195, 205), (35, 35, 42), (95, 75, 60))
_SMALLEST, _LARGEST = 13, 64
"""The side of a pasted bird's box, in pixels."""


def cut_birds(image: LabelledImage) -> list[Image.Image]:
    """Each box, clear but for the blob in its middle that differs from the ground at its rim."""
    picture, birds = image.load(), []
    whole = np.median(areas(image.boxes))
    for box in image.boxes[areas(image.boxes) > 0.9 * whole]:
        pixels = np.asarray(picture.crop(tuple(box)), dtype=np.float32)
        smooth = ndimage.gaussian_filter(pixels, (0.7, 0.7, 0))
        rim = np.concatenate([smooth[0], smooth[-1], smooth[:, 0], smooth[:, -1]])
        ground = np.median(rim, axis=0)
        # On coloured ground a bird is what is grey; on grey ground, what is dark.
        if np.ptp(ground) > 40:
            body = (
                np.ptp(smooth, axis=2) / smooth.max(axis=2) < 0.65 * np.ptp(ground) / ground.max()
            )
        else:
            body = smooth.mean(axis=2) < 0.68 * ground.mean()
        parts, _ = ndimage.label(ndimage.binary_closing(body))
        middle = parts[len(parts) // 2, parts.shape[1] // 2]
        blob = ndimage.binary_fill_holes(parts == middle)
        if middle and 0.12 < blob.mean() < 0.4:
            alpha = 255 * (1.6 * ndimage.gaussian_filter(blob.astype(float), 0.7)).clip(0, 1)
            birds.append(Image.fromarray(np.dstack([pixels, alpha]).astype(np.uint8)))
    return birds


def paste_flock(
    ground: Image.Image,
    boxes: Floats,
    birds: Sequence[Image.Image],
    random: np.random.Generator,
) -> tuple[Image.Image, Floats]:
    """Birds of one size and plumage, in one light, where they hide no other."""
    ground = ground.copy()
    size = np.exp(random.uniform(np.log(_SMALLEST), np.log(_LARGEST)))
    plumage = np.array(_PLUMAGES)[random.integers(len(_PLUMAGES), size=2)]
    shadow, depth = random.normal(0, 0.1 * size, 2), random.uniform(0, 0.7)
    blur = ImageFilter.GaussianBlur(random.uniform(0, 0.025 * size))
    natural = random.random() < 0.3
    for index in random.integers(len(birds), size=random.choice([1, 3, 6, 14])):
        side = round(size * random.uniform(0.85, 1.15))
        corner = random.integers(-side // 4, np.array(ground.size) - 3 * side // 4)
        box = np.hstack([corner, corner + side])[None].astype(float)
        if (intersections(boxes, box) > 0.25 * np.minimum(areas(boxes), areas(box))).any():
            continue
        bird = birds[index].resize((side, side), Image.Resampling.BICUBIC)
        bird = bird if natural else _dyed(bird, plumage, random)
        bird = bird.rotate(random.uniform(0, 360), Image.Resampling.BICUBIC)
        outline = bird.getchannel("A").filter(blur)
        shade = Image.fromarray((np.asarray(outline) * depth).astype(np.uint8))
        left, top = (corner + shadow).astype(int)
        ground.paste((15, 15, 25), (left, top, left + side, top + side), shade)
        ground.paste(bird.convert("RGB").filter(blur), (corner[0], corner[1]), outline)
        boxes = np.vstack([boxes, box.clip(0, np.tile(ground.size, 2))])
    return ground, boxes


def _dyed(bird: Image.Image, plumage: Floats, random: np.random.Generator) -> Image.Image:
    """One colour for the back, another for an end, and what is left of the bird's own shading."""
    pixels = np.asarray(bird, dtype=np.float32)
    grey, alpha = pixels[..., :3].mean(axis=2), pixels[..., 3]
    relief = (grey - np.average(grey, weights=alpha + 1e-3)) * random.uniform(0.1, 0.5)
    rows, columns = np.indices(grey.shape) - len(grey) / 2
    _, axes = np.linalg.eigh(np.cov([rows[alpha > 128], columns[alpha > 128]]))
    along = (rows * axes[0, 1] + columns * axes[1, 1]) / len(grey) * random.choice([-1, 1])
    end = (along - random.uniform(0.08, 0.3) + 0.03 * blotches(grey.shape, 6, random)) * 15
    colour = plumage[0] + (plumage[1] - plumage[0]) * end.clip(0, 1)[..., None] + relief[..., None]
    return Image.fromarray(np.dstack([colour.clip(0, 255), alpha]).astype(np.uint8))
