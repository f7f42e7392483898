"""A Llama-style decoder whose positions are sums of tokens, with an embedding and a head for image tokens.

model/network/decoder-graph.ts and token-tables.ts run the same network.
"""

from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional as F
from torch.nn.attention import SDPBackend, sdpa_kernel


@dataclass(frozen=True)
class Shape:
    width: int
    layers: int
    heads: int
    key_heads: int
    hidden: int
    code_width: int
    epsilon: float = 1e-5
    # How many pieces a pretrained model's tokenizer has. They follow the image tokens.
    subwords: int = 0

    @property
    def head_size(self) -> int:
        return self.width // self.heads


def rotate(x: Tensor, cos: Tensor, sin: Tensor) -> Tensor:
    first, second = x.chunk(2, dim=-1)
    return x * cos.type_as(x) + torch.cat([second, first], dim=-1) * sin.type_as(x)


def attention(queries: Tensor, keys: Tensor, values: Tensor, mask: Tensor) -> Tensor:
    count, heads, size = queries.shape
    key_heads = keys.shape[1]
    if queries.is_cuda:
        keys, values = (part.repeat_interleave(heads // key_heads, 1) for part in (keys, values))
        queries, keys, values = (part.transpose(0, 1)[None] for part in (queries, keys, values))
        # cuDNN's kernel would be compiled anew for each length.
        with sdpa_kernel([SDPBackend.EFFICIENT_ATTENTION, SDPBackend.MATH]):
            return F.scaled_dot_product_attention(queries, keys, values, mask)[0].transpose(0, 1)
    # On processors, plain products are twice as fast as PyTorch's fused kernel.
    grouped = (queries * size**-0.5).transpose(0, 1).reshape(key_heads, -1, size)
    scores = (grouped @ keys.permute(1, 2, 0)).reshape(heads, count, -1) + mask
    mixed: Tensor = scores.softmax(-1).reshape(key_heads, heads // key_heads * count, -1) @ values.transpose(0, 1)
    return mixed.reshape(heads, count, size).transpose(0, 1)


class Block(nn.Module):
    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.shape = shape
        self.attention_norm = nn.RMSNorm(shape.width, eps=shape.epsilon)
        self.qkv = nn.Linear(shape.width, (shape.heads + 2 * shape.key_heads) * shape.head_size, bias=False)
        self.out = nn.Linear(shape.width, shape.width, bias=False)
        self.mlp_norm = nn.RMSNorm(shape.width, eps=shape.epsilon)
        self.gate = nn.Linear(shape.width, shape.hidden, bias=False)
        self.up = nn.Linear(shape.width, shape.hidden, bias=False)
        self.down = nn.Linear(shape.hidden, shape.width, bias=False)
        nn.init.zeros_(self.out.weight)
        nn.init.zeros_(self.down.weight)

    def forward(self, x: Tensor, cos: Tensor, sin: Tensor, masks: list[Tensor]) -> Tensor:
        shape = self.shape
        heads = self.qkv(self.attention_norm(x)).unflatten(-1, (-1, shape.head_size))
        turned, values = heads.split([shape.heads + shape.key_heads, shape.key_heads], dim=1)
        queries, keys = rotate(turned, cos, sin).split([shape.heads, shape.key_heads], dim=1)
        windows = zip(*(part.split(list(map(len, masks))) for part in (queries, keys, values)), masks, strict=True)
        x = x + self.out(torch.cat([attention(q, k, v, mask.type_as(q)) for q, k, v, mask in windows]).flatten(1))
        normed = self.mlp_norm(x)
        out: Tensor = x + self.down(F.silu(self.gate(normed)) * self.up(normed))
        return out


class Decoder(nn.Module):
    traits: Tensor
    codebook: Tensor
    frequencies: Tensor
    subword_embedding: Tensor
    subword_head: Tensor

    def __init__(self, shape: Shape, traits: Tensor, codebook: Tensor) -> None:
        """`traits` is [text tokens, any]. `codebook` is [scales, codes, any], and stays frozen."""
        super().__init__()
        self.shape = shape
        self.register_buffer("traits", traits, persistent=False)
        self.register_buffer("codebook", codebook)
        half = shape.head_size // 2
        self.register_buffer("frequencies", 100_000 ** (-torch.arange(half) / half), persistent=False)
        for name in ("subword_embedding", "subword_head"):
            self.register_buffer(name, torch.zeros(0, shape.width), persistent=False)
        self.embedding = nn.Parameter(torch.randn(len(traits), shape.width) * 0.03)
        self.trait_projection = nn.Parameter(torch.randn(traits.shape[1], shape.width) * 0.012)
        scales, _, dims = codebook.shape
        self.code_projection = nn.Parameter(torch.randn(scales, dims, shape.code_width) / dims**0.5)
        self.code_offset = nn.Parameter(torch.randn(scales, 1, shape.code_width) * 0.3)
        self.image_embedding = nn.Parameter(torch.randn(shape.code_width, shape.width) * 0.01)
        self.image_head = nn.Parameter(torch.zeros(shape.code_width, shape.width))
        self.blocks = nn.ModuleList(Block(shape) for _ in range(shape.layers))
        self.norm = nn.RMSNorm(shape.width, eps=shape.epsilon)

    def text_table(self) -> Tensor:
        """Embeds text tokens, and is also the text head."""
        return self.embedding + self.traits @ self.trait_projection

    def tables(self) -> tuple[Tensor, Tensor]:
        """The input embeddings and the output heads of our own tokens: text, then image."""
        text = self.text_table()
        codes = F.silu(self.codebook @ self.code_projection + self.code_offset).flatten(0, 1)
        inputs = torch.cat([torch.zeros_like(text[:1]), text[1:], codes @ self.image_embedding])
        # Beside pretrained embeddings ours stay small, so that tags hardly disturb a word.
        scale = 1 if self.shape.subwords else self.shape.width**0.5
        return inputs * scale, torch.cat([text, codes @ self.image_head])

    def forward(self, tokens: Tensor, positions: Tensor, masks: list[Tensor]) -> tuple[Tensor, Tensor]:
        """`tokens` is [positions, token and tags], with a mask for each window. Returns hidden states and heads."""
        inputs, outputs = self.tables()
        is_subword = tokens >= len(inputs)
        x = F.embedding(tokens.masked_fill(is_subword, 0), inputs).sum(1)
        pieces = self.subword_embedding[tokens[is_subword] - len(inputs)]
        x = x.index_add(0, is_subword.nonzero()[:, 0], pieces.type_as(x))
        angles = positions[:, None] * self.frequencies
        cos, sin = angles.cos().repeat(1, 2)[:, None], torch.cat([-angles.sin(), angles.sin()], dim=1)[:, None]
        for block in self.blocks:
            x = block(x, cos, sin, masks)
        return self.norm(x), outputs
