"""Writes a small network for OpenVINO, and reads it back, so that its weights ship only once."""

import re
import warnings
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn

from skytally.detection.openvino_runtime import import_openvino
from skytally.domain.arrays import Pixels
from skytally.errors import InputError
from skytally.training.tuning.networks import FILTER_SIZE

_LAYER = re.compile(r"__module\.network\.([\w.]+)/aten::(?:batch_norm|_convolution|linear)/")


class DetectorOutputs(nn.Module):
    """Takes bytes with channels last."""

    def __init__(self, network: nn.Module) -> None:
        super().__init__()
        self.network = network

    def forward(self, pixels: Tensor) -> tuple[Tensor, ...]:
        return tuple(self.network(pixels.float().permute(0, 3, 1, 2)))


class HealthMargin(nn.Module):
    """Takes bytes with channels last; the result is positive for a dead crown."""

    def __init__(self, network: nn.Module, threshold: float) -> None:
        super().__init__()
        self.network, self.threshold = network, threshold

    def forward(self, pixels: Tensor) -> Tensor:
        margin: Tensor = self.network(pixels.float().permute(0, 3, 1, 2)) - self.threshold
        return margin


def converted(network: nn.Module, sample: Pixels) -> Any:
    """As an OpenVINO model."""
    convert, example = import_openvino().convert_model, torch.from_numpy(sample.copy())
    with warnings.catch_warnings(action="ignore"):
        return convert(network.eval(), example_input=example, input=[-1, -1, -1, 3])


def export_float(network: nn.Module, sample: Pixels, folder: Path, name: str) -> Any:
    """Save the float copy, and return it as an OpenVINO model."""
    model = converted(network, sample)
    folder.mkdir(parents=True, exist_ok=True)
    import_openvino().save_model(model, folder / f"{name}.float.xml", compress_to_fp16=True)
    return model


@torch.no_grad()
def restore(network: nn.Module, file: Path, pixels: Tensor) -> nn.Module:
    """Gives ``network`` the weights in a ``NAME.float.xml``, and so the same outputs.

    Exporting folds each batch norm into its convolution. They are unfolded by the statistics
    of ``pixels``, a batch like those that the network will train on.
    """
    stored = _stored_layers(file)
    hooks, before = [], None
    for name, module in network.eval().named_modules():
        if isinstance(module, nn.BatchNorm2d) and before is not None:
            weights, bias = _taken(stored, name, before.weight, file)
            scale = weights.square().mean((1, 2, 3)).sqrt().clamp(min=1e-6) / FILTER_SIZE
            before.weight.copy_(weights / scale[:, None, None, None])
            hooks.append(module.register_forward_pre_hook(_Unfold(scale, bias)))
        elif isinstance(module, nn.Conv2d | nn.Linear):
            before = module
            if module.bias is not None:
                weights, bias = _taken(stored, name, module.weight, file)
                module.weight.copy_(weights)
                module.bias.copy_(bias)
    network(pixels)
    for hook in hooks:
        hook.remove()
    return network


class _Unfold:
    """Sets a batch norm to scale and shift the inputs that it sees as the stored layer did."""

    def __init__(self, scale: Tensor, bias: Tensor) -> None:
        self._scale, self._bias = scale, bias

    def __call__(self, norm: Any, inputs: tuple[Tensor]) -> None:
        variance, mean = torch.var_mean(inputs[0], (0, 2, 3))
        norm.running_mean.copy_(mean)
        norm.running_var.copy_(variance)
        norm.weight.copy_(self._scale * (variance + norm.eps).sqrt())
        norm.bias.copy_(self._bias + self._scale * mean)


def _taken(
    stored: dict[str, tuple[Tensor, Tensor]], name: str, like: Tensor, file: Path
) -> tuple[Tensor, Tensor]:
    if name not in stored or stored[name][0].shape != like.shape:
        raise InputError(f"{file} is not a model of the kind being trained: its {name} differs.")
    return stored[name]


def _stored_layers(file: Path) -> dict[str, tuple[Tensor, Tensor]]:
    """Weights and bias, by the name of the module that adds the bias."""
    layers = {}
    for node in import_openvino().Core().read_model(file).get_ordered_ops():
        named = _LAYER.match(node.get_friendly_name())
        if named and node.get_type_name() == "Add":
            weights, bias = _operand(node.input_value(0).get_node()), _operand(node).flatten()
            layers[named.group(1)] = (weights, bias + _threshold_after(node))
    return layers


def _threshold_after(node: Any) -> Tensor:
    """The classifier's threshold is a constant that follows its last layer, and joins its bias."""
    for kind in ("Gather", "Add"):
        following = [port.get_node() for port in node.output(0).get_target_inputs()]
        if [one.get_type_name() for one in following] != [kind]:
            return torch.zeros(1)
        node = following[0]
    return _operand(node).flatten()


def _operand(node: Any) -> Tensor:
    constant = node.input_value(1).get_node()
    if constant.get_type_name() == "Convert":
        constant = constant.input_value(0).get_node()
    return torch.tensor(constant.get_data()).float()
