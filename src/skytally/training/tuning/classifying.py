"""Fine-tuning an alive/dead classifier: its crops, its scores and its threshold."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from PIL import Image

from skytally.detection.bundled import BundledHealth
from skytally.detection.catalogue import Catalogue
from skytally.detection.deepforest.choices import HEALTH
from skytally.detection.deepforest.models import DeepForestHealth
from skytally.detection.detector import HealthClassifier
from skytally.detection.manifest import TRAINED_MANIFEST, Manifest
from skytally.detection.openvino_runtime import stream_count
from skytally.detection.tiler import crown_crops, dead_margins
from skytally.domain.arrays import Pixels
from skytally.domain.classes import ALIVE, DEAD
from skytally.domain.events import Progress
from skytally.training.evaluation.scores import Scores, best_threshold, tally_figures, verdict_tally
from skytally.training.evaluation.truth import Plot, PlotReader
from skytally.training.tuning.split import PlotPart, split
from skytally.training.tuning.views import CrownCrops

if TYPE_CHECKING:
    from torch import nn

    from skytally.training.tuning.deepforest import CropLearner
    from skytally.training.tuning.small import HealthLearner

_MOST_TRAINING, _MOST_VALIDATION = 20_000, 500
_THRESHOLDS = np.arange(-30, 31) / 10
_F1_SLACK = 0.01
_LARGEST_CROP = 256


class HealthTask:
    """Has the methods of ``DetectorTask``."""

    def __init__(self, reader: PlotReader, plots: Sequence[Plot]) -> None:
        self._reader = reader
        self._classifier = Catalogue(reader.settings, auto="bundled").health_classifier()
        self.start = self._classifier.identity
        self.split = split(plots)
        self._held = self._crowns(self.split.validation, _MOST_VALIDATION)
        self._learner: HealthLearner | CropLearner

    @property
    def scoring_seconds(self) -> float:
        each = 0.25 if isinstance(self._classifier, DeepForestHealth) else 0.01
        return len(self._held.crops) * each / stream_count()

    def before(self) -> Scores:
        return self._figures(self._classifier)

    def learner(self, device: str, minutes: float) -> HealthLearner | CropLearner:
        start, crowns = self._classifier, self._crowns(self.split.training, _MOST_TRAINING)
        if isinstance(start, DeepForestHealth):
            from skytally.training.tuning.deepforest import CropLearner

            self._learner = CropLearner(start.checkpoint, crowns, device)
        else:
            from skytally.training.tuning.small import HealthLearner

            assert isinstance(start, BundledHealth)
            self._learner = HealthLearner(start, crowns, device)
        return self._learner

    def finish(self, network: nn.Module, folder: Path) -> tuple[Manifest, Scores]:
        logits = self._learner.logits(network, self._held.crops)
        f1 = np.array([verdict_tally(logits > limit, self._held.dead).f1 for limit in _THRESHOLDS])
        threshold = float(_THRESHOLDS[best_threshold(f1, _F1_SLACK)])
        manifest = self._learner.save(network, folder, Manifest(labels=(HEALTH,)), threshold)
        manifest.write(folder / TRAINED_MANIFEST)
        written = Catalogue(self._reader.settings.overridden(weights=folder)).health_classifier()
        return manifest, self._figures(written)

    def _crowns(self, parts: Sequence[PlotPart], most: int) -> CrownCrops:
        """A sample, if there are more than ``most``."""
        health = np.concatenate([part.truth.health for part in parts])
        kept = np.ones(len(health), dtype=bool)
        if len(health) > most:
            kept = np.random.default_rng(0).permutation(len(health)) < most
            for state in (ALIVE, DEAD):
                kept[np.flatnonzero(health == state)[:1]] = True
        crops: list[Pixels] = []
        ends = np.cumsum([len(part.truth) for part in parts])
        for part, own in zip(parts, np.split(kept, ends[:-1]), strict=True):
            self._reader.report(
                Progress("reading", "Reading the crowns", len(crops), int(kept.sum()))
            )
            if own.any():
                with self._reader.opened(part.plot.path) as image:
                    found = crown_crops(image, part.truth.boxes[own], self._classifier)
                    crops += map(_shrunk, found)
        return CrownCrops(crops, health[kept] == DEAD)

    def _figures(self, classifier: HealthClassifier) -> Scores:
        called, dead = dead_margins(classifier, self._held.crops) > 0, self._held.dead
        tallies = {ALIVE: verdict_tally(~called, ~dead), DEAD: verdict_tally(called, dead)}
        classes = [{"label": state, **tally_figures(one)} for state, one in tallies.items()]
        return {**tally_figures(tallies[DEAD]), "classes": classes}


def _shrunk(crop: Pixels) -> Pixels:
    picture = Image.fromarray(crop)
    picture.thumbnail((_LARGEST_CROP, _LARGEST_CROP))
    return np.asarray(picture)
