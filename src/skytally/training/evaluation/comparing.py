"""Sets a detector's boxes, or those in a file, beside each image's labels."""

from __future__ import annotations

import logging
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from skytally.detection.catalogue import Catalogue
from skytally.domain.classes import STANDARD_LABELS, TREE, object_class
from skytally.domain.detections import Detections
from skytally.domain.events import Progress, finished
from skytally.domain.layer import Layer, Need
from skytally.errors import InputError, WeightsUnavailableError
from skytally.formats.box_rows import class_of
from skytally.sources.detected import DetectedBoxes
from skytally.store.evidence import StoredBoxes
from skytally.store.results import Results
from skytally.training.evaluation.scores import BoxComparison
from skytally.training.evaluation.truth import Plot, PlotReader, classes_of, same_class, warn_once

log = logging.getLogger(__name__)


@dataclass
class Evaluation:
    plots: list[Plot]
    comparisons: list[BoxComparison] = field(default_factory=list)
    sources: dict[str, dict[str, Any]] = field(default_factory=dict)
    """By class: the weights or the file that its boxes came from."""


def evaluate(
    reader: PlotReader,
    images: Sequence[Path],
    truth: Path,
    what: Sequence[str],
    detections: Path | None = None,
) -> Evaluation:
    plots = reader.plots(images, truth, what)
    warn_once(
        [
            f"The labels cover under a quarter of {plot.name}, but all of it is scored. "
            "If the rest was not labelled, crop the image."
            for plot in plots
            if plot.labelled_area
        ]
    )
    labels = list(classes_of(plots))
    labels += [class_of(n, {}) for n in what if not any(same_class(n, one) for one in labels)]
    if detections is None:
        return _of_detectors(reader, plots, labels or [TREE])
    return _of_file(reader, plots, labels, detections, what)


def model_classes(label: str, offered: Sequence[str]) -> list[str]:
    """The classes of a model that stand for a label. Its own, such as Sheep, come first."""
    fitting = [name for name in offered if same_class(name, label)]
    return [name for name in fitting if name not in STANDARD_LABELS] or fitting


def _of_file(
    reader: PlotReader, plots: list[Plot], labels: list[str], file: Path, what: Sequence[str]
) -> Evaluation:
    found = reader.labelled(plots, file, what, is_truth=False)
    offered = classes_of(found)
    labels = labels or list(offered) or [TREE]
    extra = [name for name in offered if not any(same_class(name, label) for label in labels)]
    if extra and len(extra) == len(offered):
        raise InputError(
            f"{file.name} has {', '.join(offered)}, but the truth has {', '.join(labels)}. "
            "Give them the same labels, or score species as one class with --what."
        )
    if extra:
        log.warning("Note: the truth has no %s, so those boxes were not scored.", ", ".join(extra))
    result, min_score = Evaluation(plots), reader.settings.min_score
    for label in labels:
        result.sources[label] = {"file": file.name, "min_score": min_score}
        names = [name for name in offered if same_class(name, label)]
        for plot, own in zip(plots, found, strict=True):
            boxes = Detections.joined([own.truth[own.truth.labels == name] for name in names])
            truth = plot.truth[plot.truth.labels == label]
            result.comparisons.append(BoxComparison(plot.name, label, boxes, truth, min_score))
    return result


def _of_detectors(reader: PlotReader, plots: list[Plot], labels: list[str]) -> Evaluation:
    catalogue = Catalogue(reader.settings)
    served = _served(catalogue, labels)
    health = any(plot.truth.knows("health").any() for plot in plots)
    result, caveats = Evaluation(plots), []
    for done, plot in enumerate(plots):
        reader.report(Progress("evaluation", "Scoring the images", done, len(plots)))
        with reader.opened(plot.path) as image:
            source = DetectedBoxes(
                image.raster, catalogue, StoredBoxes(Results(reader.database)), reader.settings
            )
            for label, names in served.items():
                needs = [Need(name, health and object_class(name).has_health) for name in names]
                layers = [_layer(source, plot, need, reader) for need in needs]
                caveats += [text for one in layers for text in one.caveats + one.health_caveats]
                found = Detections.joined([layer.detections for layer in layers])
                truth, min_score = plot.truth[plot.truth.labels == label], layers[0].min_score
                result.comparisons.append(BoxComparison(plot.name, label, found, truth, min_score))
                used = layers[0].provenance
                assert used["source"] == "detector"
                model = {"weights": used["weights"], "revision": used["revision"]}
                result.sources[label] = {**model, "min_score": min_score}
    warn_once(caveats)
    return result


def _layer(source: DetectedBoxes, plot: Plot, need: Need, reader: PlotReader) -> Layer:
    try:
        return finished(source.fetch(plot.scene, need), reader.report)
    except InputError as error:
        raise InputError(f"{plot.name}: {error}") from error


def _served(catalogue: Catalogue, labels: list[str]) -> dict[str, list[str]]:
    """The model's classes for each label. A label with none is unknown, not missed."""
    served, failures = {}, []
    for label in labels:
        names = model_classes(label, catalogue.labels) or [label]
        try:
            for name in names:
                catalogue.detector(name)
            served[label] = names
        except WeightsUnavailableError as error:
            hint = "" if label in STANDARD_LABELS else " --what bird scores species as birds."
            failures.append(f"{label} cannot be scored. {error}{hint}")
    if not served:
        raise WeightsUnavailableError(failures[0])
    warn_once(failures)
    return served
