"""Tries a published model on the sample images, once, before ``auto`` trusts it with a count.

The limits are loose. They catch weights that were read wrongly, not weights that are weak.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np

from skytally.detection.bundled import BundledDetector
from skytally.detection.deepforest.checkpoint import AnyCheckpoint
from skytally.detection.deepforest.models import DeepForestHealth
from skytally.detection.detector import Detector, HealthClassifier
from skytally.detection.tiler import dead_margins
from skytally.domain.arrays import Floats
from skytally.domain.classes import TREE
from skytally.downloads.records import ModelRecord, ModelRecords
from skytally.errors import InputError
from skytally.geometry.boxes import Tally
from skytally.imagery.samples import DYING_STAND, LIVING_STAND, sample_crowns, sample_pixels

LEAST_F1 = 0.4
"""DeepForest's own test expects 0.76 of its tree model on this plot."""
LEAST_CONTRAST = 0.15
"""Between the dead shares of the two stands. By people's labels it is about 0.75."""


class _Vetting(ModelRecord):
    KIND = "vetting"
    fault: str


def fault_of(checkpoint: AnyCheckpoint, make: Callable[[], Any], records: ModelRecords) -> str:
    """Why the checkpoint must not be used, or nothing. ``make`` gives its model, in f32."""
    key = (checkpoint.name, checkpoint.revision, checkpoint.stamp)
    if (known := records.read(_Vetting, *key)) is None:
        try:
            checkpoint.tensors()
            model = make()
            is_classifier = isinstance(model, DeepForestHealth)
            fault = _classifier_fault(model) if is_classifier else _detector_fault(model)
        except InputError as error:
            fault = unreadable(error)
        records.write(known := _Vetting(fault=fault), *key)
    return known.fault


def unreadable(error: InputError) -> str:
    return f"it could not be read ({str(error).partition('. ')[0]})"


def _detector_fault(detector: Detector) -> str:
    if detector.profile.labels != (TREE,):
        return ""  # no sample has labelled animals
    (found,) = detector.detect([sample_pixels(LIVING_STAND)])
    f1 = Tally.of(found.boxes[found.scores >= detector.profile.min_score], sample_crowns()).f1
    return "" if f1 >= LEAST_F1 else f"it scored an F1 of only {f1:.2f} on the labelled sample"


def _classifier_fault(classifier: HealthClassifier) -> str:
    detector = BundledDetector("auto")
    (found,) = detector.detect([sample_pixels(DYING_STAND)])
    crowns = found.boxes[found.scores >= detector.profile.min_score]
    living = _dead_share(classifier, LIVING_STAND, sample_crowns())
    dying = _dead_share(classifier, DYING_STAND, crowns)
    if dying - living >= LEAST_CONTRAST:
        return ""
    return f"it called {living:.0%} of a living sample stand dead, and {dying:.0%} of a dying one"


def _dead_share(classifier: HealthClassifier, sample: str, boxes: Floats) -> float:
    pixels = sample_pixels(sample)
    windows = classifier.crop_box(boxes, None).clip(0).astype(int)
    crops = [pixels[top:bottom, left:right] for left, top, right, bottom in windows]
    return float(np.mean(dead_margins(classifier, crops) > 0))
