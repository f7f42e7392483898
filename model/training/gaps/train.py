"""Trains the gap finder to pick, among a design's spots, the box and kind of a removed element, and exports it."""

import argparse
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from ..optimizer import Optimizer
from ..packing import export_graph, unpack

# As write-removals.ts writes them.
SPOTS, COLUMNS, BYTE_SCALE = 160, 129, 32
OVERLAP, KIND, IS_TEXT, CORRECTION = range(COLUMNS, COLUMNS + 4)
KINDS = 4
BATCH = 64
# Real designs are few, and the mean of several networks depends less on which ones they were.
MEMBERS = 2
# A spot is worth its overlap with the truth to this power, so that the exact box is favoured over its neighbours.
SHARPNESS = 4


def create_finder(hidden: int = 128, dropout: float = 0.1) -> nn.Sequential:
    return nn.Sequential(
        nn.Linear(COLUMNS, hidden),
        nn.ReLU(),
        SharedDropout(dropout),
        nn.Linear(hidden, hidden),
        nn.ReLU(),
        nn.Linear(hidden, KINDS),
    )


class SharedDropout(nn.Dropout):
    """Drops the same units for all spots of a design, so that they are still compared by one network."""

    def forward(self, input: Tensor) -> Tensor:
        return input * super().forward(torch.ones_like(input[:, :1])) if self.training else input


def read_removals(file: Path) -> Tensor:
    return torch.from_numpy(np.fromfile(file, dtype=np.int8)).view(-1, SPOTS, COLUMNS + 4)


def loss_of(finder: nn.Module, removals: Tensor, bfloat16: bool) -> Tensor:
    rows = removals.float() / BYTE_SCALE
    with torch.autocast("cpu", torch.bfloat16, enabled=bfloat16):
        scores = finder(rows[..., :COLUMNS])
    cannot_hold = (rows[..., IS_TEXT, None] > 0) != (torch.arange(KINDS) == 0)
    scores = (scores.float() + rows[..., CORRECTION, None]).masked_fill(cannot_hold, -1e4)
    log_chances = scores.flatten(1).log_softmax(1).view_as(scores)
    of_kind = log_chances[torch.arange(len(rows)), :, rows[:, 0, KIND].long()]
    worth = rows[..., OVERLAP] ** SHARPNESS
    losses: Tensor = -(of_kind * worth).sum(1) / worth.sum(1)
    return losses.mean()


def fit(finder: nn.Module, removals: Tensor, held_out: Tensor, passes: int, bfloat16: bool) -> None:
    matrices = [weight for weight in finder.parameters() if weight.ndim == 2 and len(weight) > KINDS]
    optimizer = Optimizer(finder, matrices, {"weight_decay": 0.1, "bfloat16": bfloat16})
    for number in range(passes):
        batches, total = torch.randperm(len(removals)).split(BATCH), 0.0
        for index, batch in enumerate(batches):
            loss = loss_of(finder.train(), removals[batch], bfloat16)
            loss.backward()
            total += loss.item()
            optimizer.step(1e-2 * (1 - (number + index / len(batches)) / passes))
        with torch.no_grad():
            unseen = loss_of(finder.eval(), held_out, bfloat16)
        print(f"gap finder pass {number + 1}: loss {total / len(batches):.3f}, held out {unseen:.3f}", flush=True)


def join(members: list[nn.Sequential]) -> nn.Module:
    """One wider network that gives the mean of the members' logits."""
    first, second, last = ([member[index].state_dict() for member in members] for index in (0, 3, 5))
    weights = {
        "0.weight": torch.cat([layer["weight"] for layer in first]),
        "0.bias": torch.cat([layer["bias"] for layer in first]),
        "3.weight": torch.block_diag(*(layer["weight"] for layer in second)),
        "3.bias": torch.cat([layer["bias"] for layer in second]),
        "5.weight": torch.cat([layer["weight"] for layer in last], 1) / len(members),
        "5.bias": torch.stack([layer["bias"] for layer in last]).mean(0),
    }
    joined = create_finder(len(weights["0.bias"]))
    joined.load_state_dict(weights)
    return joined


def export(finder: nn.Module, stem: Path) -> None:
    export_graph(finder, {"spots": (torch.ones(5, COLUMNS), 1)}, dict(finder.state_dict()), stem)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", type=Path)
    parser.add_argument("--passes", type=int, default=4)
    parser.add_argument("--bfloat16", action="store_true")
    arguments = parser.parse_args()
    torch.manual_seed(0)
    removals, held_out = (read_removals(arguments.run / name) for name in ("removals.bin", "held-out-removals.bin"))
    members = []
    for _ in range(MEMBERS):
        members.append(create_finder())
        fit(members[-1], removals, held_out, arguments.passes, arguments.bfloat16)
    joined = join(members)
    export(joined, arguments.run / "finder")
    joined.load_state_dict(unpack(arguments.run / "finder.safetensors"))
    print(f"gap finder as packed: held out {loss_of(joined.eval(), held_out, False).item():.3f}")
