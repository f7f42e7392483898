"""Exports the decoder as one step over a cache, for any number of tokens under any attention mask."""

import json
from dataclasses import asdict
from functools import partial
from pathlib import Path

import torch
from torch import Tensor, nn

from ..packing import export_graph, unpack
from .network import Decoder, attention

FORMAT_VERSION = 1
FLATTENED = ("embedding", "trait_projection")


class Step(nn.Module):
    def __init__(self, decoder: Decoder, names: list[str]) -> None:
        super().__init__()
        # Held in a function, so that the decoder's own weights stay out of the graph.
        self.call = partial(torch.func.functional_call, decoder)
        self.names = names

    def forward(self, inputs: list[Tensor], values: list[Tensor]) -> list[Tensor]:
        tokens, positions, mask, rows, wanted, *past = inputs
        weights = dict(zip(self.names, values, strict=True))
        new: list[Tensor] = []

        def attend(layer: int, queries: Tensor, keys: Tensor, values: Tensor) -> Tensor:
            new.extend([keys, values])
            return attention(
                queries, torch.cat([past[2 * layer], keys]), torch.cat([past[2 * layer + 1], values]), mask
            )

        text = weights.pop("text_table")
        hidden, heads = self.call(weights, (tokens, positions, text, attend))
        return [hidden.index_select(0, rows) @ heads.index_select(0, wanted).T, *new]


def export(decoder: Decoder, folder: Path) -> None:
    shape = decoder.shape
    weights = {name: value for name, value in decoder.state_dict().items() if name not in FLATTENED}
    weights["text_table"] = decoder.text_table().detach()
    caches = [f"{kind}_{layer}" for layer in range(shape.layers) for kind in ("keys", "values")]
    inputs = {
        "tokens": (torch.ones(5, 3, dtype=torch.int32), 1),
        "positions": (torch.arange(5.0), 1),
        "mask": (torch.zeros(5, 12), 2),
        "rows": (torch.zeros(2, dtype=torch.int32), 1),
        "wanted": (torch.zeros(9, dtype=torch.int32), 1),
        **{f"past_{name}": (torch.zeros(7, shape.key_heads, shape.head_size), 1) for name in caches},
    }
    outputs = ["logits", *(f"new_{name}" for name in caches)]
    export_graph(Step(decoder, list(weights)), inputs, weights, outputs, folder / "decoder")
    (folder / "config.json").write_text(json.dumps({"format": FORMAT_VERSION, **asdict(shape)}, indent=2) + "\n")


def load_exported(decoder: Decoder, folder: Path) -> None:
    """Lets training go on from shipped weights."""
    weights = unpack(folder / "decoder.safetensors")
    weights["embedding"] = weights.pop("text_table")
    weights["trait_projection"] = torch.zeros_like(decoder.trait_projection)
    decoder.load_state_dict(weights)
