"""Runs the small models: those in ``bundled_weights``, and those trained from them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import Any, Self

import numpy as np
from PIL import Image

from skytally.detection.crown_maps import STRIDE, CrownMaps, chance, score_terms
from skytally.detection.deepforest.choices import HEALTH
from skytally.detection.detector import DetectorProfile, ModelIdentity, WindowBoxes
from skytally.detection.large_crowns import with_large_crowns
from skytally.detection.manifest import (
    LIGHT,
    PLAIN_SCORING,
    SEVERAL,
    SEVERAL_VIEWS_PX,
    TRAINED,
    Manifest,
    SmallFolder,
    changed_model,
    weights_revision,
)
from skytally.detection.openvino_runtime import Network, import_openvino, stream_count
from skytally.detection.several_views import averaged_maps
from skytally.detection.tiler import pad
from skytally.domain.arrays import Floats, Pixels

WEIGHTS = Path(__file__).parent / "bundled_weights"
INPUT_MULTIPLE = 16
HEALTH_CROP = 64
_LEAST_CANOPY = -1.0
"""A logit. The outlines that taught the mask leave out shaded rims, which lidar counts."""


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
        # A fixed input shape runs faster than a free one, and a large image needs only one.
        self._network_for: Callable[[Path, tuple[int, ...]], Network] = lru_cache(5)(self._network)

    @classmethod
    def trained(cls, found: SmallFolder, precision: str, labels: tuple[str, ...]) -> Self:
        """``labels`` are the user's names for its classes."""
        model = cls(precision, folder=found.folder, name=TRAINED)
        model.identity = replace(model.identity, weights=found.name, revision=found.revision)
        model.manifest = model.manifest.model_copy(update={"labels": labels})
        return model

    def _network(self, file: Path, shape: tuple[int, ...]) -> Network:
        def build() -> Any:
            folder = file.parent
            if self.name == TRAINED and weights_revision(folder, TRAINED) != self.manifest.revision:
                raise changed_model(folder)
            graph, weights = file.read_bytes(), file.with_suffix(".bin").read_bytes()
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
        if not self.manifest.any_scale:
            return [self._look(window, None)[0] for window in windows]
        has_light = self.identity.precision == "int8" and LIGHT in self.manifest.scoring
        one_view = LIGHT if has_light else None
        way = SEVERAL if max(windows[0].shape) <= SEVERAL_VIEWS_PX else one_view
        look = partial(self._look, way=way)
        return [with_large_crowns(window, look, self.profile) for window in windows]

    def maps(self, window: Pixels, light: bool = False) -> CrownMaps:
        file = self._file.with_name(f"{self.name}.{LIGHT}.xml") if light else self._file
        pixels = detector_input(window)
        shape = pixels.shape if min(pixels.shape[1:3]) > SEVERAL_VIEWS_PX else (1, -1, -1, 3)
        return CrownMaps(*(output[0] for output in self._network_for(file, shape)(pixels)))

    def scored(self, maps: CrownMaps, way: str | None = None) -> tuple[WindowBoxes, Floats]:
        """The boxes down to the score floor, and the heights of their peaks.

        ``way`` is ``SEVERAL`` or ``LIGHT``, unless the maps are one view by the whole network.
        """
        way = way or ("int8" if self.identity.precision == "int8" else "f32")
        boxes, logits, classes = maps.peaks()
        scores = chance(score_terms(boxes, logits) @ self.manifest.scoring.get(way, PLAIN_SCORING))
        kept = scores >= self.profile.score_floor
        return WindowBoxes(boxes, scores, classes).only(kept), chance(logits[kept])

    def _look(self, window: Pixels, way: str | None) -> tuple[WindowBoxes, Floats]:
        maps_of = partial(self.maps, light=way == LIGHT)
        maps = averaged_maps(window, maps_of) if way == SEVERAL else maps_of(window)
        found, peaks = self.scored(maps, way)
        rows, columns = (-(-side // STRIDE) for side in window.shape[:2])
        canopy = None if maps.canopy is None else maps.canopy[0, :rows, :columns] > _LEAST_CANOPY
        return found._replace(rays=maps.rays(found.boxes), canopy=canopy), peaks


class BundledHealth(SmallModel):
    name = HEALTH
    limits = ("Dead means leafless or brown from above, so a tree out of leaf is called dead too.",)
    batch_size = 8

    def crop_box(self, boxes: Floats, gsd_m: float | None) -> Floats:
        return health_crop_box(boxes, gsd_m)

    @property
    def unsure_margin(self) -> float:
        return self.manifest.unsure_margin

    def dead_margins(self, crops: Sequence[Pixels]) -> Floats:
        margins = np.zeros(len(crops))
        for start in range(0, len(crops), self.batch_size):
            some = crops[start : start + self.batch_size]
            batch = np.zeros((self.batch_size, HEALTH_CROP, HEALTH_CROP, 3), dtype=np.uint8)
            batch[: len(some)] = [health_input(crop) for crop in some]
            (own,) = self._network_for(self._file, batch.shape)(batch)
            margins[start : start + len(some)] = own[: len(some)]
        return margins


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
