"""The spatial scorer. Elements attend to one another, and then say how far to trust each value that they suggest.

That gives a mixture of bumps over the field's values. A small network corrects it for each candidate, by what the
candidate would cover and what lies beneath it.
"""

import torch
from torch import Tensor, nn

EXACT, ROUGH = 14, 10
GUIDES = EXACT + ROUGH
# As model/spatial/describe-elements.ts writes them: there, edges, keys, tint, guides, reaches and traits.
ELEMENT_PARTS = (1, 4, 6, 2, GUIDES, GUIDES, 140)
# As model/spatial/describe-candidates.ts writes them: point, stretch, related, edges and traits.
CANDIDATE_PARTS = (3, 1, 1, 4, 28)
QUESTION_COLUMNS, FIELDS = 18, slice(9, 18)
ELEMENT_COLUMNS, CANDIDATE_COLUMNS = sum(ELEMENT_PARTS), sum(CANDIDATE_PARTS)

# Fields whose guides mean the same share an output layer.
HEAD_OF_FIELD = (0, 1, 2, 2, 3, 4, 4, 4, 4)
HEADS = 4
# Each element has this many gates for each way of being covered.
COVERS, GATES = 3, 3
# For each guide its trust and its width, and for a rough one its shift.
OUTPUT_PARTS = (GUIDES, GUIDES, ROUGH, COVERS * GATES)
NARROWEST = 0.2
HIDDEN = -1e4
# The first traits say what an element is, by which a thousand real designs are soon learned by heart.
OWN_TRAITS, DROPOUT = 54, 0.15


class Block(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.before, self.after = nn.LayerNorm(width), nn.LayerNorm(width)
        self.drop = nn.Dropout(DROPOUT)
        self.attend = nn.Linear(width, 3 * width, bias=False)
        self.mix = nn.Linear(width, width, bias=False)
        self.near = nn.Linear(ELEMENT_PARTS[2], HEADS, bias=False)
        self.think = nn.Sequential(nn.Linear(width, 2 * width), nn.ReLU(), nn.Linear(2 * width, width, bias=False))

    def forward(self, rows: Tensor, nearness: Tensor, padding: Tensor) -> Tensor:
        query, key, value = self.attend(self.before(rows)).unflatten(-1, (3 * HEADS, -1)).transpose(1, 2).chunk(3, 1)
        bias = (self.near.weight * 4 @ nearness.flatten(2)).unflatten(2, nearness.shape[2:])
        attention = (query @ key.mT / query.shape[-1] ** 0.5 + bias + padding).softmax(-1)
        rows = rows + self.drop(self.mix((attention @ value).transpose(1, 2).flatten(2)))
        thought: Tensor = rows + self.drop(self.think(self.after(rows)))
        return thought


class Scorer(nn.Module):
    def __init__(self, width: int = 64, blocks: int = 2, hidden: int = 48) -> None:
        super().__init__()
        self.element = nn.Linear(ELEMENT_PARTS[-1], width)
        self.judged = nn.Linear(ELEMENT_PARTS[-1] + QUESTION_COLUMNS, width, bias=False)
        self.drop = nn.Dropout(DROPOUT)
        self.embed = nn.Linear(width, width, bias=False)
        self.blocks = nn.ModuleList(Block(width) for _ in range(blocks))
        self.norm = nn.LayerNorm(width)
        self.outputs = nn.ParameterList(torch.randn(sum(OUTPUT_PARTS), width) * 0.02 for _ in set(HEAD_OF_FIELD))
        self.context = nn.Linear(width + QUESTION_COLUMNS, 2 * hidden)
        self.candidate = nn.Linear(2 + CANDIDATE_PARTS[-1], hidden, bias=False)
        self.evidence = nn.Linear(GUIDES + COVERS * GATES, hidden, bias=False)
        self.judge = nn.Linear(hidden, hidden)

    def forward(self, question: Tensor, elements: Tensor, candidates: Tensor) -> Tensor:
        """Each input is [questions, rows, columns], and the result is [questions, candidates]."""
        return self.score(*self.read(question, elements), elements, candidates)

    def read(self, question: Tensor, elements: Tensor) -> tuple[Tensor, Tensor]:
        """What each element says of its guides, and the judged one of candidates. Rows of zeros are padding."""
        there, _, keys, _, _, _, traits = elements.split(ELEMENT_PARTS, -1)
        if self.training:
            traits = torch.cat([self.drop(traits[..., :OWN_TRAITS]), traits[..., OWN_TRAITS:]], -1)
        rows = self.embed(
            self.drop(self.element(traits) + self.judged(torch.cat([traits[:, :1], question], -1))).relu()
        )
        nearness = 1 / (1 + (keys.mT[..., None] - keys.mT[..., None, :]).abs())
        padding = (1 - there.mT[:, None]) * HIDDEN
        for block in self.blocks:
            rows = block(rows, nearness, padding)
        rows = self.norm(rows)
        heads = torch.stack([output.T for output in self.outputs])
        head = torch.tensor(HEAD_OF_FIELD)[question[:, 0, FIELDS].argmax(-1)]
        return rows @ heads.index_select(0, head), self.context(torch.cat([rows[:, :1], question], -1))

    def score(self, said: Tensor, context: Tensor, elements: Tensor, candidates: Tensor) -> Tensor:
        # Candidates run along the last axis, since WebAssembly is slow over a short one.
        there, edges, _, tint, guides, reach, _ = elements.mT.split(ELEMENT_PARTS, 1)
        point, stretch, related, own_edges, traits = candidates.mT.split(CANDIDATE_PARTS, 1)
        trust, width, shift, gates = said.mT.split(OUTPUT_PARTS, 1)

        trust = (trust + (1 - reach.sign()) * HIDDEN).flatten(1).log_softmax(-1).view_as(trust)
        width = NARROWEST + reach * width.clamp(max=4).exp()
        middle = guides + torch.cat([torch.zeros_like(guides[:, :EXACT]), shift * reach[:, EXACT:]], 1)
        exact, rough = bumps(trust - width.log(), middle, tint, width, point).split([EXACT, ROUGH], 1)
        # An exact guide picks out a candidate, but a rough one is spread over all the values that it stands for.
        support = torch.cat([exact, rough * stretch.exp()], 1) + 1e-7

        covered = (gates * there).unflatten(1, (COVERS, GATES)) @ covers(own_edges, edges)
        evidence = torch.cat([support.log() / 5 + 2, covered.flatten(1, 2)], 1)
        plain = torch.cat([stretch, related, traits], 1)
        bias, direction = context.chunk(2, -1)
        hidden = (self.evidence(evidence.mT) + self.candidate(plain.mT) + bias).relu()
        correction = self.judge(hidden).relu() @ direction.mT / 4
        scores: Tensor = support.sum(1).log() + correction.squeeze(-1)
        return scores


class Committee(nn.Module):
    """The mean of several scorers' chances for one question, as its logarithm."""

    def __init__(self, members: list[Scorer]) -> None:
        super().__init__()
        self.members = nn.ModuleList(members)

    def forward(self, *inputs: Tensor) -> Tensor:
        batch = [rows[None] for rows in inputs]
        return (torch.stack([member(*batch).softmax(-1) for member in self.members]).mean(0) + 1e-30).log()[0]


def bumps(log_height: Tensor, middle: Tensor, tint: Tensor, width: Tensor, point: Tensor) -> Tensor:
    """[questions, guides, candidates]: the sum over elements of height / (1 + (distance / width)²)².

    What is squared is expanded into one matrix product, which is far quicker than broadcasting.
    """
    tints = [part.expand_as(middle) for part in tint.chunk(2, 1)]
    constant = width * width + middle * middle + (tint * tint).sum(1, keepdim=True)
    scale = (log_height.clamp(min=-24) / -2).exp() / (width * width)
    terms = torch.stack([constant * scale, *(part * scale for part in (middle, *tints)), scale], 1).flatten(2)
    powers = torch.cat([torch.ones_like(point[:, :1]), -2 * point, (point * point).sum(1, keepdim=True)], 1)
    root = (terms.mT @ powers).reciprocal()
    sums: Tensor = (root * root).unflatten(1, middle.shape[1:]).sum(2)
    return sums


def covers(own: Tensor, others: Tensor) -> Tensor:
    """[questions, COVERS, elements, candidates]: how much of a candidate an element covers, touches and cuts."""
    own_start, own_end = own[:, 0::2, None], own[:, 1::2, None]
    shared = torch.minimum(own_end, others[:, 1::2, :, None]) - torch.maximum(own_start, others[:, 0::2, :, None])
    across, down = (shared.relu() / (own_end - own_start + 0.01)).chunk(2, 1)
    share = across * down
    return torch.cat([share, (share * 10).clamp(max=1), 4 * share * (1 - share)], 1)
