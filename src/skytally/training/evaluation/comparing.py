"""Sets a detector's boxes, or those in a file, beside each image's labels."""

from __future__ import annotations

import logging
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from skytally.detection.catalogue import Catalogue
from skytally.domain.class_words import same_name
from skytally.domain.classes import (
    LIVESTOCK,
    STANDARD_LABELS,
    TREE,
    Classes,
    object_class,
)
from skytally.domain.detections import Detections
from skytally.domain.events import Progress, finished
from skytally.domain.layer import Layer, Need
from skytally.errors import InputError, WeightsUnavailableError
from skytally.formats.annotations.class_names import class_of
from skytally.sources.detected import DetectedBoxes
from skytally.sources.matching import object_px_of
from skytally.store.evidence import StoredBoxes
from skytally.store.results import Results
from skytally.training.evaluation.point_rules import PointRule, point_rule
from skytally.training.evaluation.scores import BoxComparison
from skytally.training.evaluation.truth import Plot, PlotReader, classes_of, same_class, warn_once

log = logging.getLogger(__name__)


@dataclass
class Evaluation:
    plots: list[Plot]
    comparisons: list[BoxComparison] = field(default_factory=list)
    sources: dict[str, dict[str, Any]] = field(default_factory=dict)
    """By class: the weights or the file that its boxes came from."""
    object_px: dict[tuple[str, str], float] = field(default_factory=dict)
    """By class and image, from a taught model."""
    rules: dict[str, PointRule] = field(default_factory=dict)
    """For the classes that have points."""


def evaluate(
    reader: PlotReader,
    images: Sequence[Path],
    truth: Path,
    what: Sequence[str],
    detections: Path | None = None,
    radius: float | None = None,
) -> Evaluation:
    catalogue = Catalogue(reader.settings)
    chosen = catalogue.chosen_labels if detections is None else ()
    plots = reader.plots(
        images,
        truth,
        what,
        own_names=bool(Classes(chosen).own),
        unlabelled=chosen[0] if len(chosen) == 1 else None,
    )
    if not what and _names_them_all(chosen, classes_of(plots)):
        what = chosen
        plots = reader.labelled(plots, truth, what, is_truth=False, own_names=True)
    warn_once(
        [
            f"The labels cover under a quarter of {plot.name}, but all of it is scored. "
            "If the rest was not labelled, crop the image."
            for plot in plots
            if plot.labelled_area
        ]
    )
    labels = list(classes_of(plots))
    labels += [class_of(n) for n in what if not any(same_class(n, one) for one in labels)]
    if detections is None:
        result = _of_detectors(reader, catalogue, plots, labels or list(chosen) or [TREE])
    else:
        result = _of_file(reader, plots, labels, detections, what)
    return _with_point_rules(result, radius)


def model_classes(label: str, offered: Classes, truth: Sequence[str] = ()) -> list[str]:
    """The classes of a model that stand for one of the labels of the truth."""
    names = list(offered.named(label))
    # A seal cow is not for the default livestock model to find.
    kin = label in STANDARD_LABELS or label in Classes((*truth, label)).members(LIVESTOCK)
    return [name for name in names if kin or name in offered.given]


def _names_them_all(chosen: Sequence[str], labels: Sequence[str]) -> bool:
    """A model of one class, such as seal, whose truth has other names for it: pup, cow, bull."""
    model, truth = Classes(tuple(chosen)), Classes(tuple(labels))
    if len(chosen) != 1 or not model.own or not truth.animals or truth.members(LIVESTOCK):
        return False
    return not any(same_name(label, chosen[0]) for label in labels)


def _with_point_rules(result: Evaluation, radius: float | None) -> Evaluation:
    for label in result.sources:
        own = [one for one in result.comparisons if one.label == label]
        sizes = [size for (name, _), size in result.object_px.items() if name == label]
        if rule := point_rule([o.found for o in own], [o.truth for o in own], radius, sizes):
            result.rules[label] = rule

    def ruled(one: BoxComparison) -> BoxComparison:
        if (rule := result.rules.get(one.label)) is None:
            return one
        if rule.radius_from == "model":  # the images may differ in scale
            return replace(one, radius=result.object_px[one.label, one.image] / 2)
        return replace(one, radius=rule.radius_px or 0)

    return replace(result, comparisons=list(map(ruled, result.comparisons)))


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


def _of_detectors(
    reader: PlotReader, catalogue: Catalogue, plots: list[Plot], labels: list[str]
) -> Evaluation:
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
                if size := object_px_of(used):
                    result.object_px[label, plot.name] = size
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
    offered = Classes(catalogue.labels, set(catalogue.labels) - set(catalogue.chosen_labels))
    for label in labels:
        names = model_classes(label, offered, labels) or [label]
        try:
            for name in names:
                catalogue.detector(name)
            served[label] = names
        except WeightsUnavailableError as error:
            plain = label in STANDARD_LABELS or offered.own
            hint = "" if plain else " --what bird scores species as birds."
            failures.append(f"{label} cannot be scored. {error}{hint}")
    if not served:
        raise WeightsUnavailableError(failures[0])
    warn_once(failures)
    return served
