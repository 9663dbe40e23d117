"""Training for a set number of steps, where ``skytally train`` follows the clock."""

import logging
from collections.abc import Callable
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

from skytally.formats.files import replacing
from skytally.training.tuning.loop import Optimiser

log = logging.getLogger(__name__)

_SAVE_EVERY = 100


class FixedSteps(Optimiser):
    def __init__(self, network: nn.Module, steps: int, rate: float) -> None:
        super().__init__(network, rate, {"trunk": 0.5})
        self._total = steps

    def step(self, loss: Tensor) -> None:
        self.advance(loss, (self.steps + 1) / self._total, max(1, self._total // 25))
        if self.steps % 50 == 0:
            log.info("step %d of %d, loss %.3f", self.steps, self._total, loss.item())

    def run_until(self, steps: int, loss: Callable[[], Tensor], state: Path) -> None:
        """Goes on from ``state`` if it is there, and saves to it. ``loss`` is of a new batch."""
        if state.is_file():
            self.resume(load_file(state))
        while self.steps < steps:
            self.step(loss())
            if self.steps % _SAVE_EVERY == 0 or self.steps == steps:
                with replacing(state) as scratch:
                    save_file(self.tensors(), scratch)


def mixed_precision() -> torch.autocast:
    """bf16 where the processor has it, to save a third of a step. Elsewhere it is far slower."""
    return torch.autocast("cpu", torch.bfloat16, enabled=torch.cpu._is_avx512_bf16_supported())
