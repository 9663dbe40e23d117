"""The optimiser, schedule and weight averaging that both bundled networks train with."""

import math

import torch
from torch import Tensor, nn
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn


class Fitting:
    """AdamW with warm-up and cosine decay. ``averaged`` holds the weights to keep."""

    def __init__(self, network: nn.Module, steps: int, rate: float) -> None:
        self.network = network.to(memory_format=torch.channels_last).train()
        trunk: list[Tensor] = []
        head: list[Tensor] = []
        for name, weights in network.named_parameters():
            if weights.requires_grad:
                (trunk if name.startswith("trunk") else head).append(weights)
        groups = [{"params": trunk, "lr": rate / 2}, {"params": head, "lr": rate}]
        self._optimiser = torch.optim.AdamW(groups, weight_decay=0.05, fused=True)
        warm_up = max(1, steps // 25)
        self._schedule = torch.optim.lr_scheduler.LambdaLR(
            self._optimiser,
            lambda step: min((step + 1) / warm_up, 0.51 + 0.49 * math.cos(math.pi * step / steps)),
        )
        decay = max(0.0, 1 - 15 / steps)
        averaging = get_ema_multi_avg_fn(decay)  # type: ignore[no-untyped-call]
        self._average = AveragedModel(network, multi_avg_fn=averaging, use_buffers=True)

    def step(self, loss: Tensor) -> None:
        self._optimiser.zero_grad()
        torch.autograd.backward(loss)
        nn.utils.clip_grad_norm_(self.network.parameters(), 10)
        self._optimiser.step()
        self._schedule.step()
        self._average.update_parameters(self.network)

    @property
    def averaged(self) -> nn.Module:
        return self._average.module.eval()
