"""Compares recipes for the bundled tree detector in short, equal runs on the train split.

    python -m benchmarks.tree_trials DATA [RECIPE ...]

Every third plot is held out to score them. No test split is read.
"""

import argparse
import time
from functools import partial
from pathlib import Path

import numpy as np
import timm
import torch
from PIL import Image
from torch import nn
from torch.nn import functional
from transformers import AutoModel

from benchmarks.scene_views import Extras, varied_views
from skytally.detection.openvino_runtime import Network, import_openvino
from skytally.geometry.boxes import Tally
from skytally.training import crowns
from skytally.training.augment import random_colour
from skytally.training.calibration import candidates
from skytally.training.labelled import read_split
from skytally.training.loop import Fitting
from skytally.training.networks import CrownNet, rescaled
from skytally.training.stages import loss_on, run_stage
from skytally.training.tree_views import plain_views, training_images

STEPS, CROP, BATCH = 400, crowns.CROP, crowns.BATCH
FILTER_SIZE = 0.06


def plain(data, images, weak, random):
    fitting = Fitting(CrownNet(), STEPS, rate=2e-3)
    run_stage(fitting, plain_views(images, CROP, random), STEPS, BATCH, random)
    return fitting.averaged


def weak_labels(data, images, weak, random):
    """The first third of the steps are on the loosely labelled Tree-Top-View plots."""
    fitting = Fitting(CrownNet(), STEPS, rate=2e-3)
    for some, steps in ((weak, STEPS // 3), (images, STEPS - STEPS // 3)):
        run_stage(fitting, plain_views(some, CROP, random), steps, BATCH, random)
    return fitting.averaged


def smaller_filters(data, images, weak, random):
    fitting = Fitting(rescaled(CrownNet(), FILTER_SIZE), STEPS, rate=2e-3)
    run_stage(fitting, plain_views(images, CROP, random), STEPS, BATCH, random)
    return fitting.averaged


def composed(data, images, weak, random):
    """A third of the views are composed scenes. A batch has as many pixels as in the others."""
    views = varied_views(images, Extras.composed(data, images, 200, random), 224, random)
    fitting = Fitting(rescaled(CrownNet(), FILTER_SIZE), STEPS, rate=2e-3)
    run_stage(fitting, views, STEPS, 6, random)
    return fitting.averaged


def distilled(data, images, weak, random):
    """A quarter of each batch teaches the backbone DINOv2's features instead."""
    network, teacher = CrownNet(), AutoModel.from_pretrained("facebook/dinov2-small").eval()
    network.pupil = nn.Conv2d(256, 384, 1)
    lessons = []
    for image in images:
        picture = image.load().crop((0, 0, 352, 352))
        shown = torch.tensor(np.asarray(picture.resize((308, 308)))).permute(2, 0, 1)
        with torch.no_grad():
            tokens = teacher((shown - network.trunk.mean) / network.trunk.spread).last_hidden_state
        lessons.append((picture, tokens[0, 1:].T.reshape(384, 22, 22)))
    mean = torch.stack([features for _, features in lessons]).mean((0, 2, 3))[:, None, None]
    fitting, views = Fitting(network, STEPS, rate=2e-3), plain_views(images, CROP, random)
    for _ in range(STEPS):
        pixels, wanted = [], []
        for index, (x, y) in zip(
            random.choice(len(images), 2), random.choice(11, (2, 2)), strict=True
        ):
            picture, features = lessons[index]
            crop: Image.Image = picture.crop((16 * x, 16 * y, 16 * x + 192, 16 * y + 192))
            pixels.append(torch.tensor(random_colour(crop, random)))
            wanted.append(features[:, y : y + 12, x : x + 12] - mean)
        found = network.pupil(network.trunk(torch.stack(pixels).permute(0, 3, 1, 2))[-1])
        misfit = 1 - functional.cosine_similarity(found, torch.stack(wanted)).mean()
        fitting.step(loss_on(fitting, [views() for _ in range(BATCH - 2)]) + 3 * misfit)
    return fitting.averaged


def backbone_seconds(name):
    backbone = timm.create_model(name, features_only=True, out_indices=(1, 2, 3)).eval()
    window = torch.zeros(1, 3, 512, 512)
    model = import_openvino().convert_model(backbone, example_input=window, input=window.shape)
    network = Network(lambda: model, "f32", 1)
    network(window.numpy())
    start = time.process_time()
    for _ in range(5):
        network(window.numpy())
    return time.process_time() - start


def best_tally(network, images):
    found = [(candidates(partial(crowns.peaks_of, network), i), i.boxes) for i in images]
    tallies = (
        sum((Tally.of(boxes[logits >= low], truth) for (boxes, logits), truth in found), Tally())
        for low in np.arange(-2, 0.5, 0.1)
    )
    return max(tallies, key=lambda tally: tally.f1)


def main():
    every = (plain, weak_labels, distilled, smaller_filters, composed)
    recipes = {recipe.__name__: recipe for recipe in every}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("recipes", nargs="*", default=[*recipes, "larger"])
    given = parser.parse_args()
    images = training_images(given.data)
    held = set(sorted({image.plot for image in images})[1::3])
    kept = [image for image in images if image.plot not in held]
    weak = read_split(given.data / "trees" / "tree_top_view", "train")
    weak = [image for image in weak if image.plot not in held]
    for name in given.recipes:
        if name == "larger":
            ratio = backbone_seconds("resnet50") / backbone_seconds("resnet18")
            print(f"ResNet-50 takes {ratio:.1f} times as long as ResNet-18")
            continue
        torch.manual_seed(0)
        network = recipes[name](given.data, kept, weak, np.random.default_rng(0))
        print(f"{name}: {best_tally(network, [i for i in images if i.plot in held])}", flush=True)


if __name__ == "__main__":
    main()
