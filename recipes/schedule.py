"""Training for a set number of steps, where ``skytally train`` follows the clock."""

import logging

import torch
from torch import Tensor, nn

from skytally.training.tuning.loop import Optimiser

log = logging.getLogger(__name__)


class FixedSteps(Optimiser):
    def __init__(self, network: nn.Module, steps: int, rate: float) -> None:
        super().__init__(network, rate, {"trunk": 0.5})
        self._total = steps

    def step(self, loss: Tensor) -> None:
        self.advance(loss, (self.steps + 1) / self._total, max(1, self._total // 25))
        if self.steps % 50 == 0:
            log.info("step %d of %d, loss %.3f", self.steps, self._total, loss.item())


def mixed_precision() -> torch.autocast:
    """bf16 where the processor has it, to save a third of a step. Elsewhere it is far slower."""
    return torch.autocast("cpu", torch.bfloat16, enabled=torch.cpu._is_avx512_bf16_supported())
