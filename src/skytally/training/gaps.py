"""Crops of composed stands, which teach the classifier that pale ground is not a dead crown."""

from collections.abc import Sequence

import numpy as np

from skytally.detection.boxes import areas, intersections
from skytally.detection.bundled import health_crop_box
from skytally.training.health import Crown
from skytally.training.labelled import LabelledImage
from skytally.training.stands import compose_stands

_SITE = "~composed"
"""It sorts last, so the sites that are held out stay the same."""


def stand_crops(
    crowns: Sequence[Crown], plots: Sequence[LabelledImage], scenes: int
) -> list[Crown]:
    """From each scene, a few crowns in loose boxes and a few gaps. A gap counts as not dead.

    One scene in four has only dead crowns, so that being composed tells nothing.
    """
    random = np.random.default_rng(0)
    crops = []
    for dead, count in ((False, 3 * scenes // 4), (True, scenes // 4)):
        alike = [Crown(crown.crop, False, crown.site) for crown in crowns if crown.dead == dead]
        for picture, boxes in compose_stands(alike, plots, count):
            corners = random.uniform(10, picture.width - 60, (40, 2))
            gaps = np.hstack([corners, corners + random.uniform(18, 48, (40, 1))])
            gaps = gaps[intersections(gaps[:, None], boxes).sum(axis=1) < 0.25 * areas(gaps)][:4]
            whole = boxes[(boxes.min(axis=1) > 10) & (boxes.max(axis=1) < picture.width - 10)]
            chosen = random.permutation(whole)[:3]
            loose = chosen + random.normal(0, 2, chosen.shape)
            for some, label in ((gaps, False), (loose, dead)):
                for box in health_crop_box(some, None).clip(0, picture.width):
                    crops.append(Crown(picture.crop(tuple(box)), label, _SITE))
    return crops
