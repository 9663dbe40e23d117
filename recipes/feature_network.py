"""Cuts down, joins and quantises two pretrained networks. Nothing in them is trained further."""

import warnings
from pathlib import Path

import timm
import torch
from torch import Tensor, nn
from transformers import Dinov2Model

from skytally.detection.features import NETWORK, TOKEN_PX
from skytally.detection.openvino_runtime import import_openvino

RESNET = "resnet18.a1_in1k"
DINO = "facebook/dinov2-small"
_BLOCKS = 8
"""Six lose much on new ground, and twelve gain nothing."""
_PATCH_PX = 14
_MEAN, _DEVIATION = (123.675, 116.28, 103.53), (58.395, 57.12, 57.375)


class FeatureNetwork(nn.Module):
    """Takes bytes, and gives maps, with channels last."""

    def __init__(self) -> None:
        super().__init__()
        self.resnet = timm.create_model(
            RESNET, pretrained=True, features_only=True, out_indices=(1, 2, 3)
        )
        dino = Dinov2Model.from_pretrained(DINO)
        self.blocks = nn.Sequential(*dino.encoder.layer[:_BLOCKS])
        self.patches = dino.embeddings.patch_embeddings.projection
        positions = dino.embeddings.position_embeddings.detach()
        self.summary = dino.embeddings.cls_token.detach() + positions[:, :1]
        side = dino.config.image_size // _PATCH_PX
        grid = positions[:, 1:].reshape(1, side, side, -1).permute(0, 3, 1, 2)
        self.positions = nn.functional.interpolate(grid, size=(24, 24), mode="bicubic")

    def forward(self, pixels: Tensor) -> tuple[Tensor, ...]:
        image = ((pixels.float() - Tensor(_MEAN)) / Tensor(_DEVIATION)).permute(0, 3, 1, 2)
        reduced = [side // TOKEN_PX * _PATCH_PX for side in image.shape[2:]]
        cells = self.patches(nn.functional.interpolate(image, reduced, mode="bilinear"))
        cells = cells + nn.functional.interpolate(self.positions, cells.shape[2:], mode="bilinear")
        tokens = self.blocks(torch.cat([self.summary, cells.flatten(2).transpose(1, 2)], dim=1))
        tokens = nn.functional.layer_norm(tokens[:, 1:], (self.patches.out_channels,))
        meaning = tokens.reshape(1, cells.shape[2], cells.shape[3], self.patches.out_channels)
        return *(stage.permute(0, 2, 3, 1) for stage in self.resnet(image)), meaning


def export(folder: Path) -> None:
    """Only the weights are int8: int8 arithmetic blurs faint animals, and gains little speed."""
    openvino = import_openvino()
    import nncf

    with warnings.catch_warnings(action="ignore"), torch.no_grad():
        example = torch.zeros(1, 12 * TOKEN_PX, 12 * TOKEN_PX, 3, dtype=torch.uint8)
        network = FeatureNetwork().eval()
        model = openvino.convert_model(network, example_input=example, input=[1, -1, -1, 3])
    folder.mkdir(parents=True, exist_ok=True)
    openvino.save_model(nncf.compress_weights(model), folder / f"{NETWORK}.xml", False)
