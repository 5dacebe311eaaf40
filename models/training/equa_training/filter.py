"""The sentence filter: it learns from the encoder which sentences each of the two passes must read."""

import random
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from .batching import DEVICE, Batch, Course, by_length, pack
from .encoder import Encoder
from .example import Example
from .fit import descend
from .pieces import Cutter
from .recipe import Stage
from .schema import FLAGS, WORD_HEADS

WIDTH = 96
# For each pass, of the filter alone. Listed wording and the story bring most of the rest to the encoder.
RECALL = [0.94, 0.96]


def _markers(*rules: str) -> list[int]:
    return [WORD_HEADS["marker"].index(rule) for rule in rules]


def _flags(*names: str) -> list[int]:
    return [FLAGS.index(name) for name in names]


# The strict profile reads everything, so its rules are not here.
WORDING = _markers(
    "article-surname", "identified-by-man", "identified-by-role", "physical-description", "generic-man",
    "asymmetric-noun", "asymmetric-adjective", "diminutive", "sexist-trope", "misgendering", "gendered-term",
)  # fmt: skip
(TITLE,) = _markers("masculine-title")
FRAMING = _markers(
    "passive-violence", "hidden-agent", "excusing-cause", "victim-blaming", "offender-sympathy", "euphemism"
)


class Filter(nn.Module):
    """Looks at each piece with its neighbours, and keeps the strongest and the total impression."""

    def __init__(self, embeddings: Tensor) -> None:
        super().__init__()
        self.pieces = nn.Embedding.from_pretrained(embeddings, freeze=False)
        self.windows = nn.ModuleList(nn.Linear(3 * WIDTH, WIDTH) for _ in range(2))
        self.verdict = nn.Sequential(nn.Dropout(0.1), nn.Linear(2 * WIDTH, 48), nn.ReLU(), nn.Linear(48, len(RECALL)))

    def forward(self, pieces: Tensor, visible: Tensor | None = None) -> Tensor:
        def seen(states: Tensor) -> Tensor:
            return states if visible is None else states * visible[..., None]

        states = seen(F.dropout(self.pieces(pieces), 0.1, self.training))
        for depth, window in enumerate(self.windows):
            edge = states[:, :1] * 0
            before, after = torch.cat([edge, states[:, :-1]], 1), torch.cat([states[:, 1:], edge], 1)
            found = seen(F.relu(window(torch.cat([before, states, after], -1))))
            states = states + found if depth else found
        return self.verdict(torch.cat([states.amax(1), states.sum(1) / 16], dim=-1))


@torch.no_grad()
def _targets(encoder: Encoder, batch: Batch) -> Tensor:
    """The probability that each pass finds something."""
    heads, is_word = batch.read_by(encoder), batch.is_word
    markers, flags = heads["marker"].softmax(-1) * is_word[..., None], heads["flags"].sigmoid()
    # A title with its name is left to the story, or the filter would have to pass every title.
    is_nameless = heads["referent"].masked_fill(~is_word[:, None], -1e4).softmax(-1).diagonal(0, 1, 2)
    title = markers[..., TITLE] * is_nameless * batch.is_person_noun
    first = [markers[..., WORDING].sum(-1), title, flags[:, _flags("woman", "tie", "sexual")]]
    told = [1 - heads[head].softmax(-1)[:, :1] for head in ("frame", "intent")]
    second = [markers[..., FRAMING].sum(-1), *told, flags[:, _flags("held", "confessed", "convicted")]]
    return torch.stack([torch.cat(signs, -1).amax(-1) for signs in (first, second)], -1).clamp(0, 1)


def _projected(encoder: Encoder) -> Tensor:
    """The encoder's piece embeddings along their main directions, which keeps synonyms close."""
    embeddings = F.normalize(encoder.pieces.weight - encoder.pieces.weight.mean(0), dim=-1).detach()
    projected = embeddings @ torch.pca_lowrank(embeddings, WIDTH, niter=4)[2]
    return projected / projected.std()


def distil(encoder: Encoder, stage: Stage, examples: list[Example], cutter: Cutter, checkpoint: Path) -> Filter:
    """Trains the filter, and shifts it so that a positive output keeps `RECALL` of what the encoder finds."""
    torch.manual_seed(0)
    network = Filter(_projected(encoder))

    def loss(batch: Batch) -> Tensor:
        return F.binary_cross_entropy_with_logits(network(batch.pieces, batch.visible), _targets(encoder, batch))

    descend(network, loss, Course(stage, [e for e in examples if e.split == "train"], cutter), stage.rate, checkpoint)
    network.requires_grad_(False)
    groups = by_length([e for e in examples if e.split == "dev"], cutter, 4000, random.Random(0))
    batches = [pack(group, cutter).to(DEVICE) for group in groups]
    logits = torch.cat([network(batch.pieces, batch.visible) for batch in batches])
    is_found = torch.cat([_targets(encoder, batch) for batch in batches]) > 0.7
    for output, recall in enumerate(RECALL):
        if is_found[:, output].any():
            network.get_parameter("verdict.3.bias")[output] -= logits[is_found[:, output], output].quantile(1 - recall)
    return network
