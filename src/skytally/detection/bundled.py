"""Runs the small models: those in ``bundled_weights``, and those trained from them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, Self

import numpy as np
from PIL import Image

from skytally.detection.deepforest.choices import HEALTH
from skytally.detection.detector import DetectorProfile, ModelIdentity, WindowBoxes
from skytally.detection.manifest import (
    PLAIN_SCORING,
    TRAINED,
    Manifest,
    SmallFolder,
    changed_model,
    weights_revision,
)
from skytally.detection.openvino_runtime import Network, import_openvino, stream_count
from skytally.detection.tiler import pad
from skytally.domain.arrays import Floats, Indices, Pixels

WEIGHTS = Path(__file__).parent / "bundled_weights"
INPUT_MULTIPLE = 16
HEALTH_CROP = 64
STRIDE = 4
"""Input pixels for each cell of the output maps."""
_LOWEST_LOGIT = -2.7


@cache
def bundled_names() -> dict[str, str]:
    """The model that serves each class. Putting a detector's files in the folder adds it."""
    detectors = [path for path in sorted(WEIGHTS.glob("*.json")) if path.stem != HEALTH]
    served = {label: path.stem for path in detectors for label in Manifest.read(path).labels}
    return served | {HEALTH: HEALTH}


class SmallModel:
    """``NAME.json`` beside ``NAME.float.xml`` and perhaps ``NAME.int8.xml``, for OpenVINO."""

    name: str
    limits: tuple[str, ...] = ()
    """Unless the manifest has its own."""

    def __init__(
        self,
        precision: str,
        caveats: tuple[str, ...] = (),
        folder: Path = WEIGHTS,
        name: str | None = None,
    ) -> None:
        self.name = name or self.name
        self.manifest = manifest = Manifest.read(folder / f"{self.name}.json")
        self.float_file = folder / f"{self.name}.float.xml"
        quantised = folder / f"{self.name}.int8.xml"
        precision = manifest.precision if precision == "auto" else precision
        if precision == "int8" and not quantised.is_file():
            precision, caveats = "f32", (*caveats, "This model has no int8 copy, so it ran in f32.")
        self.identity = ModelIdentity(f"bundled/{self.name}", manifest.revision, precision)
        self.caveats = (*caveats, *(self.limits if manifest.limits is None else manifest.limits))
        self.concurrency = stream_count()
        self._file = quantised if precision == "int8" else self.float_file
        # A fixed input shape runs faster than a free one, and an image needs only one.
        self._network_for: Callable[[tuple[int, ...]], Network] = lru_cache(4)(self._network)

    @classmethod
    def trained(cls, found: SmallFolder, precision: str, labels: tuple[str, ...]) -> Self:
        """``labels`` are the user's names for its classes."""
        model = cls(precision, folder=found.folder, name=TRAINED)
        model.identity = replace(model.identity, weights=found.name, revision=found.revision)
        model.manifest = model.manifest.model_copy(update={"labels": labels})
        return model

    def _network(self, shape: tuple[int, ...]) -> Network:
        def build() -> Any:
            folder = self._file.parent
            if self.name == TRAINED and weights_revision(folder, TRAINED) != self.manifest.revision:
                raise changed_model(folder)
            graph, weights = self._file.read_bytes(), self._file.with_suffix(".bin").read_bytes()
            model = import_openvino().Core().read_model(graph, weights)
            model.reshape(list(shape))
            return model

        return Network(build, self.identity.precision, self.concurrency)


class BundledDetector(SmallModel):
    name = "tree"
    batch_size = 1

    @property
    def profile(self) -> DetectorProfile:
        return self.manifest.profile

    def detect(self, windows: Sequence[Pixels]) -> list[WindowBoxes]:
        file = "int8" if self.identity.precision == "int8" else "f32"
        weights = np.array(self.manifest.scoring.get(file, PLAIN_SCORING))
        results = []
        for window in windows:
            boxes, logits, classes = self.peaks(window)
            scores = 1 / (1 + np.exp(-score_terms(boxes, logits) @ weights))
            kept = scores >= self.profile.score_floor
            results.append(WindowBoxes(boxes[kept], scores[kept], classes[kept]))
        return results

    def peaks(self, window: Pixels) -> tuple[Floats, Floats, Indices]:
        pixels = detector_input(window)
        logits, sides = self._network_for(pixels.shape)(pixels)
        return decode_classes(logits[0], sides[0])


class BundledHealth(SmallModel):
    name = HEALTH
    limits = ("Sunlit bare ground can pass for a dead crown, so look at the boxes.",)
    batch_size = 8

    def crop_box(self, boxes: Floats, gsd_m: float | None) -> Floats:
        return health_crop_box(boxes, gsd_m)

    def is_dead(self, crops: Sequence[Pixels]) -> list[bool]:
        verdicts: list[bool] = []
        for start in range(0, len(crops), self.batch_size):
            some = crops[start : start + self.batch_size]
            batch = np.zeros((self.batch_size, HEALTH_CROP, HEALTH_CROP, 3), dtype=np.uint8)
            batch[: len(some)] = [health_input(crop) for crop in some]
            (margins,) = self._network_for(batch.shape)(batch)
            verdicts.extend((margins[: len(some)] > 0).tolist())
        return verdicts


def detector_input(window: Pixels) -> Pixels:
    height, width = (side + -side % INPUT_MULTIPLE for side in window.shape[:2])
    return pad(window, width, height)[None]


def health_crop_box(boxes: Floats, gsd_m: float | None) -> Floats:
    """The training crops have a metre of surroundings on each side."""
    widened: Floats = boxes + np.array([-1.0, -1.0, 1.0, 1.0]) / (gsd_m or 0.1)
    return widened


def health_input(crop: Pixels) -> Pixels:
    size = (HEALTH_CROP, HEALTH_CROP)
    return np.asarray(Image.fromarray(crop).resize(size, Image.Resampling.BICUBIC))


def decode(logits: Floats, sides: Floats) -> tuple[Floats, Floats]:
    """Boxes and logits at the local maxima of ``logits`` (h x w); ``sides`` is 4 x h x w."""
    return decode_classes(logits[None], sides)[:2]


def decode_classes(by_class: Floats, sides: Floats) -> tuple[Floats, Floats, Indices]:
    """The same for a map of each class. An object takes only its likeliest class."""
    logits = by_class.max(axis=0)
    rows, columns = np.nonzero(logits >= _LOWEST_LOGIT)
    heights = logits[rows, columns]
    framed = np.pad(logits, 1, constant_values=-np.inf)
    peak = np.ones(len(heights), dtype=bool)
    for down in range(3):
        for right in range(3):
            peak &= heights >= framed[rows + down, columns + right]
    rows, columns = rows[peak], columns[peak]
    x, y = (columns + 0.5) * STRIDE, (rows + 0.5) * STRIDE
    left, top, right_side, bottom = sides[:, rows, columns]
    boxes = np.stack([x - left, y - top, x + right_side, y + bottom], axis=1)
    return boxes, heights[peak], by_class[:, rows, columns].argmax(axis=0)


def score_terms(boxes: Floats, logits: Floats) -> Floats:
    """What a score is a logistic function of: the peak, the box's size, and a constant.

    A large crown's centre is uncertain, so its peak is low however sure the crown is.
    """
    size = (boxes[:, 2:] - boxes[:, :2]).mean(axis=1).clip(8, 128)
    return np.column_stack([logits, np.log(size), np.ones(len(logits))])
