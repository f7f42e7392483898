"""One round of training: a single pass over a file of examples, from the run's checkpoint to the next."""

import argparse
import copy
import json
import time
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import torch
from safetensors.torch import load_file
from torch import Tensor
from torch.nn import functional as F

from .export import export, load_exported
from .network import Decoder, Shape, attention

# The columns of an example, as write-examples.ts writes them.
TOKENS, POSITION, BRANCH, TARGET, TOPIC = slice(0, 3), 3, 4, 5, 6
# PyTorch compiles a kernel for each new size of matrix, so sizes are padded to a few.
ROUND_TO = 32
WARM_UP_STEPS = 60
AVERAGE_DECAY = 0.99


def batches(file: Path, tokens: int) -> list[list[Tensor]]:
    rows = torch.from_numpy(np.fromfile(file, dtype=np.int16).reshape(-1, 7))
    starts = (rows[:, POSITION] == 0).nonzero().flatten().tolist()
    found: list[list[Tensor]] = [[]]
    for example in rows.tensor_split(starts[1:]):
        if sum(map(len, found[-1])) >= tokens:
            found.append([])
        padding = torch.zeros(-len(example) % ROUND_TO, example.shape[1], dtype=example.dtype)
        found[-1].append(torch.cat([example, padding]))
    return found


def branch_mask(branch: Tensor) -> Tensor:
    """Branch 0 is the document. Each other branch is a request that sees the document and itself alone."""
    sees = ((branch[:, None] == branch) | (branch == 0)).tril()
    return torch.where(sees, 0.0, -1e4)


def token_losses(decoder: Decoder, examples: list[Tensor], heads: list[list[int]]) -> Iterator[tuple[Tensor, Tensor]]:
    """Losses and their topics, for each head. A head is the range of tokens that compete with one another."""
    rows = torch.cat(examples).long()
    masks = [branch_mask(example[:, BRANCH]) for example in examples]
    lengths = [len(example) for example in examples]

    def attend(_: int, queries: Tensor, keys: Tensor, values: Tensor) -> Tensor:
        pieces = zip(queries.split(lengths), keys.split(lengths), values.split(lengths), masks, strict=True)
        return torch.cat([attention(q, k, v, mask.type_as(q)) for q, k, v, mask in pieces])

    hidden, outputs = decoder(rows[:, TOKENS], rows[:, POSITION].float(), decoder.text_table(), attend)
    targets = rows[:, TARGET]
    for start, end in heads:
        chosen = ((targets >= start) & (targets < end)).nonzero().flatten()
        padded = F.pad(chosen, (0, -len(chosen) % (2 * ROUND_TO)))
        logits = hidden[padded] @ outputs[start:end].T
        losses = F.cross_entropy(logits.float(), (targets[padded] - start).clamp(0, end - start - 1), reduction="none")
        yield losses[: len(chosen)], rows[chosen, TOPIC]


def make_optimizers(decoder: Decoder) -> list[torch.optim.Optimizer]:
    matrices = [weight for weight in decoder.blocks.parameters() if weight.ndim == 2]
    others = [weight for weight in decoder.parameters() if all(weight is not matrix for matrix in matrices)]
    return [
        torch.optim.Muon(matrices, weight_decay=0.05, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(others, betas=(0.9, 0.98), weight_decay=0.01, fused=True),
    ]


def train(run: Path, setup: dict[str, Any]) -> None:
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    torch.manual_seed(0)
    traits = torch.from_numpy(np.fromfile(run / "traits.bin", dtype=np.float32)).view(setup["textTokens"], -1)
    codebook = load_file(run / "codebook.safetensors")["codebook"][: len(setup["heads"]) - 2].float()
    codebook = (codebook - codebook.mean(1, keepdim=True)) / codebook.std((1, 2), keepdim=True)
    decoder = Decoder(Shape(**setup["shape"]), traits, codebook)
    checkpoint = run / "checkpoint.pt"
    if setup["startFrom"] and not checkpoint.exists():
        load_exported(decoder, Path(setup["startFrom"]))
    average = copy.deepcopy(decoder.to(device))
    optimizers = make_optimizers(decoder)
    parts: list[Any] = [decoder, average, *optimizers]
    step = 0
    if checkpoint.exists():
        step, states = torch.load(checkpoint, map_location=device)
        for part, state in zip(parts, states, strict=True):
            part.load_state_dict(state)
    decoder.codebook = average.codebook = codebook.to(device)

    topics = setup["topics"]
    weights = torch.tensor([topic["weight"] for topic in topics], device=device)
    work = batches(run / "examples.bin", setup["batchTokens"])
    seen: dict[str, list[Tensor]] = defaultdict(list)
    started, tokens = time.time(), 0
    for index, examples in enumerate(work):
        step += 1
        first, last = setup["rates"]
        rate = (first + (last - first) * index / len(work)) * min(1, step / WARM_UP_STEPS)
        with torch.autocast(device.type, torch.bfloat16, enabled=setup["bfloat16"]):
            found = list(token_losses(decoder, [example.to(device) for example in examples], setup["heads"]))
        losses, about = (torch.cat(column) for column in zip(*found, strict=True))
        ((losses * weights[about]).sum() / weights[about].sum()).backward()
        torch.nn.utils.clip_grad_norm_(decoder.parameters(), 1.0)
        for optimizer in optimizers:
            optimizer.param_groups[0]["lr"] = rate
            optimizer.step()
            optimizer.zero_grad()
        with torch.no_grad():
            for mean, weight in zip(average.parameters(), decoder.parameters(), strict=True):
                mean.lerp_(weight, max(1 - AVERAGE_DECAY, 5 / (step + 4)))

        tokens += sum(map(len, examples))
        for number, topic in enumerate(topics):
            seen[topic["name"]].append(losses.detach()[about == number])
        if step % 100 == 0 or index == len(work) - 1:
            means = " ".join(f"{name} {torch.cat(values).mean():.3f}" for name, values in seen.items())
            print(f"step {step}, {tokens / (time.time() - started):.0f} tokens/s: {means}", flush=True)
            seen.clear()

    # Written aside and moved, so that a run stopped at any moment keeps a whole checkpoint.
    torch.save((step, [part.state_dict() for part in parts]), run / "checkpoint.part")
    (run / "checkpoint.part").replace(checkpoint)
    export(average.cpu(), run / "model")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", type=Path)
    folder = parser.parse_args().run
    train(folder, json.loads((folder / "round.json").read_text()))
