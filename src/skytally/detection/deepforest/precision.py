"""``--precision auto``: the fastest precision that is seen to agree with f32, on this machine."""

from __future__ import annotations

import logging
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from pydantic import BaseModel

from skytally.detection.deepforest.runtime import PrecisionOverflowError, Runtime
from skytally.domain.arrays import Pixels
from skytally.downloads.records import ModelRecord, ModelRecords
from skytally.geometry.boxes import Tally

log = logging.getLogger(__name__)

LEAST_AGREEMENT = 0.97

Result = TypeVar("Result")


class Trial(BaseModel):
    precision: str
    agreement: float
    seconds: float


class Verdict(ModelRecord):
    KIND = "verdict"
    cases: int
    """How many things f32 found in the samples."""
    trials: tuple[Trial, ...]
    """f32's comes first. It is the only one if the cases were too few to judge by."""

    @property
    def precision(self) -> str:
        agreeing = [trial for trial in self.trials if trial.agreement >= LEAST_AGREEMENT]
        return min(agreeing, key=lambda trial: trial.seconds).precision

    def __str__(self) -> str:
        others = [f"{trial.precision} agrees at {trial.agreement:.3f}" for trial in self.trials[1:]]
        return f"{self.precision} ({', '.join(others) or 'too few sample results to judge by'})"


@dataclass(frozen=True)
class AgreementCheck(Generic[Result]):
    """How to run one model on samples and compare two of its runs."""

    name: str
    key: tuple[object, ...]
    """Everything about the model that the verdict depends on."""
    samples: Callable[[], Sequence[Pixels]]
    load: Callable[[str], Callable[[Pixels], Result]]
    compare: Callable[[list[Result], list[Result]], Tally]
    """Takes one precision's results and then f32's."""
    least_cases: int

    def known(self, runtime: Runtime, records: ModelRecords) -> Verdict | None:
        return records.read(Verdict, self.key, runtime.fingerprint)

    def verdict(self, runtime: Runtime, records: ModelRecords) -> Verdict:
        if verdict := self.known(runtime, records):
            return verdict
        with records.lock("verdict", self.key, runtime.fingerprint):
            if not (verdict := self.known(runtime, records)):
                log.info("Finding the fastest safe precision for %s. This is done once.", self.name)
                verdict = self._judge(runtime)
                records.write(verdict, self.key, runtime.fingerprint)
                log.info("%s will run in %s.", self.name, verdict)
        return verdict

    def _judge(self, runtime: Runtime) -> Verdict:
        samples = self.samples()
        # Processor time is not inflated by other programs, but does not see a GPU's work.
        clock = time.process_time if runtime.device == "cpu" else time.perf_counter

        def timed(precision: str) -> tuple[list[Result], float]:
            run = self.load(precision)
            results, seconds = [], []
            for sample in samples:
                started = clock()
                results.append(run(sample))
                seconds.append(clock() - started)
            return results, min(seconds)

        reference, seconds = timed("f32")
        cases = self.compare(reference, reference).truth
        trials = [Trial(precision="f32", agreement=1, seconds=seconds)]
        faster = [name for name in runtime.precisions() if name != "f32"]
        for precision in faster if cases >= self.least_cases else []:
            try:
                results, seconds = timed(precision)
                agreement = self.compare(results, reference).f1
            except PrecisionOverflowError:
                agreement = 0
            trials.append(Trial(precision=precision, agreement=agreement, seconds=seconds))
        return Verdict(cases=cases, trials=tuple(trials))
