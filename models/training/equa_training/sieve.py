"""The sentence filter: it learns to tell the sentences that the encoder must read in the first pass."""

import random
from collections.abc import Callable

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from .batching import by_length, pack, predictions
from .encoder import Encoder
from .example import Example
from .pieces import Cutter
from .schema import FLAGS, WORD_HEADS
from .treebanks import CUES

EMBEDDING_WIDTH, HIDDEN_WIDTH, EPOCHS = 96, 128, 5
# Of the filter alone. Listed wording and the story bring most of the rest to the encoder.
RECALL = 0.91
# The story admits the sentences of the violence rules, and the strict profile reads everything.
MARKERS = [
    WORD_HEADS["marker"].index(rule)
    for rule in (
        "masculine-title", "article-surname", "identified-by-man", "identified-by-role", "physical-description",
        "generic-man", "asymmetric-noun", "asymmetric-adjective", "diminutive", "sexist-trope", "misgendering",
        "gendered-term",
    )
]  # fmt: skip
EVIDENCE = [FLAGS.index(flag) for flag in ("woman", "tie", "sexual")]


class Sieve(nn.Module):
    """Looks at each piece with its neighbours, and keeps the strongest and the total impression."""

    def __init__(self, embeddings: Tensor) -> None:
        super().__init__()
        self.pieces = nn.Embedding.from_pretrained(embeddings, freeze=False)
        self.window = nn.Linear(3 * EMBEDDING_WIDTH, HIDDEN_WIDTH)
        self.verdict = nn.Sequential(nn.Dropout(0.2), nn.Linear(2 * HIDDEN_WIDTH, 32), nn.ReLU(), nn.Linear(32, 1))

    def forward(self, pieces: Tensor, visible: Tensor | None = None) -> Tensor:
        states = self.pieces(pieces)
        if self.training:
            states = states * F.dropout(torch.ones_like(states[:, :1]), 0.15)
        seen = F.relu(self.window(torch.cat([states[:, :-2], states[:, 1:-1], states[:, 2:]], dim=-1)))
        if visible is not None:
            seen = seen * visible[:, 2:, None]
        return self.verdict(torch.cat([seen.amax(1), seen.sum(1) / 16], dim=-1))


def is_worth_reading(example: Example) -> bool:
    """A title with its name is left to the story, or the filter would have to pass every title."""
    markers = example.tags.get("marker", [])
    has_name = any(markers[at] == MARKERS[0] and name != at for at, name in enumerate(example.tags.get("referent", [])))
    is_marked = any(marker in MARKERS[has_name:] for marker in markers)
    return is_marked or any(example.flags[index] for index in EVIDENCE if example.flags)


def _encoder_finds(heads: dict[str, Tensor]) -> bool:
    return bool(heads["marker"].softmax(-1)[:, MARKERS].sum(-1).max() > 0.8 or heads["flags"][EVIDENCE].max() > 0)


def _projected(encoder: Encoder) -> Tensor:
    """The encoder's piece embeddings along their main directions, which keeps synonyms close."""
    embeddings = F.normalize(encoder.pieces.weight - encoder.pieces.weight.mean(0), dim=-1)
    projected = embeddings @ torch.pca_lowrank(embeddings, EMBEDDING_WIDTH, niter=4)[2]
    return projected / projected.std()


def _targets(encoder: Encoder, examples: list[Example], cutter: Cutter) -> list[tuple[Example, float]]:
    """Where labels do not settle it, the encoder does. Plain text, and news with no cue, need no reading."""

    def is_settled(example: Example) -> bool:
        return bool(example.flags) or example.source == "plain" or not CUES.search(" ".join(example.words))

    unsettled = predictions(encoder, [example for example in examples if not is_settled(example)], cutter)
    by_labels = [(example, float(is_worth_reading(example))) for example in examples if is_settled(example)]
    return by_labels + [(example, float(_encoder_finds(heads))) for example, heads in unsettled]


def fit(encoder: Encoder, examples: list[Example], cutter: Cutter, vary: Callable[[Example], Example]) -> Sieve:
    """Trains the filter, and shifts it so that a positive output keeps `RECALL` of what the encoder finds."""
    torch.manual_seed(0)
    rng = random.Random(0)
    sieve = Sieve(_projected(encoder))
    training = _targets(encoder, [example for example in examples if not example.held_out], cutter)
    epochs = [[(vary(example), target) for example, target in training] for _ in range(EPOCHS)]
    target_of = {id(example): target for epoch in epochs for example, target in epoch}
    groups = [group for epoch in epochs for group in by_length([example for example, _ in epoch], cutter, 2500, rng)]
    optimiser = torch.optim.AdamW(sieve.parameters(), weight_decay=0.02, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 3e-3, total_steps=len(groups))
    for group in groups:
        batch = pack(group, cutter)
        targets = torch.tensor([target_of[id(example)] for example in group])
        F.binary_cross_entropy_with_logits(sieve(batch.pieces, batch.visible)[:, 0], targets).backward()
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
    sieve.eval().requires_grad_(False)
    unseen = [example for example in examples if example.held_out and is_worth_reading(example)]
    found = [example for example, heads in predictions(encoder, unseen, cutter) if _encoder_finds(heads)]
    logits = torch.cat([sieve(pack([example], cutter).pieces)[0] for example in found])
    sieve.get_parameter("verdict.3.bias").sub_(logits.quantile(1 - RECALL))
    return sieve
