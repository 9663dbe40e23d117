"""Reads the data folder that docs/training.md describes: labelled plots, and single crowns."""

import csv
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps

from skytally.detection.bundled import health_crop_box
from skytally.domain.arrays import Floats, Mask
from skytally.errors import InputError

SOURCES = {"neon_benchmark": 1.5, "neon_extra": 0.8, "neon_benchmark_equalised": 0.55}
"""How often a source of trees is drawn. Equalised images look unlike anything that users bring."""
MARGIN = 10
"""The metre of surroundings that a crop has on each side of its crown, in pixels."""
_SMALLEST_WHOLE = 56
_LIVING_STANDS = ("OSBS", "SJER")
_SANDY_SITES = ("DSNY", "OSBS")
_PLOT = re.compile(r"[A-Z]{4}_\d{3}")


@dataclass(frozen=True)
class LabelledImage:
    path: Path
    site: str
    boxes: Floats
    labels: tuple[str, ...]

    @property
    def plot(self) -> str:
        """The ground it shows: the same for every year's image of one NEON plot."""
        named = _PLOT.match(self.path.name)
        return named.group() if named else self.path.stem

    @property
    def is_of_a_plot(self) -> bool:
        return bool(_PLOT.match(self.path.name))

    @property
    def is_equalised(self) -> bool:
        return self.path.parent.name.endswith("equalised")

    def load(self) -> Image.Image:
        with Image.open(self.path) as image:
            return image.convert("RGB")


@dataclass(frozen=True)
class Crown:
    crop: Image.Image
    dead: bool
    site: str

    @classmethod
    def of(cls, image: LabelledImage, trim: int = 0) -> "Crown":
        return cls(ImageOps.crop(image.load(), trim), image.labels[0] == "Dead", image.site)


def are_dead(crowns: Sequence[Crown]) -> Mask:
    return np.array([crown.dead for crown in crowns])


def read_split(folder: Path, split: str) -> list[LabelledImage]:
    rows = defaultdict(list)
    for row in _read_table(folder / "annotations.csv"):
        rows[row["image_path"]].append(row)
    images = []
    for entry in _read_table(folder / "images.csv"):
        if entry["split"] == split:
            own = rows[entry["image_path"]]
            boxes = [[float(row[side]) for side in ("xmin", "ymin", "xmax", "ymax")] for row in own]
            labels = tuple(row["label"] for row in own)
            path = folder / entry["image_path"]
            images.append(LabelledImage(path, entry["site"], np.reshape(boxes, (-1, 4)), labels))
    return images


def training_images(data: Path) -> list[LabelledImage]:
    return [image for source in SOURCES for image in read_split(data / "trees" / source, "train")]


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


def _read_table(path: Path) -> list[dict[str, str]]:
    if not path.is_file():
        raise InputError(f"{path} does not exist. docs/training.md describes the data folder.")
    with path.open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))
