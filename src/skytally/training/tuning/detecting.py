"""Fine-tuning a detector: its settings, its scores and its threshold."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
import psutil
import shapely

from skytally.detection.bundled import BundledDetector
from skytally.detection.catalogue import Catalogue
from skytally.detection.deepforest.models import DeepForestDetector
from skytally.detection.detector import Detector
from skytally.detection.manifest import TRAINED_MANIFEST, Manifest
from skytally.detection.openvino_runtime import stream_count
from skytally.detection.seams import merge
from skytally.detection.tiler import detect_windows
from skytally.detection.tiling import plan_tiling, zooms_for
from skytally.domain.detections import Detections
from skytally.domain.events import Progress
from skytally.domain.window import Window
from skytally.imagery.image import AerialImage
from skytally.settings import Settings
from skytally.training.evaluation import scores
from skytally.training.evaluation.scores import BoxComparison, Scores
from skytally.training.evaluation.truth import Plot, PlotReader, classes_of
from skytally.training.tuning.scale import inherited, planned
from skytally.training.tuning.split import PlotPart, split
from skytally.training.tuning.tiles import cut_up, read_tiles, sampled
from skytally.training.tuning.views import TileViews

if TYPE_CHECKING:
    from torch import nn

    from skytally.training.tuning.deepforest import RetinaNetLearner
    from skytally.training.tuning.small import CentreLearner

_MOST_WINDOWS = 16
"""Of the validation part that are scored, so that scoring leaves time to train."""
_CORE_SECONDS_A_WINDOW = {"small": 1.2, "deepforest": 4.0}
_LOWEST_THRESHOLD = {"small": 0.05, "deepforest": 0.1}
_PIXELS_A_MINUTE = 50e6
_CONTEXT_PX = 48
_F1_SLACK = 0.01
"""A few labels give a ragged curve, so the threshold is the middle of its top."""


class DetectorTask:
    """Making one checks the labels and the starting model, and imports no PyTorch."""

    def __init__(self, reader: PlotReader, plots: Sequence[Plot]) -> None:
        self._reader, labels = reader, classes_of(plots)
        self._detector = Catalogue(reader.settings, auto="bundled").nearest_detector(labels)
        self.start = self._detector.identity
        whole = split(plots)
        self._manifest = planned(self._detector, labels, whole.training)
        self.split = whole
        self._windows = sum(map(self._cost, whole.validation))
        if self._windows > _MOST_WINDOWS:
            self._windows = _MOST_WINDOWS
            method = f"a sample of {whole.method}"
            self.split = replace(whole, validation=self._sample(whole.validation), method=method)
        self._learner: CentreLearner | RetinaNetLearner

    @property
    def scoring_seconds(self) -> float:
        """A guess at one pass over the validation part."""
        return self._windows * _CORE_SECONDS_A_WINDOW[self._manifest.network] / stream_count()

    def before(self) -> Scores | None:
        """The starting model's scores. None if it has none of the classes."""
        profile = self._detector.profile
        if set(inherited(profile.labels, self._manifest.labels)) == {None}:
            return None
        return _figures(self._compared(self._detector), profile.min_score)

    def learner(self, device: str, minutes: float) -> CentreLearner | RetinaNetLearner:
        start, profile = self._detector, self._manifest.profile
        # Pillow keeps four bytes a pixel.
        most = min(_PIXELS_A_MINUTE * max(minutes, 1), psutil.virtual_memory().available / 4 / 4)
        views = TileViews(read_tiles(self._reader, self.split.training, profile, most))
        sources = inherited(start.profile.labels, profile.labels)
        if isinstance(start, DeepForestDetector):
            from skytally.training.tuning.deepforest import RetinaNetLearner

            self._learner = RetinaNetLearner(start.checkpoint, sources, profile, views, device)
        else:
            from skytally.training.tuning.small import CentreLearner

            assert isinstance(start, BundledDetector)
            self._learner = CentreLearner(start, sources, views, device)
        return self._learner

    def finish(self, network: nn.Module, folder: Path) -> tuple[Manifest, Scores]:
        """Writes the weights, chooses the threshold and scores what was written."""
        lowest = _LOWEST_THRESHOLD[self._manifest.network]
        manifest = self._manifest.model_copy(update={"min_score": lowest})
        manifest = self._learner.save(network, folder, manifest)
        manifest.write(folder / TRAINED_MANIFEST)
        catalogue = Catalogue(self._reader.settings.overridden(weights=folder))
        comparisons = self._compared(catalogue.detector(manifest.labels[0]))
        offered = lowest <= scores.THRESHOLDS
        f1 = np.array([tally.f1 for tally in scores.pooled_curve(comparisons)])[offered]
        threshold = float(scores.THRESHOLDS[offered][scores.best_threshold(f1, _F1_SLACK)])
        if not f1.any():
            threshold = Manifest().min_score
        manifest = manifest.model_copy(update={"min_score": threshold})
        return manifest, _figures(comparisons, threshold)

    def _span(self, part: PlotPart) -> np.ndarray:
        """A window's size in this image's pixels."""
        zooms = zooms_for(part.plot.scene, self._manifest.profile, self._reader.settings)
        return np.array([self._manifest.patch_size / zoom for zoom in zooms])

    def _cost(self, part: PlotPart) -> float:
        """In windows. RetinaNet pays in full for one that is mostly padding."""
        share = np.divide((part.area.width, part.area.height), self._span(part))
        return float(np.prod(np.ceil(share) if self._manifest.network == "deepforest" else share))

    def _sample(self, parts: Sequence[PlotPart]) -> list[PlotPart]:
        """Pieces that do not overlap, and that fit a window with their surroundings."""
        pieces = []
        for part in parts:
            size, span = np.array([part.area.width, part.area.height]), self._span(part)
            room = span * (1 - 2 * _CONTEXT_PX / self._manifest.patch_size)
            pieces += cut_up(part, np.where(size <= span, size, size / np.ceil(size / room)), 0)
        return sampled(pieces, np.array(list(map(self._cost, pieces))), _MOST_WINDOWS)

    def _compared(self, detector: Detector) -> list[BoxComparison]:
        labels, parts = self._manifest.labels, self.split.validation
        outputs = inherited(detector.profile.labels, labels)
        comparisons: list[BoxComparison] = []
        for path, own in groupby(parts, lambda part: part.plot.path):
            with self._reader.opened(path) as image:
                for part in own:
                    done = len(comparisons) // len(labels)
                    self._reader.report(Progress("evaluation", "Scoring", done, len(parts)))
                    area = self._with_context(part)
                    found = detect_area(image, area, detector, outputs, self._reader.settings)
                    for label, every in zip(labels, found, strict=True):
                        boxes = every[part.holds(every.boxes)]
                        truth = part.truth[part.truth.labels == label]
                        comparisons.append(BoxComparison(part.plot.name, label, boxes, truth, None))
        return comparisons

    def _with_context(self, part: PlotPart) -> Window:
        scene = part.plot.scene
        context = np.round(self._span(part) * _CONTEXT_PX / self._manifest.patch_size).astype(int)
        low = np.maximum(part.area[:2] - context, 0)
        high = np.minimum(part.area[2:] + context, (scene.width, scene.height))
        return Window(*low.tolist(), *high.tolist())


def detect_area(
    image: AerialImage,
    area: Window,
    detector: Detector,
    outputs: Sequence[int | None],
    settings: Settings,
) -> Iterator[Detections]:
    """The boxes of each of the detector's ``outputs``, by the tiler and merging that users get."""
    scene, profile = image.scene, detector.profile
    tiling = plan_tiling(replace(scene, width=area.width, height=area.height), profile, settings)
    lefts, tops = (area.left + x for x in tiling.lefts), (area.top + y for y in tiling.tops)
    tiling = replace(tiling, lefts=tuple(lefts), tops=tuple(tops))
    batches = detect_windows(image.raster, tiling, detector, tiling.touching(scene.footprint))
    windows = {position: found for batch in batches for position, found in batch.items()}
    for output in outputs:
        boxes, sure, *_ = merge(
            windows, tiling, -1 if output is None else output, profile.iou_threshold
        )
        found = Detections.of(boxes, scores=sure)
        yield found[shapely.intersects_xy(scene.footprint, found.centres)]


def _figures(comparisons: Sequence[BoxComparison], min_score: float) -> Scores:
    counted = [replace(one, min_score=min_score) for one in comparisons]
    classes = [
        {"label": label, **scores.figures([one for one in counted if one.label == label])}
        for label in dict.fromkeys(one.label for one in counted)
    ]
    best = scores.best_figures(comparisons)
    return {"min_score": min_score, **scores.figures(counted), "best": best, "classes": classes}
