"""The ``deepforest`` package as the reference for parity and speed.

As a command, it is what a DeepForest user would run on one image:

    python -m benchmarks.deepforest_oracle CHECKPOINT IMAGE OUT.csv
"""

import sys
import tempfile
from contextlib import AbstractContextManager
from pathlib import Path
from unittest import mock

import torch
from torchvision.models import WeightsEnum, resnet50

SIDES = ["xmin", "ymin", "xmax", "ymax"]


def without_imagenet() -> AbstractContextManager:
    """DeepForest downloads ImageNet weights even when a checkpoint then overwrites them."""

    def blank(*_, **__):
        with torch.device("meta"):
            shapes = resnet50().state_dict()
        return {name: torch.zeros(like.shape, dtype=like.dtype) for name, like in shapes.items()}

    return mock.patch.object(WeightsEnum, "get_state_dict", blank)


def new_detector(labels: list[str], **config):
    """An untrained network of DeepForest's own class; ``save_pretrained`` writes its format."""
    from deepforest.models.retinanet import RetinaNetHub

    numbers = {label: number for number, label in enumerate(labels)}
    with without_imagenet():
        return RetinaNetHub(
            num_classes=len(labels), label_dict=numbers, score_thresh=0.1, **config
        ).eval()


def new_classifier(labels: list[str], **settings):
    """An untrained crop classifier; ``settings`` are those under ``cropmodel``."""
    from deepforest.model import CropModel

    model = CropModel(config_args=settings or None)
    with mock.patch("torchvision.models.resnet50", return_value=resnet50()):
        model.create_model(len(labels))
    model.label_dict = {label: number for number, label in enumerate(labels)}
    model.numeric_to_label_dict = dict(enumerate(labels))
    return model.eval()


def save_classifier(model, folder: Path) -> None:
    """Writes the files that DeepForest would push to the hub."""
    from huggingface_hub import PyTorchModelHubMixin

    def save(self, _, config, **__):
        self.save_pretrained(folder, config=config)

    with mock.patch.object(PyTorchModelHubMixin, "push_to_hub", save):
        model.push_to_hub("nowhere")


def classify(model, image: Path, boxes) -> list[str]:
    """DeepForest's label for each box, by the path that ``predict_tile`` takes."""
    import pandas as pd
    from deepforest.predict import _predict_crop_model_

    table = pd.DataFrame(boxes, columns=SIDES).assign(image_path=image.name)
    model.create_trainer(logger=False, enable_progress_bar=False, accelerator="cpu")
    judged = _predict_crop_model_(model, model.trainer, table, str(image), is_single_model=True)
    return list(judged.cropmodel_label)


def load_detector(checkpoint: Path | str):
    from deepforest.main import deepforest

    settings = {"model": {"name": str(checkpoint)}, "log_root": tempfile.gettempdir()}
    with without_imagenet():
        model = deepforest(config_args=settings)
    model.create_trainer(logger=False, enable_progress_bar=False, accelerator="cpu")
    return model


if __name__ == "__main__":
    checkpoint, image, output = sys.argv[1:]
    load_detector(checkpoint).predict_tile(path=image).to_csv(output, index=False)
