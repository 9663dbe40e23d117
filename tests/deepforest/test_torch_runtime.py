"""The GPU runtime, run on the processor."""

import sys

import numpy as np
import pytest
import torch

from skytally.detection.deepforest import devices, gpu
from skytally.detection.deepforest.devices import TorchRuntime, choose_runtime
from skytally.detection.deepforest.precision import check_crops
from skytally.detection.deepforest.runtime import PrecisionOverflowError
from skytally.downloads.records import ModelRecords
from skytally.errors import InputError, SkytallyError
from skytally.settings import Settings


@pytest.fixture
def runtime(home):
    return TorchRuntime("cpu", ModelRecords(home))


def test_a_batch_gives_openvinos_candidates(catalogue, runtime, mixed_checkpoint, plot):
    """PyTorch runs the whole box head, so this also shows that the sparse one loses nothing."""
    detector = catalogue(mixed_checkpoint).detector("Bird")
    windows = [plot[:250, :333], plot[150:, 67:]]
    network = runtime.retinanet(detector.checkpoint, "f32")
    for floor in (0.1, 0.35):
        for own, other in zip(
            network(windows, floor), detector.network()(windows, floor), strict=True
        ):
            _, rows, others = np.intersect1d(
                2 * own.anchors + own.classes,
                2 * other.anchors + other.classes,
                return_indices=True,
            )
            assert len(rows) >= 0.995 * max(len(own.scores), len(other.scores)) > 0
            np.testing.assert_allclose(own.scores[rows], other.scores[others], atol=1e-3)
            np.testing.assert_allclose(own.offsets[rows], other.offsets[others], atol=1e-3)


def test_half_precision_is_used_close_and_never_overflows_silently(
    catalogue, runtime, tree_checkpoint, variant, plot
):
    def scores(precision, **changes):
        folder = variant(tree_checkpoint, min_size=64, **changes)
        checkpoint = catalogue(folder).detector("Tree").checkpoint
        return runtime.retinanet(checkpoint, precision)([plot], 0)[0].scores

    assert 1e-5 < np.abs(scores("f16") - scores("f32")).max() < 0.02
    with pytest.raises(PrecisionOverflowError, match="--precision f32"):
        scores("f16", image_std=[1e-7] * 3)


def test_the_classifier_gives_openvinos_logits(catalogue, runtime, health_checkpoint):
    classifier = catalogue(health_checkpoint).health_classifier()
    crops = check_crops()[:6]
    logits = runtime.crop_net(classifier.checkpoint, "f32")(crops)
    np.testing.assert_allclose(logits, classifier.network()(crops), atol=5e-3)


def test_batches_halve_when_memory_runs_out_and_stay_halved():
    sizes, room = [], 2

    def work(batch):
        sizes.append(len(batch))
        if len(batch) > room:
            raise torch.OutOfMemoryError("CUDA out of memory.")
        return list(batch)

    batches = gpu.HalvingBatches("cuda")
    assert batches.run(work, list("abcdefgh")) == list("abcdefgh")
    assert batches.run(work, list("xyz")) == list("xyz")
    assert sizes == [8, 4, 2, 2, 2, 2, 2, 1]
    room = 0
    with pytest.raises(SkytallyError, match="--device cpu"):
        batches.run(work, list("xyz"))
    with pytest.raises(RuntimeError, match="size"):
        batches.run(lambda _: torch.ones(2) + torch.ones(3), list("x"))


def test_the_device_follows_what_pytorch_finds(home, monkeypatch):
    def device(**settings):
        return choose_runtime(Settings(**settings), ModelRecords(home)).device

    monkeypatch.setattr(devices, "likely_device", lambda: "cuda")
    monkeypatch.setattr(devices, "usable_precisions", lambda _: ())
    assert device() == "cpu"
    with pytest.raises(InputError, match="finds no cuda device"):
        device(device="cuda")

    monkeypatch.setattr(devices, "usable_precisions", lambda _: ("f16", "f32"))
    assert device(device="cuda") == device() == "cuda"
    assert device(device="cpu") == device(precision="int8") == "cpu"
    with pytest.raises(InputError, match="int8 runs only on the processor"):
        device(device="cuda", precision="int8")

    monkeypatch.setitem(sys.modules, "torchvision", None)
    assert device() == "cpu"
    with pytest.raises(InputError, match="torch extra"):
        device(device="mps")
