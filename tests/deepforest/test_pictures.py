import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from torchvision import transforms
from torchvision.models.detection.transform import GeneralizedRCNNTransform

from skytally.detection.deepforest import cpu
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


@given(st.lists(st.tuples(st.integers(0, 99), st.integers(0, 99)), max_size=40))
def test_box_head_rectangles_hold_each_cell_once_and_never_overlap(given_cells):
    cells = np.array(given_cells, dtype=int).reshape(-1, 2)
    groups = cpu.clusters(cells)
    assert sorted(row for group in groups for row in group) == list(range(len(cells)))
    computed = np.zeros((100, 100), dtype=int)
    for group in groups:
        computed[cpu.rectangle(cells[group])] += 1
    assert computed.max() <= 1
    for row, column in cells:
        assert computed[max(row - 5, 0) : row + 6, max(column - 5, 0) : column + 6].all()


def test_the_box_head_skips_the_ground_between_distant_objects():
    cells = np.array([[10, 10], [80, 15], [11, 11]])
    rectangles = [cpu.rectangle(cells[group]) for group in cpu.clusters(cells)]
    assert sorted(np.ones((100, 100))[part].size for part in rectangles) == [11 * 11, 12 * 12]
