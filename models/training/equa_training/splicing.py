"""New sentences from halves of labelled ones, for the teacher to read.

The unlabelled news holds hardly any violence or talk of it, so only here does the student see more of those than the
labels, which it soon knows by heart.
"""

import random
from collections import defaultdict

from .example import Example

JOINTS = {",", ":", ".", "e", "ma", "che", "perché", "dopo", "quando", "and", "but", "that", "because", "after", "when"}
SHORTEST_HALF = 3
# How many new sentences each labelled one gives, by the start of its source's name.
YIELD = {"posts": 6, "femicide": 2, "written": 1, "agreement": 2, "mined": 2}


def _joints(example: Example) -> list[int]:
    inner = range(SHORTEST_HALF, len(example.words) - SHORTEST_HALF)
    return [at for at in inner if example.words[at] in JOINTS]


def spliced(examples: list[Example]) -> list[Example]:
    """One sentence up to a joint, and another of its source from the same joint on."""
    rng, found = random.Random(0), []
    training = [example for example in examples if example.split == "train" and _joints(example)]
    endings: dict[tuple[str, str], list[list[str]]] = defaultdict(list)
    for example in training:
        for at in _joints(example):
            endings[example.source, example.words[at]].append(example.words[at:])
    for example in training:
        for at in rng.choices(_joints(example), k=YIELD.get(example.source.split("-")[0], 0)):
            words = example.words[:at] + rng.choice(endings[example.source, example.words[at]])
            found.append(Example("spliced", words, "train"))
    return found
