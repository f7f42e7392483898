"""Puts a hub model's frozen weights into the decoder, with a low-rank adapter on each matrix."""

import argparse
import hashlib
import json
from pathlib import Path

import torch
from huggingface_hub import snapshot_download
from torch import Tensor, nn
from torch.nn import functional as F
from transformers import AutoConfig, AutoModelForCausalLM

from .network import Decoder

# The hub's names for the weights of a block. Where there are several, ours is them one above another.
MATRICES = {
    "qkv": ["self_attn.q_proj", "self_attn.k_proj", "self_attn.v_proj"],
    "out": ["self_attn.o_proj"],
    "gate": ["mlp.gate_proj"],
    "up": ["mlp.up_proj"],
    "down": ["mlp.down_proj"],
}
NORMS = {"attention_norm": "input_layernorm", "mlp_norm": "post_attention_layernorm"}


class Adapted(nn.Module):
    weight: Tensor

    def __init__(self, parts: dict[str, Tensor], rank: int) -> None:
        super().__init__()
        self.rows = {name: len(part) for name, part in parts.items()}
        self.register_buffer("weight", torch.cat(list(parts.values())), persistent=False)
        outputs, inputs = self.weight.shape
        self.down = nn.Parameter(torch.randn(rank, inputs) / inputs**0.5)
        self.up = nn.Parameter(torch.zeros(outputs, rank))

    def forward(self, x: Tensor) -> Tensor:
        x = x.type_as(self.weight)
        return torch.addmm(F.linear(x, self.weight), F.linear(x, self.down), self.up.T)

    def named_for_hub(self) -> dict[str, Tensor]:
        """Views of the adapter's weights, for each of the hub's matrices."""
        ups = zip(self.rows, self.up.detach().split(list(self.rows.values())), strict=True)
        return {f"{name}.{side}": view for name, up in ups for side, view in (("up", up), ("down", self.down.detach()))}


def adopt(decoder: Decoder, folder: Path, rank: int, dtype: torch.dtype) -> None:
    hub = AutoModelForCausalLM.from_pretrained(folder, dtype=dtype)
    weights = hub.state_dict()
    norms = {decoder.norm: "model.norm"}
    for index, block in enumerate(decoder.blocks):
        for ours, theirs in MATRICES.items():
            names = [f"model.layers.{index}.{name}.weight" for name in theirs]
            setattr(block, ours, Adapted({name: weights.pop(name) for name in names}, rank))
        norms |= {getattr(block, ours): f"model.layers.{index}.{theirs}" for ours, theirs in NORMS.items()}
    for norm, name in norms.items():
        del norm.weight
        norm.register_buffer("weight", weights.pop(f"{name}.weight").float(), persistent=False)
    decoder.subword_embedding = weights.pop("model.embed_tokens.weight")
    decoder.subword_head = weights.pop("lm_head.weight")
    decoder.frequencies = hub.get_buffer("model.rotary_emb.inv_freq").float()
    if weights:
        raise SystemExit(f"This is not a Llama-style model: it has the weight {next(iter(weights))}.")


def describe(name: str) -> dict[str, object]:
    """Finds a model in a folder or on the hub, and says where it is, what shape it has and how to check its files."""
    is_local = Path(name).is_dir()
    folder = Path(name if is_local else snapshot_download(name, allow_patterns=["*.json", "model*.safetensors"]))
    config = AutoConfig.from_pretrained(folder)
    files = {}
    for file in [*sorted(folder.glob("model*.safetensors")), folder / "tokenizer.json"]:
        with file.open("rb") as stream:
            digest = hashlib.file_digest(stream, "sha256").hexdigest()
        files[file.name] = {"bytes": file.stat().st_size, "sha256": digest}
    shape = {
        "width": config.hidden_size,
        "layers": config.num_hidden_layers,
        "heads": config.num_attention_heads,
        "key_heads": config.num_key_value_heads,
        "hidden": config.intermediate_size,
        "epsilon": config.rms_norm_eps,
        "subwords": config.vocab_size,
    }
    if config.hidden_act != "silu" or getattr(config, "head_dim", None) not in (None, shape["width"] // shape["heads"]):
        raise SystemExit(f"{name} is not a Llama-style model: it needs SiLU, and heads that divide its width.")
    source = {
        "repo": folder.name if is_local else name,
        "revision": "main" if is_local else folder.name,
        "files": files,
    }
    return {"folder": str(folder.resolve()), "shape": shape, "source": source}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=describe.__doc__)
    parser.add_argument("name")
    parser.add_argument("out", type=Path)
    arguments = parser.parse_args()
    arguments.out.write_text(json.dumps(describe(arguments.name)))
