import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from torchvision import transforms
from torchvision.models.detection.transform import GeneralizedRCNNTransform

from skytally.detection.deepforest.config import (
    IMAGENET_MEAN,
    IMAGENET_STD,
    ClassifierConfig,
    DetectorConfig,
)
from skytally.detection.deepforest.processing import crop_picture, window_picture

HEALTH = {"Alive": 0, "Dead": 1}


@given(st.integers(8, 400), st.integers(8, 400))
def test_windows_are_resampled_as_torchvision_does(plot, height, width):
    window = plot[:height, :width]
    transform = GeneralizedRCNNTransform(120, 200, IMAGENET_MEAN, IMAGENET_STD).eval()
    wanted, _ = transform([torch.tensor(window).permute(2, 0, 1) / 255])
    picture = window_picture(window, DetectorConfig(min_size=120, max_size=200))
    np.testing.assert_allclose(picture, wanted.tensors, atol=1e-3)


@pytest.mark.parametrize("shape", [(1, 1), (31, 45), (300, 97)])
@pytest.mark.parametrize("method", ["bilinear", "nearest"])
def test_crops_are_resampled_as_torchvision_does(plot, shape, method):
    crop = plot[: shape[0], : shape[1]].copy()
    resize = transforms.Resize((224, 128), transforms.InterpolationMode(method))
    config = ClassifierConfig(
        label_dict=HEALTH, resize=(224, 128), resize_interpolation=method, normalize=False
    )
    wanted = resize(transforms.ToTensor()(crop))
    np.testing.assert_allclose(crop_picture(crop, config)[0], wanted, atol=1e-4)
