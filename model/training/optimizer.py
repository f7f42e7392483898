"""Muon for a network's inner matrices, and AdamW for the rest of its weights."""

from collections.abc import Iterable
from typing import Any

import torch
from torch import Tensor, nn


class Optimizer:
    def __init__(self, network: nn.Module, matrices: Iterable[Tensor], muon: dict[str, Any], **adam: Any) -> None:
        inner = list(matrices)
        others = [weight for weight in network.parameters() if all(weight is not matrix for matrix in inner)]
        self.parts: list[torch.optim.Optimizer] = [
            torch.optim.Muon(inner, adjust_lr_fn="match_rms_adamw", **muon),
            torch.optim.AdamW(others, **{"weight_decay": 0, "fused": True, **adam}),
        ]

    def step(self, rate: float, matrix_boost: float = 1) -> None:
        for part, boost in zip(self.parts, (matrix_boost, 1), strict=True):
            part.param_groups[0]["lr"] = rate * boost
            part.step()
            part.zero_grad()
