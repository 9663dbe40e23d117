"""``--precision auto``: the fastest precision that is seen to agree with f32, on this machine.

int8 is calibrated on the sample images. The check sees turned and mirrored views of them, so it
never judges int8 on its own calibration inputs.
"""

from __future__ import annotations

import logging
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

import numpy as np
from pydantic import BaseModel

from skytally.detection.deepforest.runtime import PrecisionOverflowError, Runtime
from skytally.domain.arrays import Pixels
from skytally.domain.classes import BIRD, TREE
from skytally.downloads.records import ModelRecord, ModelRecords
from skytally.geometry.boxes import Tally
from skytally.imagery.samples import DYING_STAND, LIVING_STAND, sample_pixels

log = logging.getLogger(__name__)

LEAST_AGREEMENT = 0.97
MOST_COUNT_CHANGE = 0.02
"""Agreement alone would let a count drift by 6%. One thing more or less is always allowed."""

_FORESTS = (LIVING_STAND, DYING_STAND)
_COLONY = "pelicans.jpg"
_COLONY_WINDOW = 800
_CROP = 40

T = TypeVar("T")


class PrecisionTrial(BaseModel):
    precision: str
    agreement: float
    count: int
    seconds: float


class PrecisionVerdict(ModelRecord):
    KIND = "verdict"
    cases: int
    """How many things f32 found in the samples."""
    trials: tuple[PrecisionTrial, ...]
    """f32's comes first. It is the only one if the cases were too few to judge by."""

    @property
    def precision(self) -> str:
        leeway = max(MOST_COUNT_CHANGE * self.cases, 1)
        agreeing = [
            trial
            for trial in self.trials
            if trial.agreement >= LEAST_AGREEMENT and abs(trial.count - self.cases) <= leeway
        ]
        return min(agreeing, key=lambda trial: trial.seconds).precision

    def __str__(self) -> str:
        others = [
            f"{trial.precision} agrees at {trial.agreement:.3f} "
            f"and counts {trial.count} for {self.cases}"
            for trial in self.trials[1:]
        ]
        return f"{self.precision} ({'; '.join(others) or 'too few sample results to judge by'})"


@dataclass(frozen=True)
class AgreementCheck(Generic[T]):
    """How to run one model on samples and compare two of its runs."""

    name: str
    key: tuple[object, ...]
    """Everything about the model that the verdict depends on."""
    samples: Callable[[], Sequence[Pixels]]
    load: Callable[[str], Callable[[Pixels], T]]
    compare: Callable[[list[T], list[T]], Tally]
    """Takes one precision's results and then f32's."""
    least_cases: int

    def known(self, runtime: Runtime, records: ModelRecords) -> PrecisionVerdict | None:
        return records.read(PrecisionVerdict, self.key, runtime.fingerprint)

    def verdict(self, runtime: Runtime, records: ModelRecords) -> PrecisionVerdict:
        if verdict := self.known(runtime, records):
            return verdict
        with records.lock("verdict", self.key, runtime.fingerprint):
            if not (verdict := self.known(runtime, records)):
                log.info("Finding the fastest safe precision for %s. This is done once.", self.name)
                verdict = self._judge(runtime)
                records.write(verdict, self.key, runtime.fingerprint)
                log.info("%s will run in %s.", self.name, verdict)
        return verdict

    def _judge(self, runtime: Runtime) -> PrecisionVerdict:
        samples = self.samples()
        # Processor time is not inflated by other programs, but does not see a GPU's work.
        clock = time.process_time if runtime.device == "cpu" else time.perf_counter

        def timed(precision: str) -> tuple[list[T], float]:
            run = self.load(precision)
            results, seconds = [], []
            for sample in samples:
                started = clock()
                results.append(run(sample))
                seconds.append(clock() - started)
            return results, min(seconds)

        reference, seconds = timed("f32")
        cases = self.compare(reference, reference).truth
        trials = [PrecisionTrial(precision="f32", agreement=1, count=cases, seconds=seconds)]
        faster = [name for name in runtime.precisions() if name != "f32"]
        for precision in faster if cases >= self.least_cases else []:
            try:
                results, seconds = timed(precision)
                tally = self.compare(results, reference)
            except PrecisionOverflowError:
                tally = Tally(0, 0, cases)
            trials.append(
                PrecisionTrial(
                    precision=precision, agreement=tally.f1, count=tally.found, seconds=seconds
                )
            )
        return PrecisionVerdict(cases=cases, trials=tuple(trials))


def calibration_windows() -> list[Pixels]:
    """The same for every model: ranges must cover bright water as well as dark canopy."""
    return [*map(sample_pixels, _FORESTS), sample_pixels(_COLONY)[:_COLONY_WINDOW, :_COLONY_WINDOW]]


def check_windows(labels: tuple[str, ...]) -> list[Pixels]:
    """Views of the samples that show these classes, or of all of them if none does."""
    forests = [sample_pixels(name) for name in _FORESTS]
    colony = [sample_pixels(_COLONY)[-_COLONY_WINDOW:, -_COLONY_WINDOW:]]
    scenes = (forests if labels != (BIRD,) else []) + (colony if labels != (TREE,) else [])
    return [view for scene in scenes for view in (np.rot90(scene), scene[::-1])]


def calibration_crops() -> list[Pixels]:
    return _crops()[1::8]


def check_crops() -> list[Pixels]:
    return _crops()[::2]


def _crops() -> list[Pixels]:
    """Squares the size of a crown. SOAP_061 is a stand of mostly dead trees."""
    return [
        forest[top : top + _CROP, left : left + _CROP]
        for forest in map(sample_pixels, _FORESTS)
        for top in range(0, forest.shape[0], _CROP)
        for left in range(0, forest.shape[1], _CROP)
    ]
