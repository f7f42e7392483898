"""The image tokenizer's networks. Pictures are premultiplied RGBA in 0..1, shaped [batch, 4, side, side]."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F

GRIDS = (1, 2, 4, 8, 16)
SKETCH_SCALES = 2
CODES = 1024
DIMS = 16
PATCH = 4
PATCH_VALUES = 4 * PATCH * PATCH
SIDE = GRIDS[-1] * PATCH
WIDTH = 64


def shrink(picture: Tensor, side: int) -> Tensor:
    return F.avg_pool2d(picture, picture.shape[-1] // side)


def enlarge(picture: Tensor, side: int) -> Tensor:
    return F.interpolate(picture, size=(side, side), mode="bilinear")


def to_patches(picture: Tensor, patch: int = PATCH) -> Tensor:
    return F.pixel_unshuffle(picture, patch).contiguous(memory_format=torch.channels_last)


class Conv(nn.Module):
    """A convolution whose weight is a matrix, as Muon needs."""

    def __init__(self, inputs: int, outputs: int, size: int = 1, gain: float = 1) -> None:
        super().__init__()
        self.shape = (outputs, size, size, inputs)
        fan_in = inputs * size * size
        self.weight = nn.Parameter(torch.randn(outputs, fan_in) * gain / fan_in**0.5)
        self.bias = nn.Parameter(torch.zeros(outputs))

    def forward(self, x: Tensor) -> Tensor:
        return F.conv2d(x, self.weight.view(self.shape).permute(0, 3, 1, 2), self.bias, padding=self.shape[1] // 2)


class Block(nn.Module):
    """Gated, because a patch is a shape multiplied by colours."""

    def __init__(self, size: int, width: int = WIDTH) -> None:
        super().__init__()
        self.mix = Conv(width, width, size)
        self.gate = Conv(width, 2 * width)
        self.value = Conv(width, 2 * width)
        self.out = Conv(2 * width, width, gain=0.2)

    def forward(self, x: Tensor) -> Tensor:
        mixed = self.mix(x)
        change: Tensor = self.out(F.hardtanh(self.gate(mixed)) * self.value(mixed))
        return x + change


class Encoder(nn.Module):
    """For each patch, a vector that says what the picture so far still lacks."""

    def __init__(self) -> None:
        super().__init__()
        self.body = nn.Sequential(Conv(2 * PATCH_VALUES, WIDTH), Block(3), Block(1), Conv(WIDTH, DIMS, gain=0.1))

    def forward(self, target: Tensor, base: Tensor) -> Tensor:
        lack = target - base
        learned: Tensor = self.body(torch.cat([to_patches(lack) * 4, to_patches(base) * 2 - 1], 1))
        return to_patches(F.avg_pool2d(lack, 2), 2) + learned / 4


class Decoder(nn.Module):
    """Adds one scale's codes to the picture so far."""

    def __init__(self) -> None:
        super().__init__()
        self.body = nn.Sequential(
            Conv(PATCH_VALUES + DIMS, WIDTH), Block(3), Block(3), Block(1), Conv(WIDTH, PATCH_VALUES, gain=0.1)
        )

    def forward(self, codes: Tensor, base: Tensor) -> Tensor:
        learned = self.body(torch.cat([codes * 6, to_patches(base) * 2 - 1], 1))
        plain = F.interpolate(F.pixel_shuffle(codes, 2), scale_factor=2.0)
        return base + plain + F.pixel_shuffle(learned, PATCH) / 4


class Codebook(nn.Module):
    """Online k-means for one scale. A code that falls out of use moves to a badly served vector."""

    vectors: Tensor
    usage: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.register_buffer("vectors", torch.zeros(CODES, DIMS))
        self.register_buffer("usage", torch.zeros(CODES))

    @torch.no_grad()
    def forward(self, grid: Tensor) -> Tensor:
        cells = grid.float().permute(0, 2, 3, 1)
        flat = cells.reshape(-1, DIMS)
        with torch.autocast("cpu", enabled=False):
            half_norms = self.vectors.square().sum(1) / 2
            distances = torch.addmm(half_norms, flat, self.vectors.T, alpha=-1)
            nearest = torch.from_numpy(distances.numpy().argmin(1))
        chosen = self.vectors[nearest]
        if self.training:
            self.learn(flat, nearest, (flat - chosen).norm(dim=1))
        return chosen.view(cells.shape).permute(0, 3, 1, 2)

    def learn(self, flat: Tensor, nearest: Tensor, errors: Tensor) -> None:
        counts = torch.bincount(nearest, minlength=CODES)
        sums = torch.zeros(CODES, DIMS).index_add_(0, nearest, flat)
        # About 100 vectors a code are remembered, whatever the batch.
        self.usage.mul_(1 - len(flat) / (100 * CODES)).add_(counts)
        self.vectors += (sums - counts[:, None] * self.vectors) / self.usage.clamp(min=1)[:, None]
        unused = (self.usage < 4).nonzero()[: len(flat) // 8, 0]
        if len(unused):
            self.vectors[unused] = flat[torch.multinomial(errors + 1e-6, len(unused))]
            self.usage[unused] = 8


class Codec(nn.Module):
    """Two scales of plain colour residuals sketch the picture, and three learned ones add detail to it."""

    def __init__(self) -> None:
        super().__init__()
        self.encoder = Encoder()
        self.decoder = Decoder()
        self.codebooks = nn.ModuleList(Codebook() for _ in GRIDS)

    def sketch(self, image: Tensor) -> Tensor:
        picture = torch.zeros(len(image), 4, 1, 1)
        for scale, grid in enumerate(GRIDS[:SKETCH_SCALES]):
            base = enlarge(picture, 2 * grid)
            lack = F.pixel_unshuffle(shrink(image, 2 * grid) - base, 2)
            picture = base + F.pixel_shuffle(self.codebooks[scale](lack), 2)
        return picture

    def forward(self, image: Tensor, scales: int = len(GRIDS)) -> tuple[list[Tensor], Tensor]:
        """Returns the sketch, the picture after each later scale, and the commitment loss."""
        pictures = [self.sketch(image)]
        commitment = torch.zeros(())
        for scale in range(SKETCH_SCALES, scales):
            side = GRIDS[scale] * PATCH
            base = enlarge(pictures[-1], side)
            wanted = self.encoder(shrink(image, side), base)
            codes = self.codebooks[scale](wanted)
            commitment = commitment + (wanted - codes).square().mean()
            pictures.append(self.decoder(wanted + (codes - wanted).detach(), base))
        return pictures, commitment
