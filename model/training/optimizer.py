"""Muon for a network's inner matrices, and AdamW for the rest of its weights."""

from collections.abc import Iterable
from typing import Any

import torch
from torch import Tensor, nn

MOMENTUM = 0.95
# Of the odd polynomial that, applied a few times, brings every singular value near to 1.
QUINTIC = (3.4445, -4.775, 2.0315)
# An orthogonal update is scaled to this root mean square, which is about AdamW's, so that both take one rate.
UPDATE_SIZE = 0.2


def orthogonalize(matrices: Tensor, steps: int) -> Tensor:
    is_tall = matrices.shape[1] > matrices.shape[2]
    wide: Tensor = matrices.mT if is_tall else matrices
    wide = wide / wide.norm(dim=(1, 2), keepdim=True).clamp(min=1e-7)
    first, third, fifth = QUINTIC
    for _ in range(steps):
        gram = wide @ wide.mT
        wide = wide.baddbmm(gram.baddbmm(gram, gram, beta=third, alpha=fifth), wide, beta=first)
    return wide.mT if is_tall else wide


class Muon(torch.optim.Optimizer):
    """PyTorch's own always multiplies in bfloat16, which is many times slower on a processor without it."""

    def __init__(self, matrices: list[Tensor], weight_decay: float, bfloat16: bool = True, steps: int = 5) -> None:
        super().__init__(matrices, {})
        self.decay, self.steps = weight_decay, steps
        self.precision = torch.bfloat16 if bfloat16 else torch.float32

    def look_ahead(self, matrix: Tensor) -> Tensor:
        """The gradient with Nesterov's momentum."""
        assert matrix.grad is not None
        state = self.state[matrix]
        if not state:
            state["momentum_buffer"] = torch.zeros_like(matrix)
        return matrix.grad.lerp(state["momentum_buffer"].lerp_(matrix.grad, 1 - MOMENTUM), MOMENTUM)

    @torch.no_grad()
    def step(self, closure: Any = None) -> Any:
        [group] = self.param_groups
        learning = [matrix for matrix in group["params"] if matrix.grad is not None]
        for shape in {matrix.shape for matrix in learning}:
            alike = [matrix for matrix in learning if matrix.shape == shape]
            updates = orthogonalize(torch.stack([*map(self.look_ahead, alike)]).to(self.precision), self.steps)
            for matrix, update in zip(alike, updates, strict=True):
                matrix.mul_(1 - group["lr"] * self.decay)
                matrix.sub_(update, alpha=group["lr"] * UPDATE_SIZE * max(shape) ** 0.5)


class Optimizer:
    def __init__(self, network: nn.Module, matrices: Iterable[Tensor], muon: dict[str, Any], **adam: Any) -> None:
        inner = list(matrices)
        others = [weight for weight in network.parameters() if all(weight is not matrix for matrix in inner)]
        self.parts: list[torch.optim.Optimizer] = [
            Muon(inner, **muon),
            torch.optim.AdamW(others, **{"weight_decay": 0, "fused": True, **adam}),
        ]

    def step(self, rate: float, matrix_boost: float = 1) -> None:
        for part, boost in zip(self.parts, (matrix_boost, 1), strict=True):
            part.param_groups[0]["lr"] = rate * boost
            part.step()
            part.zero_grad()
