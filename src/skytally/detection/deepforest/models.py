"""A checkpoint, a runtime and the settings, joined into a detector or a health classifier."""

from __future__ import annotations

import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, Generic, TypeVar

import numpy as np

from skytally.detection.deepforest.checkpoint import Checkpoint, Config
from skytally.detection.deepforest.config import ClassifierConfig, DetectorConfig
from skytally.detection.deepforest.precision import (
    AgreementCheck,
    PrecisionVerdict,
    check_crops,
    check_windows,
)
from skytally.detection.deepforest.processing import WINDOW_IOU, Decoder
from skytally.detection.deepforest.runtime import CropNet, RetinaNet, Runtime
from skytally.detection.detector import DetectorProfile, ModelIdentity, WindowBoxes
from skytally.domain.arrays import Floats, Pixels
from skytally.domain.classes import object_class
from skytally.downloads.records import ModelRecords
from skytally.geometry.boxes import Tally
from skytally.settings import Settings

SCORE_FLOOR = 0.1
_LARGEST_ANIMAL_M = 3
LEAST_BOXES = 50
"""With fewer, one box more or less decides whether a precision agrees."""
LEAST_CROPS = 10
"""Of the rarer health."""

T = TypeVar("T")


def profile_for(labels: tuple[str, ...], exact: bool = False) -> DetectorProfile:
    """The default settings of a checkpoint follow from the classes that it detects."""
    deepforests = DetectorProfile(
        labels=labels,
        gsd_m=None,
        patch_size=400,
        patch_overlap=0.05,
        iou_threshold=0.15,
        min_score=SCORE_FLOOR,
        score_floor=SCORE_FLOOR,
        resizes_windows=True,
    )
    if exact:
        return deepforests
    # One limit serves within windows and across seams, so that a seam changes nothing.
    usual = replace(deepforests, iou_threshold=WINDOW_IOU)
    kinds = list(map(object_class, labels))
    if all(kind.has_crown for kind in kinds):
        return replace(usual, gsd_m=0.1, coarsest_gsd_m=0.5)
    if all(kind.size_m and kind.size_m <= _LARGEST_ANIMAL_M for kind in kinds):
        return replace(usual, patch_size=800, min_score=0.3)
    return usual


class DeepForestModel(ABC, Generic[Config, T]):
    """Settles the precision when it is first asked for, and loads the network at first use."""

    def __init__(
        self, checkpoint: Checkpoint[Config], runtime: Runtime, settings: Settings
    ) -> None:
        self.checkpoint: Checkpoint[Config] = checkpoint
        self.batch_size = runtime.batch_size
        self.concurrency = runtime.concurrency
        self._runtime = runtime
        self._records = ModelRecords(settings.home)
        self._asked = "f32" if settings.exact else settings.precision
        self._loaded: T | None = None
        self._lock = threading.Lock()

    @cached_property
    def identity(self) -> ModelIdentity:
        precision: str = self._asked
        if precision == "auto":
            precision = self._check().verdict(self._runtime, self._records).precision
        elif self._lacks_precision:
            precision = "f32"
        checkpoint = self.checkpoint
        return ModelIdentity(checkpoint.name, checkpoint.revision, precision, self._runtime.device)

    @property
    def caveats(self) -> tuple[str, ...]:
        trained = self.checkpoint.trained
        limits: tuple[str, ...] = (trained.limits or ()) if trained else ()
        lack = f"This machine has no {self._asked} arithmetic, so the model ran in f32."
        return (lack, *limits) if self._lacks_precision else limits

    @property
    def _lacks_precision(self) -> bool:
        return self._asked not in ("auto", "f32") and self._asked not in self._runtime.precisions()

    @property
    def verdict(self) -> PrecisionVerdict | None:
        """What the precision check found, if it has been run."""
        return self._check().known(self._runtime, self._records)

    def network(self) -> T:
        with self._lock:
            if self._loaded is None:
                self._loaded = self._load(self.identity.precision)
            return self._loaded

    @abstractmethod
    def _load(self, precision: str) -> T: ...

    @abstractmethod
    def _check(self) -> AgreementCheck[Any]: ...


class DeepForestDetector(DeepForestModel[DetectorConfig, RetinaNet]):
    def __init__(
        self,
        checkpoint: Checkpoint[DetectorConfig],
        labels: tuple[str, ...],
        runtime: Runtime,
        settings: Settings,
    ) -> None:
        super().__init__(checkpoint, runtime, settings)
        self._usual = profile_for(labels)
        if checkpoint.trained:
            self._usual = replace(checkpoint.trained.profile, labels=labels)
        self.profile = profile_for(labels, exact=True) if settings.exact else self._usual
        if settings.min_score is not None and settings.min_score < self.profile.score_floor:
            self.profile = replace(self.profile, score_floor=settings.min_score)
        given = settings.iou_threshold
        limit = self._usual.iou_threshold if given is None else given
        limit = WINDOW_IOU if settings.exact else limit
        capped = settings.exact or self._is_capped(settings.min_score)
        self.profile = replace(self.profile, window_iou=limit, capped=capped)
        self._decode = Decoder(checkpoint.config, limit, capped, exact=settings.exact)

    def _is_capped(self, asked: float | None = None) -> bool:
        """DeepForest's low threshold was chosen with its cap, and passes far more without it."""
        lowest = min(self._usual.min_score, 1 if asked is None else asked)
        return lowest <= SCORE_FLOOR and not self.checkpoint.trained

    def detect(self, windows: Sequence[Pixels]) -> list[WindowBoxes]:
        found = self.network()(windows, self.profile.score_floor, capped=self._decode.capped)
        return [self._decode(own, window.shape) for own, window in zip(found, windows, strict=True)]

    def _load(self, precision: str) -> RetinaNet:
        return self._runtime.retinanet(self.checkpoint, precision)

    def _check(self) -> AgreementCheck[WindowBoxes]:
        labels = self.profile.labels
        # At the model's own defaults, so that one verdict serves every run.
        decode = Decoder(self.checkpoint.config, self._usual.iou_threshold, self._is_capped())
        min_score = self._usual.min_score

        def load(precision: str) -> Callable[[Pixels], WindowBoxes]:
            network = self._load(precision)
            return lambda window: decode(
                network([window], min_score, capped=decode.capped)[0], window.shape
            )

        return AgreementCheck(
            name=self.checkpoint.name,
            key=(self.checkpoint.revision, labels, decode.capped),
            samples=lambda: check_windows(labels),
            load=load,
            compare=box_agreement,
            least_cases=LEAST_BOXES,
        )


class DeepForestHealth(DeepForestModel[ClassifierConfig, CropNet]):
    unsure_margin = 0.0

    def crop_box(self, boxes: Floats, gsd_m: float | None) -> Floats:
        margin = self.checkpoint.config.expand
        return boxes + np.array([-margin, -margin, margin, margin], dtype=np.float64)

    def dead_margins(self, crops: Sequence[Pixels]) -> Floats:
        return self._margins(self.network()(crops))

    def _margins(self, logits: Floats) -> Floats:
        dead = self.checkpoint.config.dead_output
        return logits[:, dead] - logits[:, 1 - dead]

    def _load(self, precision: str) -> CropNet:
        return self._runtime.crop_net(self.checkpoint, precision)

    def _check(self) -> AgreementCheck[bool]:
        def load(precision: str) -> Callable[[Pixels], bool]:
            network = self._load(precision)
            return lambda crop: bool(self._margins(network([crop]))[0] > 0)

        return AgreementCheck(
            name=self.checkpoint.name,
            key=(self.checkpoint.revision,),
            samples=check_crops,
            load=load,
            compare=health_agreement,
            least_cases=LEAST_CROPS,
        )


def box_agreement(windows: list[WindowBoxes], references: list[WindowBoxes]) -> Tally:
    """Boxes match within their window and class."""
    tally = Tally()
    for own, other in zip(windows, references, strict=True):
        for label in np.union1d(own.classes, other.classes):
            tally += Tally.of(own.boxes[own.classes == label], other.boxes[other.classes == label])
    return tally


def health_agreement(dead: list[bool], reference: list[bool]) -> Tally:
    """Counts the rarer health only: giving every crop the commoner one must not pass."""
    rarer = 2 * sum(reference) <= len(reference)
    both = sum(own == other == rarer for own, other in zip(dead, reference, strict=True))
    return Tally(both, dead.count(rarer), reference.count(rarer))
