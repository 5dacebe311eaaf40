"""The sentence filter: it learns from the encoder which sentences each of the two passes must read."""

import random
from dataclasses import replace
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from .batching import DEVICE, Batch, Course, by_length, pack, predictions
from .encoder import Encoder
from .example import Example
from .fit import descend
from .lexicons import is_person_noun
from .pieces import Cutter
from .recipe import Stage
from .schema import FLAGS, VERDICTS, WORD_HEADS

WIDTH = 96
# How much of what the encoder finds each verdict keeps. Lexicons and the story bring most of the other wording to the
# encoder, and one sentence of a report is enough to open the second pass for all around it.
RECALL = {"wording": 0.82, "violence": 0.87, "telling": 0.93}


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
        self.verdict = nn.Sequential(nn.Dropout(0.1), nn.Linear(2 * WIDTH, 48), nn.ReLU(), nn.Linear(48, len(VERDICTS)))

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


def _verdicts(words: list[str], heads: dict[str, Tensor]) -> list[float]:
    """The probability that the encoder finds what each verdict is about."""
    markers, flags = heads["marker"].softmax(-1), heads["flags"].sigmoid()
    # A title with its name is left to the story, or the filter would have to pass every title.
    is_nameless = heads["referent"].softmax(-1).diagonal()
    title = markers[:, TITLE] * is_nameless * torch.tensor([is_person_noun(word) for word in words])
    violence = flags[_flags("woman", "tie", "sexual")]
    told = [1 - heads[head].softmax(-1)[:1] for head in ("frame", "intent")]
    telling = [violence, markers[:, FRAMING].sum(-1), *told, flags[_flags("held", "confessed", "convicted")]]
    signs = [[markers[:, WORDING].sum(-1), title], [violence], telling]
    return [min(float(torch.cat(each).max()), 1.0) for each in signs]


def read_by(encoder: Encoder, examples: list[Example], cutter: Cutter) -> list[Example]:
    """The examples with the verdicts that the filter is to learn."""
    read = predictions(encoder, examples, cutter)
    return [replace(example, verdicts=_verdicts(example.words, heads)) for example, heads in read]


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
        return F.binary_cross_entropy_with_logits(network(batch.pieces, batch.visible), batch.labels["verdicts"])

    descend(network, loss, Course(stage, [e for e in examples if e.split == "train"], cutter), stage.rate, checkpoint)
    network.requires_grad_(False)
    groups = by_length([e for e in examples if e.split == "dev"], cutter, 4000, random.Random(0))
    batches = [pack(group, cutter).to(DEVICE) for group in groups]
    logits = torch.cat([network(batch.pieces, batch.visible) for batch in batches])
    is_found = torch.cat([batch.labels["verdicts"] for batch in batches]) > 0.7
    for output, recall in enumerate(RECALL[verdict] for verdict in VERDICTS):
        if is_found[:, output].any():
            network.get_parameter("verdict.3.bias")[output] -= logits[is_found[:, output], output].quantile(1 - recall)
    return network
