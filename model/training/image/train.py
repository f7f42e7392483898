"""Trains one part of the image tokenizer."""

import argparse
from pathlib import Path

import torch
from torch import Tensor

from .artwork import Artwork
from .fit import fit
from .network import GRIDS, SIDE, SKETCH_SCALES, Codec, enlarge, shrink
from .sharpener import Sharpener, spread
from .weights import load_codec, load_sharpener, save_codec, save_sharpener

BATCH = 16
SCALE_WEIGHTS = (0.3, 0.4, 1.0)
COMMITMENT = 0.5
# Keeps the sharpener's unclamped alpha from growing without end.
SATURATION = 0.002
# A batch for the sharpener: so many pictures from all their tokens, and one for each of these last scales.
WHOLE = 5
PREFIXES = (1, 2, 2, 2, 3, 3, 3)


def picture_error(picture: Tensor, target: Tensor) -> Tensor:
    """Root mean square by image, so that busy line art does not drown out flat colour."""
    error = picture - target
    on_white = error[:, :3] - error[:, 3:]
    squares = on_white.square().mean((1, 2, 3)) + error.square().mean((1, 2, 3))
    return (squares + 3e-4).sqrt().mean()


def fit_sketch(codec: Codec, artwork: Artwork) -> None:
    """The sketch has five tokens an image, so it needs far more images than the networks see."""
    thumbnails = torch.cat([shrink(artwork.batch(500, 16), 4) for _ in range(120)])
    for _ in range(400):
        codec.sketch(thumbnails[torch.randint(len(thumbnails), (2048,))])


def codec_loss(codec: Codec, artwork: Artwork) -> Tensor:
    images = artwork.batch(BATCH, SIDE)
    with torch.autocast("cpu", torch.bfloat16):
        pictures, commitment = codec(images)
    errors = [picture_error(picture, shrink(images, picture.shape[-1])) for picture in pictures[1:]]
    loss: Tensor = COMMITMENT * commitment + sum(w * e for w, e in zip(SCALE_WEIGHTS, errors, strict=True))
    return loss


def sharpener_loss(sharpener: Sharpener, codec: Codec, artwork: Artwork) -> Tensor:
    """Whole token sequences should be accurate. Prefixes should be clean, so they get L1, which does not blur."""
    images = torch.cat([artwork.batch(WHOLE, 2 * SIDE), artwork.batch(len(PREFIXES), 2 * SIDE, abstract=0.7)])
    levels = torch.tensor([len(GRIDS) - 1] * WHOLE + list(PREFIXES))
    with torch.no_grad(), torch.autocast("cpu", torch.bfloat16):
        small = enlarge(images, SIDE)
        whole, _ = codec(small[:WHOLE])
        partial, _ = codec(small[WHOLE:], len(GRIDS) - 1)
    prefixes = [spread(partial[level - SKETCH_SCALES + 1][n, None]) for n, level in enumerate(PREFIXES)]
    one_hot = torch.eye(len(GRIDS))[levels, :, None, None]
    with torch.autocast("cpu", torch.bfloat16):
        color, raw_alpha = sharpener(torch.cat([whole[-1], *prefixes]), one_hot).split([3, 1], 1)
    alpha = raw_alpha.clamp(0, 1)
    whole_error = picture_error(torch.cat([color * alpha, alpha], 1)[:WHOLE], images[:WHOLE])
    color_error = (color[WHOLE:] * images[WHOLE:, 3:] - images[WHOLE:, :3]).abs().mean()
    # Here the gradient passes the clamp, so that a pixel saturated the wrong way can come back.
    alpha_errors = alpha.detach() + (raw_alpha - raw_alpha.detach()) - images[:, 3:]
    alpha_error = alpha_errors[WHOLE:].abs().mean() + alpha_errors[:WHOLE].square().mean()
    loss: Tensor = whole_error + color_error + alpha_error + SATURATION * (raw_alpha - alpha).square().mean()
    return loss


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=["codec", "sharpener"])
    parser.add_argument("--artwork", type=Path, required=True)
    parser.add_argument("--abstract", type=int, required=True, help="how many of the first pictures are generated")
    parser.add_argument("--run", type=Path, required=True, help="folder for checkpoints and the finished weights")
    parser.add_argument("--start", type=Path, help="folder of weights to go on from")
    parser.add_argument("--minutes", type=float, required=True)
    parser.add_argument("--rate", type=float, default=3e-3)
    args = parser.parse_args()
    artwork = Artwork(args.artwork, args.abstract)
    checkpoint = args.run / f"{args.part}.pt"

    if args.part == "codec":
        codec = load_codec(args.start) if args.start else Codec()
        if not args.start and not checkpoint.exists():
            fit_sketch(codec, artwork)
        codec.train().codebooks[:SKETCH_SCALES].eval()
        fit(codec, lambda: codec_loss(codec, artwork), args.minutes, args.rate, checkpoint)
        save_codec(codec, args.run)
    else:
        frozen = load_codec(args.run).eval()
        sharpener = load_sharpener(args.start).train() if args.start else Sharpener()
        fit(sharpener, lambda: sharpener_loss(sharpener, frozen, artwork), args.minutes, args.rate, checkpoint)
        save_sharpener(sharpener, args.run)


if __name__ == "__main__":
    main()
