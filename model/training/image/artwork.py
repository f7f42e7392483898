"""Batches of the artwork that render-artwork.ts has drawn."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional as F

DRAWN_SIDE = 128


class Artwork:
    def __init__(self, path: Path, abstract_count: int) -> None:
        self.abstract_count = abstract_count
        self.pixels = torch.from_numpy(np.fromfile(path, np.uint8)).view(-1, DRAWN_SIDE, DRAWN_SIDE, 4)
        self.opaque = (self.pixels[..., 3].amin((1, 2)) > 250).nonzero()[:, 0]

    def batch(self, count: int, side: int, abstract: float = 0) -> Tensor:
        """Turned, cropped and recoloured at random. One in five lies on an opaque picture, to stand in for photos.

        `abstract` is the share to draw from the generated pictures alone.
        """
        choices = torch.where(torch.rand(count) < abstract, self.abstract_count, len(self.pixels))
        images = self.vary((torch.rand(count) * choices).long(), side)
        if abstract:
            return images
        behind = self.vary(self.opaque[torch.randint(len(self.opaque), (count // 5,))], side)
        front = images[: len(behind)]
        front += behind * (1 - front[:, 3:])
        return images

    def vary(self, indices: Tensor, side: int) -> Tensor:
        images = torch.stack([reframe(self.pixels[index], side) for index in indices.tolist()]) / 255
        return recolor(images)


def reframe(pixels: Tensor, side: int) -> Tensor:
    if np.random.rand() < 0.3:
        left, top, right, bottom = np.random.randint(0, DRAWN_SIDE // 8, 4)
        pixels = pixels[top : DRAWN_SIDE - bottom, left : DRAWN_SIDE - right]
    image = F.interpolate(pixels.permute(2, 0, 1)[None], (side, side), mode="bilinear", antialias=True)[0]
    if np.random.rand() < 0.5:
        image = image.flip(2)
    return image.rot90(np.random.randint(4), (1, 2)) if np.random.rand() < 0.4 else image


def recolor(images: Tensor) -> Tensor:
    """Shuffles and blends the channels of half the images, and inverts a few."""
    count = len(images)
    mix = torch.eye(4).repeat(count, 1, 1)
    changed = torch.rand(count) < 0.5
    mix[changed, :3, :3] = (torch.randn(int(changed.sum()), 3, 3) * 4).softmax(2)
    inverted = torch.rand(count) < 0.15
    mix[inverted, :3, :3] *= -1
    mix[inverted, :3, 3] = 1
    return (mix @ images.flatten(2)).view(images.shape)
