"""One run of ``skytally train``, from labels to a model folder."""

from __future__ import annotations

import hashlib
import logging
from collections import Counter
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from skytally.detection.deepforest.choices import HEALTH, standard_label
from skytally.detection.manifest import TRAINED_MANIFEST, Manifest
from skytally.domain.events import Report
from skytally.errors import InputError
from skytally.imagery.overlap import overlap_warnings
from skytally.settings import Settings
from skytally.training.evaluation.truth import Plot, PlotReader, warn_once
from skytally.training.tuning import card, checks
from skytally.training.tuning.classifying import HealthTask
from skytally.training.tuning.detecting import DetectorTask
from skytally.training.tuning.split import PlotPart, Split
from skytally.training.tuning.workspace import Workspace
from skytally.version import VERSION

log = logging.getLogger(__name__)

_SAVING_SECONDS = 6
# Scores are those that a user gets by default, and f32 spares a check of the other precisions.
_DEFAULTS = dict.fromkeys(("patch_size", "patch_overlap", "iou_threshold", "min_score"))
_SCORING = {**_DEFAULTS, "exact": False, "precision": "f32"}


def train(
    images: Sequence[Path],
    truth: Path,
    output: Path,
    *,
    what: Sequence[str],
    minutes: float,
    settings: Settings,
    clock: Callable[[], float],
    report: Report = lambda _: None,
) -> Manifest:
    """``clock`` gives the seconds since the command began, since they all count."""
    workspace = Workspace.beside(output)
    reader = PlotReader(settings.model_copy(update=_SCORING), report)
    plots, task = _task(reader, images, truth, what)
    _announce(task)

    from skytally.training.tuning.loop import Run, training_device

    device = training_device(settings.device)
    with workspace.occupied():
        run = Run(workspace.state, task.start, partial(_fingerprint, plots), 60 * minutes, clock)
        began = clock()
        before = task.before()
        scoring = max(clock() - began, task.scoring_seconds)
        optimiser = run.fit(task.learner(device, minutes), scoring + _SAVING_SECONDS, report)
        with workspace.publishing() as draft:
            manifest, after = task.finish(optimiser.averaged, draft)
            training = {
                "skytally": VERSION,
                "date": datetime.now(UTC).date().isoformat(),
                "from": {"weights": task.start.weights, "revision": run.revision},
                "truth": truth.absolute().name,
                "seconds": round(run.spent),
                "steps": optimiser.steps,
                "device": device,
                "boxes": _counts(task.split.training),
                "images": _names(task.split.training),
                "validation": task.split.method,
                "validation_images": _names(task.split.validation),
                "before": before,
                "after": after,
            }
            manifest = manifest.model_copy(update={"training": training})
            manifest = manifest.model_copy(update={"limits": card.limits(manifest)})
            manifest.write(draft / TRAINED_MANIFEST)
            (draft / "README.md").write_text(card.card(manifest, output.name), encoding="utf-8")
    return manifest


def _task(
    reader: PlotReader, images: Sequence[Path], truth: Path, what: Sequence[str]
) -> tuple[list[Plot], DetectorTask | HealthTask]:
    name = truth.absolute().name
    if HEALTH not in map(standard_label, what):
        plots = checks.for_detector(reader.plots(images, truth, what), name)
        return plots, DetectorTask(reader, plots)
    if len(what) > 1:
        raise InputError(
            "The alive/dead classifier is a model of its own. Give --what health alone."
        )
    plots = checks.for_classifier(reader.plots(images, truth), name)
    return plots, HealthTask(reader, plots)


def _announce(task: DetectorTask | HealthTask) -> None:
    split = task.split
    kept, held = _counts(split.training), _counts(split.validation)
    log.info("Training %s on %s.", task.start.weights, card.counted(kept))
    log.info("Validating on %s: %s.", split.method, card.counted(held))
    notes = [f"no {label} box is in the validation part." for label in kept if label not in held]
    if split.spatial:
        notes.append(
            "too few images have labels to set one aside, so one was cut in two. Expect lower "
            "scores on other images."
        )
    elif _shares_ground(split):
        notes.append("some images overlap, so the validation scores may be too high.")
    notes += [
        f"the labels cover under a quarter of {plot.name}, so only their bounds are used."
        for plot in (part.plot for part in (*split.training, *split.validation))
        if plot.labelled_area
    ]
    warn_once(notes)


def _shares_ground(split: Split) -> bool:
    scenes = {part.plot.path: part.plot.scene for part in (*split.training, *split.validation)}
    placed = [scene for scene in scenes.values() if scene.crs]
    return bool(overlap_warnings(placed))


def _counts(parts: Sequence[PlotPart]) -> dict[str, int]:
    return dict(
        sorted(Counter(one for part in parts for one in part.truth.labels.tolist()).items())
    )


def _names(parts: Sequence[PlotPart]) -> list[str]:
    return sorted({part.plot.name for part in parts})


def _fingerprint(plots: Sequence[Plot], revision: str) -> str:
    """Stopped runs hold this, so a change to what it hashes would strand them."""
    digest = hashlib.sha256(revision.encode())
    for plot in plots:
        facts = (plot.scene.pixel_hash, plot.scene.gsd_m, plot.truth.labels.tolist())
        digest.update(repr(facts).encode() + plot.truth.boxes.tobytes())
    return digest.hexdigest()
