"""Labelled image folders: an ``images.csv`` and an ``annotations.csv`` beside the images."""

import csv
import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

from skytally.domain.arrays import Floats
from skytally.errors import InputError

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

    def load(self) -> Image.Image:
        with Image.open(self.path) as image:
            return image.convert("RGB")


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


def _read_table(path: Path) -> list[dict[str, str]]:
    if not path.is_file():
        raise InputError(f"{path} does not exist. docs/training.md describes the data folder.")
    with path.open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))
