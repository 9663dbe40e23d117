import pytest
import torch

from recipes.pruning import fewest_channels, narrow
from skytally.training.tuning.networks import HealthNet


def test_channels_that_others_stand_in_for_or_that_nothing_reads_go_first():
    random = torch.Generator().manual_seed(0)
    inputs = torch.randn(500, 6, 2, generator=random, dtype=torch.float64)
    inputs[:, 4] = 0.5 * inputs[:, 1]
    weights = torch.randn(6, 2, 3, generator=random, dtype=torch.float64)
    weights[2] = 0
    outputs = inputs.flatten(1) @ weights.flatten(0, 1) + 7
    read = torch.hstack([inputs.flatten(1), torch.ones(500, 1)])

    kept, fitted, bias = fewest_channels(read.T @ read, read.T @ outputs, taps=2, count=4)

    assert kept.tolist() == [0, 1, 3, 5]
    torch.testing.assert_close(
        inputs[:, kept].flatten(1) @ fitted + bias, outputs, atol=0.03, rtol=0
    )


@torch.no_grad()
def test_blocks_that_hold_each_filter_twice_lose_nothing_at_half_the_width():
    torch.manual_seed(0)
    resnet = HealthNet(pretrained=False).trunk.resnet.eval()
    for block in (*resnet.layer1, *resnet.layer2):
        block.conv1.weight[1::2] = block.conv1.weight[::2]
        block.bn2.weight.uniform_(0.5, 1.5)
        block.bn2.running_mean.normal_()
    shown, fresh = torch.randn(2, 16, 3, 128, 128)
    before = resnet(fresh)[1]

    narrow(resnet, 7, {"layer1": 32, "layer2": 64}, shown)

    assert resnet.layer2[1].conv2.weight.shape == (128, 64, 3, 3)
    assert (resnet(fresh)[1] - before).norm() / before.norm() == pytest.approx(0, abs=0.02)
