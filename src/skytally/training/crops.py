"""Crops of single crowns, alive or dead, from the public data."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps

from skytally.detection.bundled import health_crop_box
from skytally.training.labelled import LabelledImage, read_split

MARGIN = 10
"""The metre of surroundings that the classifier is shown on each side of a crown, in pixels."""
_SMALLEST_WHOLE = 56
_LIVING_STANDS = ("OSBS", "SJER")
_SANDY_SITES = ("DSNY", "OSBS")


@dataclass(frozen=True)
class Crown:
    crop: Image.Image
    dead: bool
    site: str

    @classmethod
    def of(cls, image: LabelledImage, trim: int = 0) -> "Crown":
        return cls(ImageOps.crop(image.load(), trim), image.labels[0] == "Dead", image.site)


def labelled_crowns(data: Path, split: str) -> list[Crown]:
    """As they were published."""
    return [Crown.of(image) for image in _published(data, split)]


def credible_crowns(data: Path) -> list[Crown]:
    """The training crops, less the "dead" ones of plots on sand, which mostly show bare ground."""
    return [
        Crown.of(image)
        for image in _published(data, "train")
        if not (image.is_of_a_plot and image.site in _SANDY_SITES and image.labels[0] == "Dead")
    ]


def whole_crowns(data: Path) -> list[Crown]:
    """The training crops that surely show one whole crown, with ``MARGIN`` on each side of it.

    Crops named after a 1 km tile do, once the outer of their two metres is cut off. Many of those
    named after a plot show part of a crown, or bare ground.
    """
    return [
        Crown.of(image, trim=MARGIN)
        for image in _published(data, "train")
        if not image.is_of_a_plot and image.boxes[0, 2:].min() >= _SMALLEST_WHOLE
    ]


def presumed_living_crowns(data: Path) -> list[Crown]:
    """Crowns from training plots of stands with hardly a snag. Nobody labelled their health.

    The labelled crops are a third dead and mostly lush otherwise. Without these, the grey-green of
    living pines and dry-country oaks is taken for death.
    """
    crowns = []
    for image in natural_plots(data):
        if image.site in _LIVING_STANDS:
            picture = image.load()
            for box in health_crop_box(image.boxes, None).clip(0, np.tile(picture.size, 2)):
                crowns.append(Crown(picture.crop(tuple(box)), False, image.site))
    return crowns


def natural_plots(data: Path) -> list[LabelledImage]:
    """The tree training plots, less those at sites of the health test split."""
    test_sites = {image.site for image in _published(data, "test")}
    folders = (data / "trees" / source for source in ("neon_benchmark", "neon_extra"))
    images = (image for folder in folders for image in read_split(folder, "train"))
    return [image for image in images if image.site not in test_sites]


def _published(data: Path, split: str) -> list[LabelledImage]:
    return read_split(data / "health" / "neon_dead_crops", split)
