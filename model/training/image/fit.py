"""The training loop that the codec and the sharpener share."""

import time
from collections.abc import Callable
from pathlib import Path

import torch
from torch import Tensor, nn

from ..optimizer import Optimizer

REPORT_SECONDS = 60


def fit(network: nn.Module, loss_of_batch: Callable[[], Tensor], minutes: float, rate: float, checkpoint: Path) -> None:
    """Goes on from the checkpoint, if any, for a length of time over which the rate falls to nothing."""
    if checkpoint.exists():
        network.load_state_dict(torch.load(checkpoint))
    matrices = (weight for weight in network.parameters() if weight.ndim == 2)
    optimizer = Optimizer(network, matrices, {"weight_decay": 0.02, "steps": 4})
    start = reported = time.monotonic()
    losses: list[float] = []
    step = 0
    while (done := (time.monotonic() - start) / (60 * minutes)) < 1:
        step += 1
        loss = loss_of_batch()
        torch.autograd.backward(loss)
        nn.utils.clip_grad_norm_(network.parameters(), 1, error_if_nonfinite=True)
        optimizer.step(rate * min(step / 50, 1 - done))
        losses.append(loss.item())
        if time.monotonic() - reported > REPORT_SECONDS:
            print(f"{done:.0%} step {step} loss {sum(losses) / len(losses):.4f}", flush=True)
            torch.save(network.state_dict(), checkpoint)
            losses, reported = [], time.monotonic()
    torch.save(network.state_dict(), checkpoint)
