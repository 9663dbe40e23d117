"""The optimiser, schedule and weight averaging that every network trains with."""

import copy
import math
from collections import defaultdict
from collections.abc import Mapping

import torch
from torch import Tensor, nn

_AVERAGED_SHARE = 1 / 15
"""The part of a run that the kept weights are a running mean of."""


def mixed_precision() -> torch.autocast:
    """bf16 where the processor has it, to save a third of a step. Elsewhere it is far slower."""
    return torch.autocast("cpu", torch.bfloat16, enabled=torch.cpu._is_avx512_bf16_supported())


class Descent:
    """AdamW with cosine decay, by the share of the run that is done.

    ``averaged`` holds the weights to keep.
    """

    def __init__(self, network: nn.Module, rate: float, paces: Mapping[str, float]) -> None:
        """``paces`` multiply the rate of the weights whose names start so."""
        self.network = network.to(memory_format=torch.channels_last).train()
        self._trained = {name: one for name, one in network.named_parameters() if one.requires_grad}
        by_rate = defaultdict(list)
        for name, weights in self._trained.items():
            pace = next((pace for start, pace in paces.items() if name.startswith(start)), 1)
            by_rate[rate * pace].append(weights)
        self._rates = list(by_rate)
        groups = [{"params": weights} for weights in by_rate.values()]
        self._optimiser = torch.optim.AdamW(groups, weight_decay=0.05, fused=True)
        self._average = copy.deepcopy(network)
        self.steps = 0
        self.done = 0.0

    def advance(self, loss: Tensor, done: float, warm_up: int) -> None:
        """One step, which brings the run to the share ``done``. ``warm_up`` is in steps."""
        self.steps += 1
        share = min(self.steps / warm_up, 0.51 + 0.49 * math.cos(math.pi * self.done))
        for group, rate in zip(self._optimiser.param_groups, self._rates, strict=True):
            group["lr"] = rate * share
        self._optimiser.zero_grad()
        torch.autograd.backward(loss)
        nn.utils.clip_grad_norm_(self.network.parameters(), 10)
        self._optimiser.step()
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
            state |= {f"{key}/{name}": one for key, one in self._optimiser.state[weights].items()}
        state["progress"] = torch.tensor([self.steps, self.done], dtype=torch.float64)
        return {name: one.detach().cpu().contiguous() for name, one in state.items()}

    def resume(self, state: Mapping[str, Tensor]) -> None:
        for part, network in (("network", self.network), ("average", self._average)):
            network.load_state_dict(
                {name: state[f"{part}/{name}"] for name in network.state_dict()}
            )
        for name, weights in self._trained.items():
            if f"step/{name}" in state:
                own = self._optimiser.state[weights]
                own["step"] = state[f"step/{name}"].to(weights.device)
                # The fused step takes the moments to be laid out in memory as the weights are.
                for key in ("exp_avg", "exp_avg_sq"):
                    own[key] = torch.empty_like(weights).copy_(state[f"{key}/{name}"])
        self.steps, self.done = int(state["progress"][0]), float(state["progress"][1])


class Fitting(Descent):
    """A run of a set number of steps."""

    def __init__(self, network: nn.Module, steps: int, rate: float) -> None:
        super().__init__(network, rate, {"trunk": 0.5})
        self._total = steps

    def step(self, loss: Tensor) -> None:
        self.advance(loss, (self.steps + 1) / self._total, max(1, self._total // 25))
