"""Reads the data folder that docs/training.md describes: labelled plots, and single crowns."""

import csv
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageOps

from skytally.detection.bundled import health_crop_box
from skytally.domain.arrays import Floats, Mask
from skytally.errors import InputError


class Source(NamedTuple):
    share: float
    """Of the training views."""
    gsd_m: float
    zooms: tuple[float, float]
    """The least and the most that a view is enlarged from 10 cm/px."""


SOURCES = {
    "neon_benchmark": Source(0.2, 0.1, (0.6, 1.6)),
    "neon_benchmark_jpeg": Source(0.34, 0.1, (0.6, 1.6)),
    "neon_extra": Source(0.15, 0.1, (0.6, 1.6)),
    "neon_benchmark_equalised": Source(0.06, 0.096, (0.8, 1.8)),
    "oil_palm_plantation": Source(0.08, 0.045, (0.3, 1.7)),
    "argentina_coast": Source(0.12, 0.25, (0.2, 1.0)),
}
"""Of trees. The palms' scale is not recorded, and is taken from crowns of about 9 m."""
FURTHER = "tree_top_view"
TREELESS = (
    "animals/elephant_seals",
    "livestock/aerial_sheep_extra",
    "negatives/naip_treeless",
    "negatives/photos",
)
"""Sand, shingle, rock, pasture, desert shrubs, and photos that are not aerial."""
MARGIN = 10
"""The metre of surroundings that a crop has on each side of its crown, in pixels."""
_SMALLEST_WHOLE = 56
_LIVING_STANDS = ("OSBS", "SJER", "ABBY", "BART", "CLBJ")
_LIVING_SOURCES = ("oil_palm_plantation", "argentina_coast")
_EVERY = {"oil_palm_plantation": 5}
"""One palm is much like the next."""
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
    def source(self) -> str:
        return self.path.parent.name

    @property
    def is_equalised(self) -> bool:
        return self.source.endswith("equalised")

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
    """An equalised image is used only where its plot is not to be had in true colour."""
    images = [image for source in SOURCES for image in read_split(data / "trees" / source, "train")]
    natural = {image.plot for image in images if not image.is_equalised}
    return [image for image in images if not (image.is_equalised and image.plot in natural)]


def further_plots(data: Path) -> list[LabelledImage]:
    """Equalised images of plots in no split of ``SOURCES``. Their labels are too loose to use."""
    folders = [data / "trees" / source for source in SOURCES]
    splits = (read_split(folder, split) for folder in folders for split in ("train", "test"))
    taken = {image.plot for images in splits for image in images}
    images = read_split(data / "trees" / FURTHER, "train")
    return [image for image in images if image.plot not in taken]


def treeless_pictures(data: Path) -> list[list[Image.Image]]:
    """By source."""
    return [[image.load() for image in read_split(data / name, "train")] for name in TREELESS]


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
    living pines and dry-country oaks is taken for death, and so is a palm.
    """
    crowns, test_sites = [], {image.site for image in _published(data, "test")}
    for image in training_images(data):
        living = image.site in _LIVING_STANDS or image.source in _LIVING_SOURCES
        if living and image.site not in test_sites and not image.is_equalised:
            picture, boxes = image.load(), image.boxes[:: _EVERY.get(image.source, 1)]
            # Half of them as they are seen where the scale is unknown.
            gsd = np.resize([SOURCES[image.source].gsd_m, 0.1], len(boxes))
            for box, own in zip(boxes, gsd, strict=True):
                window = health_crop_box(box, own).clip(0, np.tile(picture.size, 2))
                crowns.append(Crown(picture.crop(tuple(window)), False, image.site))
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
