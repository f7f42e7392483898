"""One round of training: over a file of examples, from the run's checkpoint to the next."""

import argparse
import json
import random
import time
from pathlib import Path
from typing import Any

import numpy as np
import torch
from accelerate import Accelerator
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional as F

from ..optimizer import Optimizer
from .export import export, load_exported
from .network import Decoder, Shape
from .pretrained import adopt

# The columns of an example, as write-examples.ts writes them.
TOKENS, POSITION, BRANCH, TARGET, TOPIC = slice(0, 3), 3, 4, 5, 6
# PyTorch compiles a kernel for each new size of matrix, so sizes are padded to a few.
ROUND_TO = 32
GPU_WINDOW = 3000
WARM_UP_STEPS = 60
AVERAGE_DECAY = 0.99
REPORT_EVERY = 50


def windows(file: Path, device: torch.device, passes: int = 1) -> list[Tensor]:
    """What attention runs over: one example on a processor, and many on a GPU, where each call costs the most."""
    rows = torch.from_numpy(np.fromfile(file, dtype=np.int32).reshape(-1, 7))
    examples = rows.tensor_split((rows[:, POSITION] == 0).nonzero().flatten().tolist()[1:])
    order = [*examples, *(example for _ in range(passes - 1) for example in random.sample(examples, len(examples)))]
    found = map(torch.cat, gather(order, GPU_WINDOW if device.type == "cuda" else 1))
    return [F.pad(window, (0, 0, 0, -len(window) % ROUND_TO)).to(device) for window in found]


def gather(parts: list[Tensor], tokens: int) -> list[list[Tensor]]:
    """In order, in groups of at least so many tokens."""
    groups: list[list[Tensor]] = []
    room = 0
    for part in parts:
        if room <= 0:
            groups.append([])
            room = tokens
        groups[-1].append(part)
        room -= len(part)
    return groups


def branch_mask(window: Tensor) -> Tensor:
    """Branch 0 is an example's document. Each other branch is a request that sees the document and itself alone."""
    example, branch = (window[:, POSITION] == 0).cumsum(0), window[:, BRANCH]
    sees = ((example[:, None] == example) & ((branch[:, None] == branch) | (branch == 0))).tril()
    return torch.where(sees, 0.0, -1e4)


def describe(measured: list[tuple[Tensor, Tensor]], topics: list[dict[str, Any]]) -> str:
    losses, about = map(torch.cat, zip(*measured, strict=True))
    return " ".join(f"{topics[topic]['name']} {losses[about == topic].mean():.3f}" for topic in about.unique())


class Losses(nn.Module):
    def __init__(self, decoder: Decoder, heads: list[list[int]]) -> None:
        """A head is the range of tokens that compete with one another."""
        super().__init__()
        self.decoder = decoder
        self.heads = heads

    def forward(self, batch: list[Tensor]) -> tuple[Tensor, Tensor]:
        """Each target's loss, and its topic."""
        rows = torch.cat(batch).long()
        masks = [branch_mask(window) for window in batch]
        hidden, outputs = self.decoder(rows[:, TOKENS], rows[:, POSITION].float(), masks)
        targets = rows[:, TARGET]
        losses, topics = [], []
        for start, end in self.heads:
            chosen = ((targets >= start) & (targets < end)).nonzero().flatten()
            padded = F.pad(chosen, (0, -len(chosen) % (2 * ROUND_TO)))
            head = outputs[start:end] if start < len(outputs) else self.decoder.subword_head
            own = (targets[padded] - start).clamp(0, end - start - 1)
            losses.append(F.cross_entropy((hidden[padded] @ head.T).float(), own, reduction="none")[: len(chosen)])
            topics.append(rows[chosen, TOPIC])
        return torch.cat(losses), torch.cat(topics)


def make_decoder(run: Path, setup: dict[str, Any]) -> Decoder:
    torch.manual_seed(0)
    traits = torch.from_numpy(np.fromfile(run / "traits.bin", dtype=np.float32)).view(setup["textTokens"], -1)
    codebook = load_file(run / "codebook.safetensors")["codebook"][: setup["imageScales"]].float()
    codebook = (codebook - codebook.mean(1, keepdim=True)) / codebook.std((1, 2), keepdim=True)
    decoder = Decoder(Shape(**setup["shape"]), traits, codebook)
    if setup["pretrained"]:
        adopt(decoder, Path(setup["pretrained"]), setup["rank"], torch.bfloat16 if setup["bfloat16"] else torch.float32)
    if setup["startFrom"] and not (run / "checkpoint.pt").exists():
        load_exported(decoder, Path(setup["startFrom"]))
    return decoder


def train(run: Path, setup: dict[str, Any]) -> None:
    accelerator = Accelerator(cpu=not torch.cuda.is_available())
    device = accelerator.device
    decoder = make_decoder(run, setup).to(device)
    matrices = (weight for weight in decoder.blocks.parameters() if weight.ndim == 2)
    muon = {"weight_decay": 0.05, "bfloat16": setup["bfloat16"]}
    optimizer = Optimizer(decoder, matrices, muon, betas=(0.9, 0.98), weight_decay=0.01)
    checkpoint = run / "checkpoint.pt"
    step, average = 0, decoder.state_dict()
    if checkpoint.exists():
        step, (weights, average, *states) = torch.load(checkpoint, map_location="cpu")
        decoder.load_state_dict(weights)
        for part, state in zip(optimizer.parts, states, strict=True):
            part.load_state_dict(state)
    average = {name: value.to(device, copy=True) for name, value in average.items()}
    losses_of = accelerator.prepare(Losses(decoder, setup["heads"]))

    topics = setup["topics"]
    worth = torch.tensor([topic["weight"] for topic in topics], device=device)
    everyone = gather(windows(run / "examples.bin", device, setup["passes"]), setup["batchTokens"])
    processes = accelerator.num_processes
    work = everyone[accelerator.process_index :: processes][: len(everyone) // processes]
    shared = f" in {processes} processes" if processes > 1 else ""
    seen: list[tuple[Tensor, Tensor]] = []
    autocast = torch.autocast(device.type, torch.bfloat16, enabled=setup["bfloat16"])
    started, tokens = time.time(), 0
    for index, batch in enumerate(work):
        step += 1
        first, last = setup["rates"]
        rate = (first + (last - first) * index / len(work)) * min(1, step / WARM_UP_STEPS)
        with autocast:
            losses, about = losses_of(batch)
        accelerator.backward((losses * worth[about]).sum() / worth[about].sum())
        accelerator.clip_grad_norm_(decoder.parameters(), 1.0)
        optimizer.step(rate, setup["matrixBoost"])
        for name, weight in decoder.state_dict().items():
            average[name].lerp_(weight, max(1 - AVERAGE_DECAY, 5 / (step + 4)))

        tokens += processes * sum(map(len, batch))
        seen.append((losses.detach(), about))
        if step % REPORT_EVERY == 0 or index == len(work) - 1:
            speed = tokens / (time.time() - started)
            accelerator.print(f"step {step}, {speed:.0f} tokens/s{shared}: {describe(seen, topics)}", flush=True)
            seen.clear()

    if accelerator.is_main_process:
        # Written aside and moved, so that a run stopped at any moment keeps a whole checkpoint.
        states = [decoder.state_dict(), average, *(part.state_dict() for part in optimizer.parts)]
        torch.save((step, states), run / "checkpoint.part")
        (run / "checkpoint.part").replace(checkpoint)
        decoder.load_state_dict(average)
        with torch.no_grad(), autocast:
            measure = Losses(decoder, setup["heads"])
            unseen = [measure(batch) for batch in gather(windows(run / "held-out.bin", device), setup["batchTokens"])]
        print(f"held out: {describe(unseen, topics)}", flush=True)
        export(decoder.cpu(), run / "model", setup["ownTokens"])
    accelerator.end_training()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", type=Path)
    folder = parser.parse_args().run
    train(folder, json.loads((folder / "round.json").read_text()))
