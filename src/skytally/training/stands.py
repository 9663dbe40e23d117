"""Composes stands from single crowns, with shadows and sunlit gaps, and so with exact labels.

In the labelled plots, nearly every bright patch beside a shadow is a crown. A detector trained on
those alone takes the sunlit ground of a dense stand for trees.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from PIL import Image
from scipy import ndimage

from skytally.detection.boxes import areas, intersections
from skytally.domain.arrays import Floats
from skytally.training.grounds import bare_patches, blend, blotches, open_ground, paved_ground
from skytally.training.health import Crown
from skytally.training.labelled import LabelledImage

MARGIN = 10
"""The surroundings that a crop has on each side of its crown."""
_SIDE = 352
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
