"""The small models that ship in the package. Their cards are in ``bundled_weights``."""

from __future__ import annotations

import json
from collections.abc import Callable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from skytally.detection.centre_points import decode, score_terms
from skytally.detection.detector import DetectorProfile, ModelIdentity, WindowBoxes
from skytally.detection.openvino_runtime import Network, import_openvino, stream_count
from skytally.detection.tiler import pad
from skytally.domain.arrays import Floats, Pixels
from skytally.domain.detections import TREE
from skytally.errors import SkytallyError

WEIGHTS = Path(__file__).parent / "bundled_weights"
MANIFEST_FORMAT = 1
INPUT_MULTIPLE = 16
HEALTH_CROP = 64
TREE_PROFILE = DetectorProfile(
    labels=(TREE,),
    gsd_m=0.1,
    patch_size=1024,
    patch_overlap=0.1,
    iou_threshold=0.3,
    min_score=0.3,
    score_floor=0.1,
    resizes_windows=False,
    coarsest_gsd_m=0.5,
)


class _BundledModel:
    """``NAME.json`` beside ``NAME.int8.xml`` and ``NAME.float.xml``, in OpenVINO's format."""

    name: str
    limits: tuple[str, ...] = ()

    def __init__(self, precision: str, caveats: tuple[str, ...] = (), folder: Path = WEIGHTS):
        manifest = json.loads((folder / f"{self.name}.json").read_text(encoding="utf-8"))
        if manifest["format"] != MANIFEST_FORMAT:
            raise SkytallyError(f"The model in {folder} is in a newer format. Upgrade Skytally.")
        precision = manifest["precision"] if precision == "auto" else precision
        self.identity = ModelIdentity(f"bundled/{self.name}", manifest["revision"], precision)
        self.caveats = (*caveats, *self.limits)
        self._manifest = manifest
        self.concurrency = stream_count()
        self._file = folder / f"{self.name}.{'int8' if precision == 'int8' else 'float'}.xml"
        # A fixed input shape runs faster than a free one, and an image needs only one.
        self._network_for: Callable[[tuple[int, ...]], Network] = lru_cache(4)(self._network)

    def _network(self, shape: tuple[int, ...]) -> Network:
        def build() -> Any:
            model = import_openvino().Core().read_model(self._file)
            model.reshape(list(shape))
            return model

        return Network(build, self.identity.precision, self.concurrency)


class BundledDetector(_BundledModel):
    name = "tree"
    profile = TREE_PROFILE
    batch_size = 1

    def detect(self, windows: Sequence[Pixels]) -> list[WindowBoxes]:
        # Quantising shifts the logits, so each file has weights of its own.
        weights = self._manifest["scoring"]["int8" if self.identity.precision == "int8" else "f32"]
        results = []
        for window in windows:
            boxes, logits = self.peaks(window)
            scores = 1 / (1 + np.exp(-score_terms(boxes, logits) @ weights))
            kept = scores >= self.profile.score_floor
            results.append(WindowBoxes(boxes[kept], scores[kept], np.zeros(kept.sum(), np.int64)))
        return results

    def peaks(self, window: Pixels) -> tuple[Floats, Floats]:
        pixels = detector_input(window)
        logits, sides = self._network_for(pixels.shape)(pixels)
        return decode(logits[0, 0], sides[0])


class BundledHealth(_BundledModel):
    name = "health"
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
