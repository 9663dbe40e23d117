"""The optimiser loop: trains until the time is up, and saves enough to go on after a stop."""

from __future__ import annotations

import copy
import logging
import math
import signal
import threading
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol

import numpy as np
import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

from skytally.detection.accelerators import usable_precisions
from skytally.detection.detector import ModelIdentity
from skytally.domain.events import Progress, Report
from skytally.errors import InputError, SkytallyError
from skytally.formats.files import replacing

log = logging.getLogger(__name__)

STATE_FORMAT = "1"
_FIRST_RELEASE = {"bundled/tree": "94d962827f43", "bundled/health": "5474c67960e0"}
"""Its runs do not record the revision that they began with."""
_OTHER_VERSION = "is from another version of Skytally. To go on, use that version."
_WARM_UP_STEPS = 15
_LEAST_SHARE = 1 / 3
"""Of the budget that goes to training, however long the rest takes."""
_SAVE_EVERY_SECONDS = 15
_SAVING_SHARE = 0.03
_AVERAGED_SHARE = 1 / 15
"""The part of a run that the kept weights are a running mean of."""


class Learner(Protocol):
    """A network in PyTorch, with the labels that it learns from."""

    @property
    def network(self) -> nn.Module: ...

    @property
    def rate(self) -> float: ...

    @property
    def rate_factors(self) -> Mapping[str, float]:
        """Factors on the rate, by how a weight's name starts."""

    def loss(self, random: np.random.Generator) -> Tensor:
        """Of a new batch."""


class Optimiser:
    """AdamW with cosine decay, by the share of the run that is done.

    ``averaged`` holds the weights to keep.
    """

    def __init__(self, network: nn.Module, rate: float, factors: Mapping[str, float]) -> None:
        """``factors`` multiply the rate of the weights whose names start so."""
        layout = memory_layout(next(network.parameters()).device.type)
        self.network = network.to(memory_format=layout).train()
        self._trained = {name: one for name, one in network.named_parameters() if one.requires_grad}
        by_rate = defaultdict(list)
        for name, weights in self._trained.items():
            factor = next((own for start, own in factors.items() if name.startswith(start)), 1)
            by_rate[rate * factor].append(weights)
        self._rates = list(by_rate)
        groups = [{"params": weights} for weights in by_rate.values()]
        self._adam = torch.optim.AdamW(groups, weight_decay=0.05, fused=True)
        self._average = copy.deepcopy(network)
        self.steps = 0
        self.done = 0.0

    def advance(self, loss: Tensor, done: float, warm_up: int) -> None:
        """One step, which brings the run to the share ``done``. ``warm_up`` is in steps."""
        self.steps += 1
        share = min(self.steps / warm_up, 0.51 + 0.49 * math.cos(math.pi * self.done))
        for group, rate in zip(self._adam.param_groups, self._rates, strict=True):
            group["lr"] = rate * share
        self._adam.zero_grad()
        torch.autograd.backward(loss)
        nn.utils.clip_grad_norm_(self.network.parameters(), 10)
        self._adam.step()
        blend = 1.0 if self.steps == 1 else min(1.0, (done - self.done) / _AVERAGED_SHARE)
        newest = self.network.state_dict()
        for name, mean in self._average.state_dict().items():
            if mean.is_floating_point():
                mean.lerp_(newest[name], blend)
        self.done = done

    @property
    def averaged(self) -> nn.Module:
        return self._average.eval()

    def tensors(self) -> dict[str, Tensor]:
        """All that ``resume`` needs."""
        parts = {"network": self.network.state_dict(), "average": self._average.state_dict()}
        state = {f"{part}/{name}": one for part in parts for name, one in parts[part].items()}
        for name, weights in self._trained.items():
            state |= {f"{key}/{name}": one for key, one in self._adam.state[weights].items()}
        state["progress"] = torch.tensor([self.steps, self.done], dtype=torch.float64)
        return {name: one.detach().cpu().contiguous() for name, one in state.items()}

    def resume(self, state: Mapping[str, Tensor]) -> None:
        for part, network in (("network", self.network), ("average", self._average)):
            network.load_state_dict(
                {name: state[f"{part}/{name}"] for name in network.state_dict()}
            )
        for name, weights in self._trained.items():
            if f"step/{name}" in state:
                own = self._adam.state[weights]
                own["step"] = state[f"step/{name}"].to(weights.device)
                # The fused step takes the moments to be laid out in memory as the weights are.
                for key in ("exp_avg", "exp_avg_sq"):
                    own[key] = torch.empty_like(weights).copy_(state[f"{key}/{name}"])
        self.steps, self.done = int(state["progress"][0]), float(state["progress"][1])


def memory_layout(device: str) -> torch.memory_format:
    """Channels last is faster, but on Apple's GPU it can break batch norm's gradients."""
    return torch.contiguous_format if device == "mps" else torch.channels_last


def placed(pictures: Tensor, device: str) -> Tensor:
    """A batch with its channels first, on a device and laid out for it."""
    return pictures.to(device).contiguous(memory_format=memory_layout(device))


def training_device(asked: str) -> str:
    if asked == "auto":  # Apple's GPU is taken only by name: faulty gradients raise no error
        return "cuda" if usable_precisions("cuda") else "cpu"
    if not usable_precisions(asked):
        raise InputError(f"PyTorch finds no {asked} device here. Give --device cpu.")
    return asked


@dataclass
class Run:
    """One training, which may be stopped and resumed."""

    state: Path
    start: ModelIdentity
    fingerprint: Callable[[str], str]
    """A hash of the pixels, the labels and the given revision of the starting weights."""
    seconds: float
    clock: Callable[[], float]
    """Seconds since this command began."""
    revision: str = field(init=False)
    """Of the weights that the run began with."""
    _earlier: float = 0

    def __post_init__(self) -> None:
        self.revision = self.start.revision
        if not self.state.exists():
            return
        try:
            with safe_open(self.state, "pt") as file:  # type: ignore[no-untyped-call]
                saved = file.metadata()
            if saved["format"] != STATE_FORMAT:
                raise self._refusal(_OTHER_VERSION)
            fingerprint, self._earlier = saved["recipe"], float(saved["seconds"])
        except (OSError, SafetensorError, KeyError, TypeError, ValueError) as error:
            raise self._refusal(f"is damaged ({error}).") from error
        bundled = self.start.weights.startswith("bundled/")
        # A stopped run holds its whole network, so it outlives an upgrade of the bundled one.
        if bundled and saved.get("weights", self.start.weights) == self.start.weights:
            self.revision = saved.get("revision") or _FIRST_RELEASE[self.start.weights]
        if fingerprint != self.fingerprint(self.revision):
            raise self._refusal(
                "has other images, labels or starting weights. To go on, use those that it "
                "began with."
            )

    def _refusal(self, cause: str) -> InputError:
        return InputError(
            f"The unfinished run in {self.state.parent} {cause} It is left as it was. To start "
            "afresh, change -o or delete that folder."
        )

    @property
    def spent(self) -> float:
        return self._earlier + self.clock()

    def fit(self, learner: Learner, closing_seconds: float, report: Report) -> Optimiser:
        """Stops ``closing_seconds`` early, for saving and scoring."""
        optimiser = Optimiser(learner.network, learner.rate, learner.rate_factors)
        if self.state.exists():
            try:
                optimiser.resume(load_file(self.state))
            except (KeyError, RuntimeError) as error:  # its network has other layers
                raise self._refusal(_OTHER_VERSION) from error
            log.info("Going on from where training stopped, at %.0f%%.", 100 * optimiser.done)
        random = np.random.default_rng(optimiser.steps)
        began, rest = self.spent, 1 - optimiser.done
        span = max(self.seconds - began - closing_seconds, rest * _LEAST_SHARE * self.seconds)
        if rest and began + span + closing_seconds > self.seconds + 1:
            total = began + span + closing_seconds
            log.warning("Note: with loading and scoring, this needs about %.0f s in all.", total)
        next_save = began + _SAVE_EVERY_SECONDS
        with _stop_requests() as stop:
            while optimiser.done < 1 and not stop.is_set():
                loss = learner.loss(random)
                if not torch.isfinite(loss):
                    raise SkytallyError("Training diverged. Start from other --weights.")
                now = self.spent
                optimiser.advance(
                    loss, min(1, 1 - rest * (1 - (now - began) / span)), _WARM_UP_STEPS
                )
                if now >= next_save:
                    self._save(optimiser)
                    next_save = now + max(_SAVE_EVERY_SECONDS, (self.spent - now) / _SAVING_SHARE)
                left = began + span + closing_seconds - now
                report(Progress("training", "Training (%)", int(100 * optimiser.done), 100, left))
            self._save(optimiser)
        if stop.is_set():
            log.warning(
                "Stopped at %.0f%%. The same command goes on from here.", 100 * optimiser.done
            )
            raise KeyboardInterrupt
        return optimiser

    def _save(self, optimiser: Optimiser) -> None:
        facts = {
            "format": STATE_FORMAT,
            "weights": self.start.weights,
            "revision": self.revision,
            "recipe": self.fingerprint(self.revision),
            "seconds": str(self.spent),
        }
        with replacing(self.state) as scratch:
            try:
                save_file(optimiser.tensors(), scratch, facts)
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
