"""Skytally beside the ``deepforest`` package, on checkpoints that the package saved."""

import json
import re

import numpy as np
import pytest
import torch
from PIL import Image
from safetensors.numpy import load_file, save_file
from torchvision.models import resnet18

import skytally
from benchmarks.deepforest_oracle import SIDES, classify, load_detector
from skytally.detection.deepforest.gpu import load_crop_net
from skytally.geometry.boxes import Tally, areas
from skytally.imagery.samples import SAMPLES


def assert_same_window(checkpoint, detector, window):
    """Returns how many boxes both found."""
    network = load_detector(checkpoint).model.eval()
    with torch.no_grad():
        (wanted,) = network([torch.tensor(window).permute(2, 0, 1) / 255])
    (found,) = detector.detect([window])
    assert len(found.scores) == len(wanted["scores"])
    np.testing.assert_allclose(found.scores, wanted["scores"], atol=1e-3)
    for label in range(len(detector.profile.labels)):
        own = found.boxes[found.classes == label]
        theirs = wanted["boxes"][wanted["labels"] == label].numpy()
        gaps = np.abs(own[:, None] - theirs[None]).max(axis=2).min(axis=0)
        assert gaps.max() < 0.05
    return len(found.scores)


@pytest.mark.parametrize("shape", [(400, 400), (333, 251), (97, 400)], ids=str)
def test_a_window_gives_deepforests_boxes(catalogue, mixed_checkpoint, plot, shape):
    detector = catalogue(mixed_checkpoint, exact=True).detector("Bird")
    assert assert_same_window(mixed_checkpoint, detector, plot[: shape[0], : shape[1]]) > 10


def test_the_seeded_checkpoint_looks_at_the_picture(catalogue, mixed_checkpoint, plot):
    """Otherwise agreement with DeepForest would say nothing about the backbone."""
    upright, flipped = catalogue(mixed_checkpoint).detector("Bird").detect([plot, plot[::-1]])
    assert Tally.of(upright.boxes, flipped.boxes, 0.9).f1 < 0.2


def test_at_full_size_only_exact_stops_at_300_boxes(catalogue, mixed_checkpoint, variant, plot):
    usual = variant(mixed_checkpoint, min_size=800, max_size=1333)
    wide = plot[:250]
    assert assert_same_window(usual, catalogue(usual, exact=True).detector("Bird"), wide) == 300
    (uncapped,) = catalogue(usual).detector("Bird").detect([wide])
    assert len(uncapped.scores) > 300


def test_the_cap_on_candidates_holds_wherever_deepforests_threshold_does(
    catalogue, tree_checkpoint, variant, plot
):
    few = variant(tree_checkpoint, topk_candidates=9)

    def count(label, **settings):
        detector = catalogue(f"{label}={few}", **settings).detector(label)
        return len(detector.detect([plot])[0].scores)

    assert (
        count("tree") == count("bird", min_score=0.1) <= count("tree", exact=True) < count("bird")
    )


def test_a_resnet_18_crop_model_gives_torchvisions_logits(catalogue, tmp_path, plot):
    torch.manual_seed(0)
    network, crops = resnet18(num_classes=2), [plot[:64, :64], plot[100:164, 200:264]]
    pictures = torch.tensor(np.stack(crops)).permute(0, 3, 1, 2) / 255
    network(pictures)  # gives the batch norms some statistics
    tensors = {f"model.{name}": one.numpy() for name, one in network.state_dict().items()}
    save_file(tensors, tmp_path / "model.safetensors")
    config = {"architecture": "resnet18", "resize": [64, 64], "normalize": False}
    config["label_dict"] = {"Alive": 0, "Dead": 1}
    (tmp_path / "config.json").write_text(json.dumps({"cropmodel": config}))
    wanted = network.eval()(pictures).detach().diff()[:, 0]
    classifier = catalogue(tmp_path).health_classifier()
    np.testing.assert_allclose(classifier.dead_margins(crops), wanted, atol=1e-3)
    on_torch = load_crop_net(classifier.checkpoint, "cpu", "f32")(crops)
    np.testing.assert_allclose(np.diff(on_torch)[:, 0], wanted, atol=1e-3)


def test_a_checkpoints_own_limits_and_colours_hold(catalogue, tree_checkpoint, variant, plot):
    odd = variant(
        tree_checkpoint, topk_candidates=9, image_mean=[0.5, 0.5, 0.4], image_std=[0.2, 0.25, 0.2]
    )
    assert 0 < assert_same_window(odd, catalogue(odd, exact=True).detector("Tree"), plot) <= 45


def test_legacy_tensor_names_load_alike(catalogue, tree_checkpoint, variant, plot):
    def legacy(name):
        name = re.sub(r"(_blocks\.\d)\.0\.", r"\1.", name)
        return "model." + re.sub(
            r"head\.conv\.(\d)\.0", lambda m: f"head.conv.{2 * int(m[1])}", name
        )

    folder = variant(tree_checkpoint)
    tensors = {legacy(n): t for n, t in load_file(folder / "model.safetensors").items()}
    assert "model.head.regression_head.conv.6.bias" in tensors
    assert "model.backbone.fpn.inner_blocks.2.weight" in tensors
    (folder / "model.safetensors").unlink()
    save_file(tensors, folder / "model.safetensors")
    detector = catalogue(folder, exact=True).detector("Tree")
    assert assert_same_window(tree_checkpoint, detector, plot) > 10


@pytest.mark.parametrize("size", [(400, 400), (390, 270), (900, 520)], ids=str)
def test_exact_reproduces_predict_tile(mixed_checkpoint, tmp_path, size):
    path = tmp_path / "colony.png"
    forest = Image.open(SAMPLES / "OSBS_029.tif").convert("RGB")
    forest.resize((900, 900)).crop((0, 0, *size)).save(path)
    wanted = load_detector(mixed_checkpoint).predict_tile(path=str(path))
    survey = skytally.open(path, weights=mixed_checkpoint, exact=True, device="cpu")
    tally = Tally()
    for label in ("bird", "Nest"):
        theirs = wanted[wanted.label == label][SIDES].to_numpy(float)
        own = survey.detect(label).boxes
        # DeepForest keeps boxes that the edge has clipped to nothing, and those match nothing.
        tally += Tally.of(own[areas(own) > 0], theirs[areas(theirs) > 0], 0.9)
    assert tally.truth > 20
    assert min(tally.precision, tally.recall) >= 0.99


def test_the_classifier_gives_deepforests_labels(catalogue, crop_model, plot):
    model, folder = crop_model
    boxes = np.loadtxt(SAMPLES / "OSBS_029.csv", delimiter=",", skiprows=1, usecols=(1, 2, 3, 4))
    boxes = np.vstack([boxes, [[0, 0, 300, 200], [5, 5, 6, 6]]])
    wanted = [label == "Dead" for label in classify(model, SAMPLES / "OSBS_029.tif", boxes)]
    classifier = catalogue(folder, exact=True).health_classifier()
    windows = classifier.crop_box(boxes, 0.1).clip(0, 400).astype(int)
    crops = [plot[top:bottom, left:right] for left, top, right, bottom in windows]
    assert 5 < sum(wanted) < len(wanted) - 5
    assert (classifier.dead_margins(crops) > 0).tolist() == wanted
