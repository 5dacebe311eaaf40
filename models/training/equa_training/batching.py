"""Packs examples into tensors."""

import os
import random
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor
from torch.utils.data import DataLoader, Dataset

from .encoder import PAIR_HEADS, Encoder, by_head
from .example import UNLABELLED, Example
from .lexicons import is_person_noun
from .pieces import END, PAD, START, Cutter
from .recipe import Stage
from .schema import AGREEMENT, FLAGS, POINTER_HEADS, SCORES, SENTENCE_HEADS, VERDICTS, WORD_HEADS
from .variation import Variation

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
HAS_BFLOAT16 = DEVICE.type == "cuda" or torch.cpu.get_capabilities().get("avx512_bf16", False)
MOST_WORDS = 200


@dataclass
class Batch:
    pieces: Tensor
    pooling: Tensor
    is_person_noun: Tensor
    # By head. `UNLABELLED` stands wherever nothing is known.
    labels: dict[str, Tensor]

    @property
    def visible(self) -> Tensor:
        return self.pieces != PAD

    @property
    def is_word(self) -> Tensor:
        return self.pooling.sum(-1) > 0

    def to(self, device: torch.device) -> "Batch":
        labels = {head: tensor.to(device) for head, tensor in self.labels.items()}
        return Batch(self.pieces.to(device), self.pooling.to(device), self.is_person_noun.to(device), labels)

    def read_by(self, encoder: Encoder) -> dict[str, Tensor]:
        with torch.autocast(DEVICE.type, torch.bfloat16, enabled=HAS_BFLOAT16):
            outputs = encoder(self.pieces, self.pooling, self.visible)
        return by_head(tuple(output.float() for output in outputs))


def _labels(examples: list[Example], width: int) -> dict[str, Tensor]:
    shapes: dict[str, tuple[int, ...]] = {head: (width,) for head in [*WORD_HEADS, *POINTER_HEADS, "maybe"]}
    shapes |= {head: () for head in SENTENCE_HEADS}
    shapes |= {
        AGREEMENT: (width, width),
        "flags": (len(FLAGS),),
        "scores": (len(SCORES),),
        "verdicts": (len(VERDICTS),),
    }
    labels = {head: np.full((len(examples), *shape), UNLABELLED, np.float32) for head, shape in shapes.items()}
    for row, example in enumerate(examples):
        whole = {"flags": example.flags, "scores": example.scores, "verdicts": example.verdicts}
        for head, values in (example.tags | whole).items():
            if values:
                labels[head][row, : len(values)] = values
        for head, value in example.classes.items():
            labels[head][row] = value
        for noun, follows in example.agreement.items():
            labels[AGREEMENT][row, noun, : len(follows)] = follows
    return {head: torch.from_numpy(values) for head, values in labels.items()}


def pack(examples: list[Example], cutter: Cutter) -> Batch:
    cut = [[cutter.cut(word) for word in example.words[:MOST_WORDS]] for example in examples]
    rows = [[START, *(piece for word in words for piece in word), END] for words in cut]
    pieces = np.full((len(rows), max(map(len, rows))), PAD)
    pooling = np.zeros((len(rows), max(map(len, cut)), pieces.shape[1]), np.float32)
    is_noun = np.zeros(pooling.shape[:2], bool)
    for row, words in enumerate(cut):
        pieces[row, : len(rows[row])] = rows[row]
        is_noun[row, : len(words)] = [is_person_noun(word) for word in examples[row].words[:MOST_WORDS]]
        lengths = np.array([len(word) for word in words])
        owners = np.repeat(np.arange(len(words)), lengths)
        pooling[row, owners, np.arange(1, len(owners) + 1)] = 1 / lengths[owners]
    labels = _labels(examples, pooling.shape[1])
    return Batch(torch.from_numpy(pieces), torch.from_numpy(pooling), torch.from_numpy(is_noun), labels)


def by_length(examples: list[Example], cutter: Cutter, budget: int, rng: random.Random) -> list[list[Example]]:
    """Groups of about `budget` pieces that need little padding, in random order."""
    sized = [(cutter.length(example) * rng.uniform(1, 1.15), example) for example in examples]
    groups: list[list[Example]] = [[]]
    for size, example in sorted(sized, key=lambda entry: entry[0]):
        if groups[-1] and size * (len(groups[-1]) + 1) > budget:
            groups.append([])
        groups[-1].append(example)
    rng.shuffle(groups)
    return groups


class Course(Dataset[Batch]):
    """A stage's batches, each varied in a way that depends on its number alone, so that a run can be resumed."""

    def __init__(self, stage: Stage, examples: list[Example], cutter: Cutter) -> None:
        rng = random.Random(0)
        epochs = (stage.epoch(number, examples, rng) for number in range(stage.epochs))
        self._groups = [group for epoch in epochs for group in by_length(epoch, cutter, stage.pieces_in_batch, rng)]
        self._cutter, self._vary = cutter, Variation(examples)

    def __len__(self) -> int:
        return len(self._groups)

    def __getitem__(self, index: int) -> Batch:
        rng = random.Random(index)
        return pack([self._vary(example, rng) for example in self._groups[index]], self._cutter)

    def batches(self, start: int = 0) -> Iterator[Batch]:
        # A GPU outruns one core's packing.
        workers = max((os.cpu_count() or 1) - 3, 0) if DEVICE.type == "cuda" else 0
        loader = DataLoader(self, batch_size=None, sampler=range(start, len(self)), num_workers=workers)
        return (batch.to(DEVICE) for batch in loader)


@torch.inference_mode()
def predictions(
    encoder: Encoder, examples: list[Example], cutter: Cutter
) -> Iterator[tuple[Example, dict[str, Tensor]]]:
    """Each example's logits by head, without padding, in no particular order."""
    encoder.eval()
    for group in by_length(examples, cutter, 4000, random.Random(0)):
        heads = {head: logits.cpu() for head, logits in pack(group, cutter).to(DEVICE).read_by(encoder).items()}
        for row, example in enumerate(group):
            words = len(example.words)
            own = {head: logits[row] for head, logits in heads.items()}
            own |= {head: own[head][:words] for head in WORD_HEADS}
            yield example, own | {head: own[head][:words, :words] for head in PAIR_HEADS}
