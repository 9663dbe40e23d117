"""Checkpoints that ``skytally train`` writes, back in the ``deepforest`` package."""

import numpy as np
import pytest
import torch
from safetensors.numpy import load_file
from torchvision.models.detection import retinanet_resnet50_fpn
from torchvision.models.detection.image_list import ImageList

import skytally
from benchmarks.deepforest_oracle import SIDES, classify, load_detector, new_classifier
from skytally.geometry.boxes import Tally
from skytally.training.tuning.deepforest import anchor_loss, anchor_targets
from tests.rasters import PLOT
from tests.training.sites import draw, table, train


def test_the_loss_is_torchvisions():
    torch.manual_seed(0)
    network = retinanet_resnet50_fpn(num_classes=2, weights_backbone=None)
    levels = [torch.randn(1, 256, side, side) for side in (16, 8, 4, 2, 1)]
    anchors = network.anchor_generator(ImageList(torch.zeros(1, 3, 128, 128), [(128, 128)]), levels)
    boxes, classes = torch.tensor([[5.0, 9, 50, 60], [60, 60, 125, 110]]), torch.tensor([1, 0])
    outputs = network.head(levels)
    theirs = network.compute_loss([{"boxes": boxes, "labels": classes}], outputs, anchors)
    ours = anchor_loss(outputs, [anchor_targets(network, anchors[0], boxes, classes)])
    assert ours.item() == pytest.approx(sum(theirs.values()).item(), rel=1e-4)


def test_a_detector_with_new_classes_loads_in_deepforest(tree_checkpoint, tmp_path):
    images, model = [tmp_path / f"{seed}.tif" for seed in range(3)], tmp_path / "model"
    mix = ["Seal", "Nest"] * 4
    rows = [r for at, path in enumerate(images) for r in draw(path, mix, at, side=66, across=3)]
    manifest = train(images, table(tmp_path / "truth.csv", rows), model, 5, weights=tree_checkpoint)
    before, after = (load_file(own / "model.safetensors") for own in (tree_checkpoint, model))
    name = "head.regression_head.bbox_reg.weight"
    assert not np.array_equal(before[name], after[name])

    theirs = load_detector(model).predict_tile(path=str(PLOT))
    assert set(theirs.label) == {"Nest", "Seal"}
    with skytally.open(PLOT, weights=model, exact=True, device="cpu") as survey:
        for label, own in theirs.groupby("label"):
            assert Tally.of(survey.detect(label).boxes, own[SIDES].to_numpy(), 0.9).f1 > 0.95
    with skytally.open(images[0], weights=model, precision="f32", device="cpu") as survey:
        settings = survey.ask("How many seals?").provenance["layers"]["Seal"]["settings"]
    assert (settings["min_score"], settings["patch_size"]) == (manifest.min_score, 400)


def test_a_classifier_loads_in_deepforest(health_checkpoint, tmp_path):
    images, model = [tmp_path / f"{seed}.tif" for seed in range(3)], tmp_path / "model"
    rows = [r for at, path in enumerate(images) for r in draw(path, ["Seal", "Sheep"] * 4, at)]
    rows = [row.replace("Seal", "Dead").replace("Sheep", "Alive") for row in rows]
    truth = table(tmp_path / "truth.csv", rows)
    manifest = train(images, truth, model, 28, ["health"], weights=health_checkpoint)
    assert manifest.training["after"]["f1"] == 1

    theirs = new_classifier(["Dead", "Alive"], resize=[64, 48], expand=3)
    weights = load_file(model / "model.safetensors")
    theirs.load_state_dict({name: torch.from_numpy(one) for name, one in weights.items()})
    own = [row.split(",") for row in rows[:8]]
    assert classify(theirs, images[0], [list(map(int, row[1:5])) for row in own]) == [
        row[5] for row in own
    ]
