"""Makes treeless ground for composed training scenes: bare, grassy or paved."""

from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageDraw

from skytally.detection.boxes import intersections
from skytally.domain.arrays import Floats
from skytally.training.labelled import LabelledImage

_PATCH = 80
_SOILS = (
    (235, 228, 215),
    (205, 190, 170),
    (180, 160, 145),
    (165, 160, 155),
    (195, 175, 155),
    (185, 155, 135),
    (140, 120, 100),
    (175, 170, 125),
    (120, 145, 90),
)
"""Sand, litter, rock, red earth, loam, straw and turf, in sunlight."""


def bare_patches(images: Sequence[LabelledImage], random: np.random.Generator) -> list[Floats]:
    """Sunlit squares that touch no crown. Green ones are left out, as they may be missed crowns."""
    patches = []
    for image in images:
        pixels = np.asarray(image.load(), dtype=np.float32)
        for left, top in random.integers(np.array(pixels.shape[1::-1]) - _PATCH, size=(20, 2)):
            square = np.array([[left, top, left + _PATCH, top + _PATCH]], dtype=float)
            patch = pixels[top : top + _PATCH, left : left + _PATCH]
            red, green, _ = patch.mean(axis=(0, 1))
            if not intersections(image.boxes, square).any() and red > max(120, green - 4):
                patches.append(patch)
    return patches


def blotches(shape: tuple[int, ...], grain: float, random: np.random.Generator) -> Floats:
    """Noise of about unit spread, with features ``grain`` pixels wide and finer ones on them."""
    total = np.zeros(shape[:2], dtype=np.float32)
    for size, weight in ((grain, 1.0), (grain / 2.5, 0.5), (max(1.5, grain / 7), 0.3)):
        cells = [int(side / size) + 2 for side in shape[:2]]
        coarse = Image.fromarray(random.standard_normal(cells, dtype=np.float32))
        total += weight * np.asarray(coarse.resize((shape[1], shape[0]), Image.Resampling.BICUBIC))
    return total


def blend(under: Floats, over: Floats, alpha: Floats) -> Floats:
    mixed: Floats = under + (over - under) * alpha.clip(0, 1)[..., None]
    return mixed


def open_ground(side: int, patches: Sequence[Floats], random: np.random.Generator) -> Floats:
    """Real textures in the colours of a few soils, which meet in blotches as large as crowns."""
    ground = _soil(side, patches, random)
    for _ in range(random.integers(1, 4)):
        spread = blotches((side, side), random.uniform(15, 70), random) - random.uniform(0, 1.2)
        ground = blend(ground, _soil(side, patches, random), spread * random.uniform(0.7, 2.5))
    return ground


def _soil(side: int, patches: Sequence[Floats], random: np.random.Generator) -> Floats:
    patch = patches[random.integers(len(patches))]
    relief = patch - patch.mean(axis=(0, 1))
    relief = (relief + relief.mean(axis=2, keepdims=True)) * random.uniform(0.3, 0.8)
    extra = (0, max(0, side - len(patch)))
    relief = np.pad(relief, (extra, extra, (0, 0)), mode="reflect")[:side, :side]
    grit = blotches((side, side), random.uniform(2, 6), random) * random.uniform(2, 16)
    colour = np.array(_SOILS[random.integers(len(_SOILS))]) * random.uniform(0.85, 1.12)
    soil: Floats = relief + grit[..., None] + (colour + random.normal(0, 4, 3)).astype(np.float32)
    return soil


def paved_ground(ground: Floats, random: np.random.Generator) -> Floats:
    """Asphalt with lines, roofs and rows of parked cars over part of ``ground``, at 10 cm/px."""
    side = len(ground)
    span = round(1.45 * side)
    grey = random.uniform(60, 190) + random.normal(0, 4, 3)
    town = Image.new("RGBA", (span, span))
    pen = ImageDraw.Draw(town)
    pen.rectangle((0, 0, span * random.uniform(0.5, 1.3), span), _paint(grey))
    shadow, shade = np.tile(random.uniform(-6, 6, 2), 2), _paint(0.45 * grey)

    def block(box: Floats, colour: tuple[int, ...], radius: int) -> None:
        pen.rounded_rectangle(list(box + shadow), radius, shade)
        pen.rounded_rectangle(list(box), radius, colour)

    full = random.uniform(0.2, 0.95)
    for top in np.cumsum(np.resize([random.uniform(90, 130), 55], 8)) - 80:
        for left in range(0, span, 28):
            pen.line((left, top, left, top + 50), _paint(grey + 60))
            if random.random() < full:
                car = np.array([left + 5, top + 3, left + 23, top + 47]) + random.uniform(-2, 2, 4)
                colour = random.uniform(30, 280) + random.normal(0, random.choice([3, 3, 45]), 3)
                block(car, _paint(colour), 5)
                for offset in (11, 33):
                    glass = (car[0] + 2, car[1] + offset, car[2] - 2, car[1] + offset + 6)
                    pen.rectangle(glass, _paint(0.3 * colour + 15))
    for corner in random.uniform(0, span, (random.integers(4), 2)):
        roof = np.hstack([corner, corner + random.uniform(30, 220, 2)])
        block(roof, _paint(random.uniform(90, 240) + random.normal(0, 12, 3)), 0)
    margin = (span - side) // 2
    turned = town.rotate(random.uniform(0, 360), Image.Resampling.BICUBIC)
    drawn = np.asarray(turned, dtype=np.float32)[margin : margin + side, margin : margin + side]
    wear = blotches((side, side), random.uniform(4, 60), random)[..., None] * random.uniform(2, 8)
    return blend(ground, drawn[..., :3] + wear, drawn[..., 3] / 255)


def _paint(colour: Floats) -> tuple[int, ...]:
    return tuple(int(value) for value in np.clip(colour, 0, 255))
