"""The last stage of decoding. Tokens do not depend on it, so it can be retrained under a frozen language model."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from .network import GRIDS, PATCH_VALUES, SIDE, WIDTH, Block, Conv, enlarge, to_patches

COARSE_WIDTH = 96
FINE_WIDTH = 32
# Where a picture is nearly clear its colour is unknown, and leans this much to the mean colour.
COLOR_PRIOR = 0.1


def spread(picture: Tensor) -> Tensor:
    """Enlarges by doubling, which leaves none of the creases that one bilinear step does."""
    while picture.shape[-1] < SIDE:
        picture = enlarge(picture, 2 * picture.shape[-1])
    return picture


def straighten(picture: Tensor) -> Tensor:
    color, alpha = picture.clamp(0, 1).split([3, 1], 1)
    mean_color = color.mean((2, 3), keepdim=True) / (alpha.mean((2, 3), keepdim=True) + 1e-3)
    return torch.cat([(color + COLOR_PRIOR * mean_color) / (alpha + COLOR_PRIOR), picture[:, 3:]], 1)


class Sharpener(nn.Module):
    """Turns the codec's picture into straight RGBA of twice the side.

    Alpha is left unclamped, so that an edge stays crisp when the result is enlarged first and clamped after.
    """

    def __init__(self) -> None:
        super().__init__()
        self.enter = Conv(PATCH_VALUES, WIDTH)
        self.level = Conv(len(GRIDS), WIDTH)
        self.before = Block(3)
        self.down = nn.Sequential(Conv(4 * WIDTH, COARSE_WIDTH), Block(3, COARSE_WIDTH))
        self.whole = Block(1, COARSE_WIDTH)
        self.up = nn.Sequential(Block(3, COARSE_WIDTH), Conv(COARSE_WIDTH, 4 * WIDTH, gain=0.3))
        self.after = nn.Sequential(Block(3), Conv(WIDTH, 4 * FINE_WIDTH))
        self.detail = Conv(16, FINE_WIDTH)
        self.leave = nn.Sequential(Block(3, FINE_WIDTH), Conv(FINE_WIDTH, PATCH_VALUES, gain=0.05))

    def forward(self, picture: Tensor, level: Tensor) -> Tensor:
        """`level` is one-hot, [batch, scales, 1, 1]: the last scale that the picture has."""
        centred = picture * 2 - 1
        x = self.before(self.enter(to_patches(centred)) + self.level(level))
        coarse = self.down(to_patches(x, 2))
        coarse = self.up(coarse + self.whole(coarse.mean((2, 3), keepdim=True)))
        x = self.after(x + F.pixel_shuffle(coarse, 2))
        x = self.leave(F.pixel_shuffle(x, 2) + self.detail(to_patches(centred, 2)))
        gain = torch.tensor([0.25, 0.25, 0.25, 1]).view(1, 4, 1, 1)
        return enlarge(straighten(picture), 2 * SIDE) + F.pixel_shuffle(x, 4).contiguous() * gain
