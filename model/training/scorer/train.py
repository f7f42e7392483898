"""Trains the spatial scorer to pick the true value among candidates, and exports it."""

import argparse
import copy
from functools import partial
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from ..packing import export_graph
from .network import CANDIDATE_COLUMNS, NEIGHBOUR_COLUMNS, SIZE, Scorer

# As write-questions.ts writes them: the true candidate is first, and each has a last column to add to its score.
CANDIDATES, NEIGHBOURS = 40, 28
BATCH = 48


class Questions:
    def __init__(self, file: Path, bfloat16: bool) -> None:
        self.bfloat16 = bfloat16
        width = CANDIDATES * (CANDIDATE_COLUMNS + 1)
        rows = torch.from_numpy(np.fromfile(file, dtype=np.float32)).view(-1, width + NEIGHBOURS * NEIGHBOUR_COLUMNS)
        self.candidates = rows[:, :width].unflatten(1, (CANDIDATES, -1))
        self.neighbours = rows[:, width:].unflatten(1, (NEIGHBOURS, -1))
        self.counts = (self.neighbours[..., SIZE] > 0).sum(1)

    def batches(self) -> list[Tensor]:
        """Questions with about as many neighbours go together, so that little is padding."""
        batches = (self.counts + torch.rand(len(self.counts)) * 4).argsort().split(BATCH)
        return [batches[index] for index in torch.randperm(len(batches))]

    def loss(self, scorer: Scorer, batch: Tensor) -> Tensor:
        candidates = self.candidates[batch]
        with torch.autocast("cpu", torch.bfloat16, enabled=self.bfloat16):
            scores = scorer(candidates[..., :-1], self.neighbours[batch, : int(self.counts[batch].max())])
        losses: Tensor = -(scores + candidates[..., -1]).log_softmax(1)[:, 0]
        return losses.mean()


class Graph(nn.Module):
    def __init__(self, scorer: Scorer) -> None:
        super().__init__()
        self.names = list(scorer.state_dict())
        self.call = partial(torch.func.functional_call, scorer)

    def forward(self, inputs: list[Tensor], values: list[Tensor]) -> Tensor:
        scores: Tensor = self.call(dict(zip(self.names, values, strict=True)), tuple(rows[None] for rows in inputs))[0]
        return scores


def train(run: Path, passes: int, bfloat16: bool) -> None:
    torch.manual_seed(0)
    questions, held_out = (Questions(run / name, bfloat16) for name in ("questions.bin", "held-out-questions.bin"))
    scorer = Scorer()
    matrices = [weight for weight in scorer.parameters() if weight.ndim == 2 and len(weight) > 1]
    others = [weight for weight in scorer.parameters() if weight.ndim < 2 or len(weight) == 1]
    optimizers: list[torch.optim.Optimizer] = [
        torch.optim.Muon(matrices, weight_decay=0.05, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(others, weight_decay=0),
    ]
    best, least = scorer, float("inf")
    for number in range(passes):
        batches, total = questions.batches(), 0.0
        for index, batch in enumerate(batches):
            loss = questions.loss(scorer, batch)
            loss.backward()
            total += loss.item()
            for optimizer in optimizers:
                optimizer.param_groups[0]["lr"] = 6e-3 * (1 - (number + index / len(batches)) / passes)
                optimizer.step()
                optimizer.zero_grad()
        with torch.no_grad():
            unseen = float(torch.stack([held_out.loss(scorer, batch) for batch in held_out.batches()]).mean())
        print(f"scorer pass {number + 1}: loss {total / len(batches):.3f}, held out {unseen:.3f}", flush=True)
        if unseen < least:
            best, least = copy.deepcopy(scorer), unseen

    inputs = {
        "candidates": (torch.ones(5, CANDIDATE_COLUMNS), 1),
        "neighbours": (torch.ones(3, NEIGHBOUR_COLUMNS), 1),
    }
    export_graph(Graph(best), inputs, dict(best.state_dict()), ["scores"], run / "model" / "scorer")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", type=Path)
    parser.add_argument("--passes", type=int, default=2)
    parser.add_argument("--bfloat16", action="store_true")
    arguments = parser.parse_args()
    train(arguments.run, arguments.passes, arguments.bfloat16)
