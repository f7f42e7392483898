"""The spatial scorer: judges each candidate value by its relations to every other element."""

import torch
from torch import Tensor, nn

# The first columns of both candidates and neighbours, as model/spatial/describe.ts writes them.
LEFT, RIGHT, TOP, BOTTOM, X, Y, LAST_Y, SIZE, LEADING, LUMINANCE, FONT = range(11)
COLOR, WEIGHT, IS_TEXT, HAS_COLOR, ANCHOR, WORDING = slice(11, 14), 14, 15, 19, slice(20, 22), slice(24, 31)
TRAITS = slice(11, 37)
ORDER, PITCH_UP, PITCH_DOWN, PITCH_LEFT, PITCH_RIGHT = range(37, 42)
CANVAS_WIDTH, CANVAS_HEIGHT, KNOWS_X, KNOWS_Y, KNOWS_SIZE, KNOWS_FILL, KNOWS_FONT, KNOWS_WEIGHT = range(37, 45)
QUESTION, SEEN = slice(39, 55), slice(55, 62)
NEIGHBOUR_COLUMNS, CANDIDATE_COLUMNS = 42, 62


def squash(distance: Tensor, near: float) -> Tensor:
    return distance / (distance.abs() + near)


def spike(distance: Tensor, near: float) -> Tensor:
    return near / (distance.abs() + near)


def pick(rows: Tensor, *columns: int) -> Tensor:
    return torch.cat([rows[..., column : column + 1] for column in columns], -1)


def distances(own: Tensor, other: Tensor) -> Tensor:
    """Fourteen across, then fourteen down. Each is a value of the candidate less a value of the neighbour."""

    def axis(start: int, end: int, at: int, canvas: int, pitches: tuple[int, int], lines: list[Tensor]) -> Tensor:
        a, b, anchor, whole = (pick(own, column) for column in (start, end, at, canvas))
        c, d, theirs, before, after = (pick(other, column) for column in (start, end, at, *pitches))
        mine = [a, b, (a + b) / 2, anchor, a, b, whole - a, whole - b, b - a, anchor, anchor, anchor, *lines[:2]]
        far = 9 * (before == 0), 9 * (after == 0)
        continued = [theirs + before + far[0], theirs - after + far[1], theirs + after / 2 + far[1]]
        others = [c, d, (c + d) / 2, theirs, d, c, d, c, d - c, *continued, *lines[2:]]
        return torch.cat(mine, -1) - torch.cat(others, -1)

    centre = (pick(other, LEFT) + pick(other, RIGHT)) / 2
    across = [pick(own, X), pick(own, CANVAS_WIDTH) - (pick(own, LEFT) + pick(own, RIGHT)) / 2, centre, centre]
    next_line = pick(other, LAST_Y) + pick(other, LEADING)
    down = [pick(own, Y), pick(own, LAST_Y) + pick(own, LEADING), next_line, pick(other, Y)]
    return torch.cat(
        [
            axis(LEFT, RIGHT, X, CANVAS_WIDTH, (PITCH_LEFT, PITCH_RIGHT), across) * pick(own, KNOWS_X),
            axis(TOP, BOTTOM, Y, CANVAS_HEIGHT, (PITCH_UP, PITCH_DOWN), down) * pick(own, KNOWS_Y),
        ],
        -1,
    )


def relations(own: Tensor, other: Tensor) -> Tensor:
    """`own` is [questions, candidates, 1, columns] and `other` is [questions, 1, neighbours, columns]."""
    apart = distances(own, other)
    known = pick(own, *[KNOWS_X] * 14, *[KNOWS_Y] * 14)
    size = pick(own, SIZE).clamp(min=1e-3)
    extent = (pick(own, RIGHT, BOTTOM) - pick(own, LEFT, TOP)).clamp(min=1e-3)
    other_extent = (pick(other, RIGHT, BOTTOM) - pick(other, LEFT, TOP)).clamp(min=1e-3)
    shared = torch.minimum(pick(own, RIGHT, BOTTOM), pick(other, RIGHT, BOTTOM)) - torch.maximum(
        pick(own, LEFT, TOP), pick(other, LEFT, TOP)
    )
    placed = pick(own, KNOWS_X, KNOWS_Y)
    overlap = shared.clamp(min=0) / extent * placed
    sizes = torch.cat([size, extent], -1).log() - torch.cat([pick(other, SIZE).clamp(min=1e-3), other_extent], -1).log()
    sized = pick(own, KNOWS_SIZE)
    colored = pick(own, KNOWS_FILL) * pick(other, HAS_COLOR)
    color = (own[..., COLOR] - other[..., COLOR]).abs().sum(-1, keepdim=True)
    contrast = ((pick(own, LUMINANCE) + 0.05).log() - (pick(other, LUMINANCE) + 0.05).log()).abs()
    font = spike(pick(own, FONT, WEIGHT) - pick(other, FONT, WEIGHT), 0.01) * pick(own, KNOWS_FONT, KNOWS_WEIGHT)
    return torch.cat(
        [
            squash(apart, 0.06),
            spike(apart, 0.003) * known,
            squash(shared / size, 1.0) * placed,
            overlap,
            overlap[..., :1] * overlap[..., 1:],
            squash(sizes, 0.7) * sized,
            spike(sizes, 0.02) * sized,
            torch.cat([spike(color, 0.02), spike(color, 0.3), contrast / 2], -1) * colored,
            font,
            (own[..., ANCHOR] - other[..., ANCHOR]).abs().sum(-1, keepdim=True),
            (own[..., WORDING] - other[..., WORDING]).abs().sum(-1, keepdim=True) / 2,
        ],
        -1,
    )


def plain_traits(rows: Tensor) -> Tensor:
    extent = pick(rows, RIGHT, BOTTOM, SIZE) - pick(rows, LEFT, TOP, SIZE) * torch.tensor([1.0, 1.0, 0.0])
    return torch.cat([rows[..., TRAITS], extent.clamp(min=1e-3).log() / 2 + 1], -1)


class Scorer(nn.Module):
    def __init__(self, pair: int = 48, hidden: int = 96) -> None:
        super().__init__()
        self.relation = nn.Linear(74, pair)
        self.neighbour = nn.Linear(29 + 6, pair, bias=False)
        self.candidate = nn.Linear(29 + 16 + 7 + 4, pair + hidden)
        self.pair = nn.Linear(pair, pair)
        self.pooled = nn.Linear(2 * pair, hidden, bias=False)
        self.judge = nn.Sequential(nn.ReLU(), nn.Linear(hidden, hidden), nn.ReLU(), nn.Linear(hidden, 1, bias=False))

    def forward(self, candidates: Tensor, neighbours: Tensor) -> Tensor:
        """Returns [questions, candidates]. A neighbour whose row is all zeros is padding."""
        order = pick(neighbours, ORDER)
        steps = [(order == step).float() for step in (-2, -1, 1, 2)]
        about_neighbour = torch.cat([plain_traits(neighbours), *steps, order.sign(), squash(order, 4)], -1)
        canvas = pick(candidates, CANVAS_WIDTH, CANVAS_WIDTH, CANVAS_HEIGHT, CANVAS_HEIGHT).clamp(min=1e-3)
        place = (candidates[..., :4] / canvas * 4 - 2).clamp(-3, 3) * pick(
            candidates, KNOWS_X, KNOWS_X, KNOWS_Y, KNOWS_Y
        )
        about = torch.cat([plain_traits(candidates), candidates[..., QUESTION], candidates[..., SEEN], place], -1)
        for_pairs, alone = self.candidate(about).split([self.pair.in_features, self.pooled.out_features], -1)

        pairs = self.relation(relations(candidates[:, :, None], neighbours[:, None]))
        pairs = (pairs + for_pairs[:, :, None] + self.neighbour(about_neighbour)[:, None]).relu()
        pairs = self.pair(pairs).relu() * (pick(neighbours, SIZE) > 0).type_as(pairs)[:, None]
        pooled = torch.cat([pairs.amax(2), pairs.sum(2) / 6], -1)
        scores: Tensor = self.judge(self.pooled(pooled) + alone).squeeze(-1)
        return scores
