"""Trains one member of the spatial scorer to pick the true value, and exports it with those before it."""

import argparse
import copy
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from ..optimizer import Optimizer
from ..packing import export_graph
from .network import CANDIDATE_COLUMNS, ELEMENT_COLUMNS, QUESTION_COLUMNS, Committee, Scorer

# As write-questions.ts writes them: the true candidate is first, and each has a last column to add to its score.
CANDIDATES, FIXED_POINT = 40, 256
BATCH, RATE, WARM_UP = 96, 6e-3, 50


class Questions:
    def __init__(self, stem: Path, bfloat16: bool) -> None:
        def read(suffix: str, columns: int) -> Tensor:
            return torch.from_numpy(np.fromfile(stem.with_suffix(suffix), dtype=np.int16)).view(-1, columns)

        self.bfloat16 = bfloat16
        parts = (1, QUESTION_COLUMNS, CANDIDATES * (CANDIDATE_COLUMNS + 1))
        counts, self.questions, self.candidates = read(".questions", sum(parts)).split(parts, 1)
        self.elements = read(".elements", ELEMENT_COLUMNS)
        self.counts = counts[:, 0].long() // FIXED_POINT
        self.starts = self.counts.cumsum(0) - self.counts

    def batches(self) -> list[Tensor]:
        """Questions with about as many elements go together, so that little is padding."""
        batches = (self.counts + torch.rand(len(self.counts)) * 4).argsort().split(BATCH)
        return [batches[index] for index in torch.randperm(len(batches))]

    def losses(self, scorer: Scorer, batch: Tensor) -> Tensor:
        rows = torch.arange(int(self.counts[batch].max()))
        there = rows < self.counts[batch, None]
        elements = self.elements[(self.starts[batch, None] + rows) * there] * (there[..., None] / FIXED_POINT)
        candidates = self.candidates[batch].unflatten(1, (CANDIDATES, -1)) / FIXED_POINT
        with torch.autocast("cpu", torch.bfloat16, enabled=self.bfloat16):
            said, context = scorer.read(self.questions[batch, None] / FIXED_POINT, elements)
        scores = scorer.score(said.float(), context.float(), elements, candidates[..., :-1])
        losses: Tensor = -(scores + candidates[..., -1]).log_softmax(1)[:, 0]
        return losses


def export(scorer: Committee, stem: Path) -> None:
    inputs = {
        "question": (torch.ones(1, QUESTION_COLUMNS), 0),
        "elements": (torch.ones(7, ELEMENT_COLUMNS), 1),
        "candidates": (torch.ones(11, CANDIDATE_COLUMNS), 1),
    }
    # The low bits tell nothing, and gzip takes them out once they are zero.
    weights = {name: weight.bfloat16().float() for name, weight in scorer.state_dict().items()}
    export_graph(scorer, inputs, weights, stem)


def train(run: Path, passes: int, bfloat16: bool, seed: int) -> Scorer:
    torch.manual_seed(seed)
    # The tails of far bumps would otherwise take the processor's slow path.
    torch.set_flush_denormal(True)
    questions, held_out = (Questions(run / name, bfloat16) for name in ("scorer", "scorer-held-out"))
    scorer = Scorer()
    matrices = (weight for weight in scorer.parameters() if weight.ndim == 2 and min(weight.shape) > 8)
    optimizer = Optimizer(scorer, matrices, {"weight_decay": 0.12, "bfloat16": bfloat16})
    best, least = scorer, float("inf")
    for number in range(passes):
        scorer.train()
        batches, total = questions.batches(), 0.0
        for index, batch in enumerate(batches):
            loss = questions.losses(scorer, batch).mean()
            loss.backward()
            total += loss.item()
            nn.utils.clip_grad_norm_(scorer.parameters(), 1)
            step = number * len(batches) + index
            optimizer.step(RATE * min(1, (step + 1) / WARM_UP) * (1 - step / passes / len(batches)))
        with torch.no_grad():
            scorer.eval()
            unseen = float(torch.cat([held_out.losses(scorer, batch) for batch in held_out.batches()]).mean())
        print(f"scorer {seed + 1}, pass {number + 1}: {total / len(batches):.3f}, held out {unseen:.3f}", flush=True)
        if unseen < least:
            best, least = copy.deepcopy(scorer), unseen
    return best


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", type=Path)
    parser.add_argument("member", type=int)
    parser.add_argument("--passes", type=int, default=2)
    parser.add_argument("--bfloat16", action="store_true")
    arguments = parser.parse_args()
    files = [arguments.run / f"scorer-{member}.pt" for member in range(arguments.member + 1)]
    torch.save(train(arguments.run, arguments.passes, arguments.bfloat16, arguments.member).state_dict(), files[-1])
    members = [Scorer() for _ in files]
    for scorer, file in zip(members, files, strict=True):
        scorer.load_state_dict(torch.load(file))
    export(Committee(members), arguments.run / "model" / "scorer")
