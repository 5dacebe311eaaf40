"""Packs examples into tensors."""

import random
from collections.abc import Iterator
from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from .encoder import Encoder, by_head
from .example import Example
from .pieces import END, PAD, START, Cutter
from .schema import POINTER_HEADS, WORD_HEADS


@dataclass
class Batch:
    examples: list[Example]
    pieces: Tensor
    pooling: Tensor

    @property
    def visible(self) -> Tensor:
        return self.pieces != PAD


def pack(examples: list[Example], cutter: Cutter) -> Batch:
    cut = [[cutter.cut(word) for word in example.words] for example in examples]
    rows = [torch.tensor([START, *(piece for word in words for piece in word), END]) for words in cut]
    pieces = pad_sequence(rows, batch_first=True, padding_value=PAD)
    pooling = torch.zeros(len(examples), max(map(len, cut)), pieces.shape[1])
    weights = pooling.numpy()
    for row, words in enumerate(cut):
        at = 1
        for index, word in enumerate(words):
            weights[row, index, at : at + len(word)] = 1 / len(word)
            at += len(word)
    return Batch(examples, pieces, pooling)


def by_length(examples: list[Example], cutter: Cutter, budget: int, rng: random.Random) -> list[list[Example]]:
    """Groups of about `budget` pieces that need little padding, in random order."""
    sized = [(sum(len(cutter.cut(word)) for word in e.words) + 2, rng.random(), e) for e in examples]
    groups: list[list[Example]] = [[]]
    for size, _, example in sorted(sized, key=lambda entry: entry[:2]):
        if groups[-1] and size * (len(groups[-1]) + 1) > budget:
            groups.append([])
        groups[-1].append(example)
    rng.shuffle(groups)
    return groups


@torch.inference_mode()
def predictions(
    encoder: Encoder, examples: list[Example], cutter: Cutter
) -> Iterator[tuple[Example, dict[str, Tensor]]]:
    """Each example's logits by head, without padding, in no particular order."""
    encoder.eval()
    for group in by_length(examples, cutter, 1000, random.Random(0)):
        batch = pack(group, cutter)
        heads = by_head(encoder(batch.pieces, batch.pooling, batch.visible))
        for row, example in enumerate(group):
            words = len(example.words)
            own = {head: logits[row] for head, logits in heads.items()}
            own |= {head: own[head][:words] for head in WORD_HEADS}
            yield example, own | {head: own[head][:words, :words] for head in POINTER_HEADS}
