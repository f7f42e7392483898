"""DINOv2 features of pictures, for evaluation. Reads raw RGB squares, and writes unit vectors as raw floats."""

import argparse
from pathlib import Path

import numpy as np
import torch
from torch.nn import functional as F
from transformers import AutoModel

MODEL = "facebook/dinov2-small"
SIDE = 224
MEAN = torch.tensor([0.485, 0.456, 0.406])
DEVIATION = torch.tensor([0.229, 0.224, 0.225])


@torch.no_grad()
def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pictures", type=Path)
    parser.add_argument("features", type=Path)
    args = parser.parse_args()
    model = AutoModel.from_pretrained(MODEL).eval()
    pictures = torch.from_numpy(np.fromfile(args.pictures, np.uint8)).view(-1, SIDE, SIDE, 3)
    batches = (((batch / 255 - MEAN) / DEVIATION).permute(0, 3, 1, 2) for batch in pictures.split(8))
    features = torch.cat([model(pixel_values=batch).pooler_output for batch in batches])
    F.normalize(features).numpy().tofile(args.features)


if __name__ == "__main__":
    main()
