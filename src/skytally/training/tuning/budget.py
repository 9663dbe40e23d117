"""Trains until the time is up, and keeps enough on disk to go on after a stop."""

from __future__ import annotations

import logging
import signal
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import load_file, save_file

from skytally.detection.deepforest.gpu import usable_precisions
from skytally.domain.events import Progress
from skytally.errors import InputError, SkytallyError
from skytally.formats.files import replacing
from skytally.training.evaluation.truth import Report
from skytally.training.loop import Descent
from skytally.training.tuning.course import Learner

log = logging.getLogger(__name__)

STATE_FORMAT = "1"
_WARM_UP_STEPS = 15
_LEAST_SHARE = 1 / 3
"""Of the budget that goes to training, however long the rest takes."""
_SAVE_EVERY_SECONDS = 15
_SAVING_SHARE = 0.03


def training_device(asked: str) -> str:
    if asked == "auto":
        return next((device for device in ("cuda", "mps") if usable_precisions(device)), "cpu")
    if not usable_precisions(asked):
        raise InputError(f"PyTorch finds no {asked} device here. Give --device cpu.")
    return asked


@dataclass
class Run:
    """One training, over as many sittings as it takes."""

    state: Path
    recipes: Mapping[str, str]
    """A hash of the pixels, the labels and the starting weights, by the revision of those.

    A new run starts from the first. A stopped one holds its whole network, so it may be of any.
    """
    seconds: float
    clock: Callable[[], float]
    """Seconds since this sitting began."""
    revision: str = field(init=False)
    _earlier: float = 0

    def __post_init__(self) -> None:
        self.revision = next(iter(self.recipes))
        if not self.state.exists():
            return
        advice = f"Delete {self.state.parent} to start afresh, or change -o."
        try:
            with safe_open(self.state, "pt") as file:  # type: ignore[no-untyped-call]
                saved = file.metadata()
            recipe, self._earlier = (saved["format"], saved["recipe"]), float(saved["seconds"])
        except (OSError, SafetensorError, KeyError, TypeError, ValueError) as error:
            raise InputError(f"The unfinished run is damaged ({error}). {advice}") from error
        known = {(STATE_FORMAT, own): revision for revision, own in self.recipes.items()}
        if recipe not in known:
            raise InputError(f"An unfinished run has other images, labels or weights. {advice}")
        self.revision = known[recipe]

    @property
    def spent(self) -> float:
        return self._earlier + self.clock()

    def fit(self, learner: Learner, closing_seconds: float, report: Report) -> Descent:
        """Stops ``closing_seconds`` early, for saving and scoring."""
        descent = Descent(learner.network, learner.rate, learner.paces)
        if self.state.exists():
            descent.resume(load_file(self.state))
            log.info("Going on from where training stopped, at %.0f%%.", 100 * descent.done)
        random = np.random.default_rng(descent.steps)
        began, rest = self.spent, 1 - descent.done
        span = max(self.seconds - began - closing_seconds, rest * _LEAST_SHARE * self.seconds)
        if rest and began + span + closing_seconds > self.seconds + 1:
            total = began + span + closing_seconds
            log.warning("Note: with loading and scoring, this needs about %.0f s in all.", total)
        next_save = began + _SAVE_EVERY_SECONDS
        with _stop_requests() as stop:
            while descent.done < 1 and not stop.is_set():
                loss = learner.loss(random)
                if not torch.isfinite(loss):
                    raise SkytallyError("Training diverged. Start from other --weights.")
                now = self.spent
                descent.advance(loss, min(1, 1 - rest * (1 - (now - began) / span)), _WARM_UP_STEPS)
                if now >= next_save:
                    self._save(descent)
                    next_save = now + max(_SAVE_EVERY_SECONDS, (self.spent - now) / _SAVING_SHARE)
                left = began + span + closing_seconds - now
                report(Progress("training", "Training (%)", int(100 * descent.done), 100, left))
            self._save(descent)
        if stop.is_set():
            log.warning(
                "Stopped at %.0f%%. The same command goes on from here.", 100 * descent.done
            )
            raise KeyboardInterrupt
        return descent

    def _save(self, descent: Descent) -> None:
        recipe = self.recipes[self.revision]
        facts = {"format": STATE_FORMAT, "recipe": recipe, "seconds": str(self.spent)}
        with replacing(self.state) as scratch:
            try:
                save_file(descent.tensors(), scratch, facts)
            except SafetensorError as error:
                raise OSError(str(error)) from error


@contextmanager
def _stop_requests() -> Iterator[threading.Event]:
    """Ctrl-C and a polite kill wait for the step to end, so that what is saved is whole."""
    stop = threading.Event()
    kinds = (signal.SIGINT, signal.SIGTERM)
    main = threading.current_thread() is threading.main_thread()
    usual = {kind: signal.signal(kind, lambda *_: stop.set()) for kind in kinds if main}
    try:
        yield stop
    finally:
        for kind, handler in usual.items():
            signal.signal(kind, handler)
