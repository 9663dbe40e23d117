"""What is chosen for each kind of GPU. No GPU is used: PyTorch is told what to report."""

from types import SimpleNamespace

import psutil
import pytest
import torch

from skytally.detection.deepforest.devices import TorchRuntime
from skytally.downloads.records import ModelRecords
from skytally.llm import pool
from skytally.llm.torch_models import _number_format
from skytally.settings import Settings
from skytally.training.tuning.loop import memory_layout, training_device


@pytest.fixture
def machine(monkeypatch):
    def having(device, gigabytes, generation=0):
        size = gigabytes * 2**30
        card = SimpleNamespace(total_memory=size, major=generation)
        monkeypatch.setattr(pool, "likely_device", lambda: device)
        monkeypatch.setattr(torch.backends.mps, "is_available", lambda: device == "mps")
        monkeypatch.setattr(torch.mps, "recommended_max_memory", lambda: size * 2 // 3)
        monkeypatch.setattr(psutil, "virtual_memory", lambda: SimpleNamespace(total=size))
        monkeypatch.setattr(torch.cuda, "is_available", lambda: device == "cuda")
        monkeypatch.setattr(torch.cuda, "current_device", lambda: 0)
        monkeypatch.setattr(torch.cuda, "get_device_properties", lambda _: card)
        monkeypatch.setattr(torch.cuda, "_check_bf16_tensor_supported", lambda _: True)

    return having


@pytest.mark.parametrize(
    ("gpu", "gigabytes", "device", "vision"),
    [
        ("mps", 8, "cpu", pool.VISION_MODEL),
        ("mps", 16, "mps", pool.VISION_MODEL),
        ("cuda", 4, "cpu", pool.VISION_MODEL),
        ("cuda", 8, "cuda", pool.CUDA_VISION_MODEL),
    ],
)
def test_language_models_take_a_gpu_only_if_they_fit(machine, gpu, gigabytes, device, vision):
    machine(gpu, gigabytes)
    models = pool.ModelPool(Settings(llm="local"))
    assert (models._device, models.name("vision")) == (device, vision)


@pytest.mark.parametrize(
    ("gpu", "generation", "wanted"),
    [("cuda", 7, torch.float16), ("cuda", 8, torch.bfloat16), ("mps", 0, torch.float16)],
)
def test_emulated_bf16_is_not_used(machine, gpu, generation, wanted):
    machine(gpu, 16, generation)
    assert _number_format(gpu) == wanted


def test_apples_gpu_takes_small_batches_and_trains_only_by_name(machine, home):
    machine("mps", 16)
    assert TorchRuntime("mps", ModelRecords(home)).batch_size == 2
    assert (training_device("auto"), training_device("mps")) == ("cpu", "mps")
    assert memory_layout("mps") == torch.contiguous_format
