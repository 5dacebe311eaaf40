"""The sentence filter: it learns to tell the sentences in which the encoder finds something."""

import random

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from .batching import by_length, pack
from .encoder import Encoder, by_head
from .example import Example
from .pieces import Cutter
from .schema import FLAGS, WORD_HEADS

EMBEDDING_WIDTH, HIDDEN_WIDTH, EPOCHS = 64, 96, 8
RECALL = 0.98
# Lexicons and the story find these without the filter, so it need not pass every title and "la".
FOUND_WITHOUT_FILTER = [WORD_HEADS["marker"].index(rule) for rule in ("essa-suffix", "first-name-only")]
EVIDENCE = [FLAGS.index(flag) for flag in ("woman", "tie", "sexual")]


class Sieve(nn.Module):
    """Looks at each piece with its neighbours, and keeps the strongest and the mean impression."""

    def __init__(self, embeddings: Tensor) -> None:
        super().__init__()
        self.pieces = nn.Embedding.from_pretrained(embeddings)
        self.window = nn.Linear(3 * EMBEDDING_WIDTH, HIDDEN_WIDTH)
        self.verdict = nn.Sequential(nn.Linear(2 * HIDDEN_WIDTH, 32), nn.ReLU(), nn.Linear(32, 1))

    def forward(self, pieces: Tensor, visible: Tensor | None = None) -> Tensor:
        states = F.dropout(self.pieces(pieces), 0.15, self.training)
        seen = F.relu(self.window(torch.cat([states[:, :-2], states[:, 1:-1], states[:, 2:]], dim=-1)))
        if visible is not None:
            seen = seen * visible[:, 2:, None]
        return self.verdict(torch.cat([seen.amax(1), seen.sum(1) / 16], dim=-1))


def is_labelled_worth_reading(example: Example) -> bool:
    marked = any(tag > 0 and tag not in FOUND_WITHOUT_FILTER for tag in example.tags.get("marker", []))
    return marked or any(example.flags[index] for index in EVIDENCE if example.flags)


@torch.inference_mode()
def worth_reading(encoder: Encoder, examples: list[Example], cutter: Cutter) -> list[tuple[Example, bool]]:
    """Asks the encoder about sentences that have no labels."""
    encoder.eval()
    verdicts = []
    for group in by_length(examples, cutter, 2000, random.Random(0)):
        batch = pack(group, cutter)
        heads = by_head(encoder(batch.pieces, batch.pooling, batch.visible))
        markers = heads["marker"].softmax(-1)[..., 1:].amax(-1) * (batch.pooling.sum(-1) > 0)
        found = torch.maximum(markers.amax(-1), heads["flags"][:, EVIDENCE].sigmoid().amax(-1)) > 0.5
        verdicts += zip(group, found.tolist(), strict=True)
    return verdicts


def _projected(encoder: Encoder) -> Tensor:
    """The encoder's piece embeddings along their main directions, which keeps synonyms close."""
    embeddings = F.normalize(encoder.pieces.weight - encoder.pieces.weight.mean(0), dim=-1)
    projected = embeddings @ torch.pca_lowrank(embeddings, EMBEDDING_WIDTH, niter=4)[2]
    return projected / projected.std()


def fit(encoder: Encoder, verdicts: list[tuple[Example, bool]], cutter: Cutter) -> Sieve:
    """Trains the filter, and shifts it so that a positive output keeps `RECALL` of held-out sentences."""
    torch.manual_seed(0)
    rng = random.Random(0)
    sieve = Sieve(_projected(encoder))
    sieve.pieces.requires_grad_(True)
    wanted = {id(example): float(verdict) for example, verdict in verdicts}
    training = [example for example, _ in verdicts if not example.held_out]
    batches = [pack(group, cutter) for group in by_length(training, cutter, 2000, rng)]
    optimiser = torch.optim.AdamW(sieve.parameters(), 3e-3, weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, total_steps=EPOCHS * len(batches))
    for _ in range(EPOCHS):
        for batch in rng.sample(batches, len(batches)):
            targets = torch.tensor([wanted[id(example)] for example in batch.examples])
            F.binary_cross_entropy_with_logits(sieve(batch.pieces, batch.visible)[:, 0], targets).backward()
            optimiser.step()
            optimiser.zero_grad()
            schedule.step()
    sieve.eval().requires_grad_(False)
    kept = torch.cat([sieve(pack([e], cutter).pieces)[0] for e, verdict in verdicts if verdict and e.held_out])
    sieve.get_parameter("verdict.2.bias").sub_(kept.quantile(1 - RECALL))
    return sieve
