"""Composes stands from single crowns, with shadows and sunlit gaps, and so with exact labels.

In the labelled plots, nearly every bright patch beside a shadow is a crown. A detector trained on
those alone takes the sunlit ground of a dense stand for trees. tree_trials tries this as a cure.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageDraw
from scipy import ndimage

from skytally.detection.boxes import areas, intersections
from skytally.domain.arrays import Floats
from skytally.training.augment import random_crop
from skytally.training.grounds import bare_patches, blend, blotches, open_ground
from skytally.training.health import Crown
from skytally.training.labelled import LabelledImage
from skytally.training.stages import View, Views

MARGIN = 10
"""The surroundings that a crop has on each side of its crown."""
_SIDE = 352
_COMPOSED_SHARE = 0.3
_DEAD_ODDS = 0.12


@dataclass(frozen=True)
class Cutout:
    pixels: Floats
    alpha: Floats

    def turned(self, random: np.random.Generator) -> "Cutout":
        turns, step = int(random.integers(4)), random.choice([-1, 1])
        return Cutout(np.rot90(self.pixels, turns)[::step], np.rot90(self.alpha, turns)[::step])


def cut_out(crop: Image.Image, random: np.random.Generator) -> Cutout:
    """The ellipse in the crown's box, with a rim that follows the colours of its middle."""
    pixels = np.asarray(crop, dtype=np.float32)
    x, y = ((np.arange(side) - side / 2 + 0.5) / max(4, side / 2 - MARGIN) for side in crop.size)
    radius = np.hypot(x, y[:, None])
    smooth = ndimage.gaussian_filter(pixels, (0.8, 0.8, 0))
    middle = smooth[radius < 0.65]
    offsets = smooth - middle.mean(axis=0)
    spread = np.linalg.inv(np.cov(middle.T) + 4 * np.eye(3))
    alike = np.exp(-((offsets @ spread) * offsets).sum(axis=2) / 12)
    reach = 0.75 + 0.35 * alike + 0.09 * blotches(pixels.shape, min(crop.size) / 6, random)
    alpha = 0.5 + (reach - radius) * max(4, min(crop.size) / 2 - MARGIN) / 2.5
    return Cutout(pixels, alpha.clip(0, 1).astype(np.float32))


def compose_stand(
    side: int, crowns: Sequence[Cutout], patches: Sequence[Floats], random: np.random.Generator
) -> tuple[Image.Image, Floats]:
    """A scene and its crowns' boxes. Some are car parks, with few trees or none."""
    scene = open_ground(side, patches, random)
    cover = random.uniform(0.25, 0.7)
    if random.random() < 0.15:
        scene, cover = paved_ground(scene, random), random.choice([0, 0.1])
    placed, boxes = _scatter(side, crowns, cover, random)

    angle, length = random.uniform(0, 2 * np.pi), random.uniform(0.2, 0.9)
    shade = np.zeros((side, side), dtype=np.float32)
    for crown, box in zip(placed, boxes, strict=True):
        reach = length * random.uniform(0.6, 1.4) * (box[2:] - box[:2]).mean()
        for part in random.choice([0.6, 1, 1.2], 2):
            shift = part * reach * np.array([np.cos(angle), np.sin(angle)])
            there, own = _overlap(side, crown, box[:2] + shift)
            shade[there] = np.maximum(shade[there], crown.alpha[own])
    dapple = blotches((side, side), random.uniform(3, 8), random) * random.uniform(0.2, 0.7)
    shade = (ndimage.gaussian_filter(shade, 3) * (1 + dapple) - 0.25) * random.uniform(1.3, 2.5)
    haze = random.uniform(15, 60) * np.array([1, 1 + 0.2 * random.random(), 1 + random.random()])
    scene = blend(scene, scene * random.uniform(0.15, 0.35) + haze.astype(np.float32), shade)
    scene += random.normal(0, random.uniform(2, 9), (side, side, 1)).astype(np.float32)

    for crown, box in zip(placed, boxes, strict=True):
        there, own = _overlap(side, crown, box[:2])
        scene[there] = blend(scene[there], crown.pixels[own], crown.alpha[own])
    return Image.fromarray(scene.clip(0, 255).astype(np.uint8)), boxes.clip(0, side)


def compose_stands(
    crowns: Sequence[Crown], plots: Sequence[LabelledImage], count: int, seed: int = 0
) -> list[tuple[Image.Image, Floats]]:
    """Each scene has the crowns of one site, which share a light, and ground from ``plots``."""
    random = np.random.default_rng(seed)
    patches = bare_patches(plots, random)
    cutouts = [cut_out(crown.crop, random) for crown in crowns]
    sites, dead = np.array([c.site for c in crowns]), np.array([c.dead for c in crowns])
    scenes = []
    for site in random.choice(sites[~dead], count):
        odds = (sites == site) * np.where(dead, _DEAD_ODDS, 1)
        drawn = random.choice(len(crowns), 60, p=odds / odds.sum())
        scenes.append(compose_stand(_SIDE, [cutouts[index] for index in drawn], patches, random))
    return scenes


def _scatter(
    side: int, crowns: Sequence[Cutout], cover: float, random: np.random.Generator
) -> tuple[list[Cutout], Floats]:
    placed, boxes = [], np.zeros((0, 4))
    for index in random.integers(len(crowns), size=600):
        if areas(boxes).sum() >= cover * side**2:
            break
        crown = crowns[index].turned(random)
        size = np.array(crown.alpha.shape[::-1]) - 2 * MARGIN
        corner = random.integers(side, size=2) - size // 2
        box = np.hstack([corner, corner + size])[None].astype(float)
        if (intersections(boxes, box) < 0.15 * np.minimum(areas(boxes), areas(box))).all():
            placed.append(crown)
            boxes = np.vstack([boxes, box])
    return placed, boxes


def _overlap(
    side: int, crown: Cutout, corner: Floats
) -> tuple[tuple[slice, ...], tuple[slice, ...]]:
    """The scene's and the crop's shared pixels, when the crown's box starts at ``corner``."""
    start = corner[::-1].astype(int) - MARGIN
    low, high = start.clip(0, side), (start + crown.alpha.shape).clip(0, side)
    own = (low - start).clip(0)
    return tuple(map(slice, low, high)), tuple(map(slice, own, own + high - low))


def with_stands(
    real: Views,
    stands: Sequence[tuple[Image.Image, Floats]],
    size: int,
    random: np.random.Generator,
) -> Views:
    def view() -> View:
        if random.random() >= _COMPOSED_SHARE:
            return real()
        picture, boxes = stands[random.integers(len(stands))]
        if random.random() < (0.15 if len(boxes) > 8 else 0.4):
            picture = coarsened(picture, random.uniform(1.5, 3 if len(boxes) > 8 else 7))
        return random_crop(picture, boxes, size, random, visible=0.45)

    return view


def coarsened(image: Image.Image, factor: float) -> Image.Image:
    """As if it had been taken with pixels ``factor`` times as wide, and enlarged."""
    small = image.resize([round(side / factor) for side in image.size], Image.Resampling.BOX)
    return small.resize(image.size, Image.Resampling.BICUBIC)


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
