"""Writes a decoder's trained weights into a model package, and reads them back."""

from pathlib import Path

import torch
from torch import Tensor

from ..packing import pack, unpack
from .network import Decoder
from .pretrained import Adapted

FLATTENED = ("embedding", "trait_projection")


def shipped(decoder: Decoder) -> dict[str, Tensor]:
    """Views of the weights under their names in a package. A pretrained model's own are not among them."""
    weights = {name: value for name, value in decoder.state_dict().items() if name not in FLATTENED}
    if not decoder.shape.subwords:
        return weights
    adapters = [module.named_for_hub() for module in decoder.modules() if isinstance(module, Adapted)]
    own = {name: value for name, value in weights.items() if not name.startswith("blocks.")}
    return own | {name: value for adapter in adapters for name, value in adapter.items()}


def file_of(decoder: Decoder, folder: Path) -> Path:
    return folder / ("adapter.safetensors" if decoder.shape.subwords else "decoder.safetensors")


def export(decoder: Decoder, folder: Path, own_tokens: int) -> None:
    """Text tokens from `own_tokens` on are whole words, which a pretrained model never reads."""
    weights = shipped(decoder) | {"text_table": decoder.text_table()[:own_tokens], "frequencies": decoder.frequencies}
    adapters = [name for name in weights if name.endswith((".up", ".down"))]
    pack(weights, file_of(decoder, folder), also=adapters)


@torch.no_grad()
def load_exported(decoder: Decoder, folder: Path) -> None:
    """Lets training go on from shipped weights."""
    weights = unpack(file_of(decoder, folder))
    for name, view in shipped(decoder).items():
        view.copy_(weights[name])
    decoder.embedding[: len(weights["text_table"])] = weights["text_table"]
    decoder.trait_projection.zero_()
