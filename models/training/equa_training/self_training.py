"""Gives the project's sentences the parse that the syntax stage finds for them.

With no parse to keep, the other heads wear syntax away in just the sentences that fixes are made for.
"""

import torch

from .batching import predictions
from .encoder import Encoder
from .example import UNLABELLED, Example
from .pieces import Cutter

SYNTAX_HEADS = ["pos", "gender", "number", "form", "relation", "head"]
CONFIDENT = 0.7


def add_parses(parser: Encoder, examples: list[Example], cutter: Cutter) -> None:
    unparsed = [example for example in examples if "marker" in example.tags and "head" not in example.tags]
    for example, heads in predictions(parser, unparsed, cutter):
        for head in SYNTAX_HEADS:
            probability, best = heads[head].softmax(-1).max(-1)
            example.tags[head] = torch.where(probability > CONFIDENT, best, UNLABELLED).tolist()
