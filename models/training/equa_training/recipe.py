"""What is trained, from what, and for how long."""

import random
from dataclasses import dataclass, field, replace
from pathlib import Path

from huggingface_hub import hf_hub_download

from .example import Example


@dataclass(frozen=True)
class Base:
    name: str
    revision: str
    epsilon: float

    def file(self, name: str) -> Path:
        return Path(hf_hub_download(self.name, name, revision=self.revision))


@dataclass(frozen=True)
class Shape:
    base: Base
    layers: int
    width: int
    dropout: float


@dataclass(frozen=True)
class Stage:
    epochs: int
    rate: float
    pieces_in_batch: int
    # How often an epoch sees each example of the kinds that start so. Others are seen once.
    repeats: dict[str, float]
    # The same for the last fifth of the epochs.
    closing: dict[str, float]
    # What some heads' losses are multiplied by.
    emphasis: dict[str, float] = field(default_factory=dict)

    def epoch(self, number: int, examples: list[Example], rng: random.Random) -> list[Example]:
        repeats = self.repeats | (self.closing if number >= 0.8 * self.epochs else {})
        kinds = {example.kind for example in examples}
        mean = {kind: next((n for start, n in repeats.items() if kind.startswith(start)), 1.0) for kind in kinds}
        return [example for example in examples for _ in range(int(mean[example.kind] + rng.random()))]


@dataclass(frozen=True)
class Recipe:
    """A large teacher learns the labels. The shipped student learns them too, and the teacher's reading of the rest."""

    teacher: Shape
    student: Shape
    teaching: Stage
    distilling: Stage
    polishing: Stage
    # The student is its own teacher here, which keeps what it knows while it learns the trees.
    parsing: Stage
    filtering: Stage
    # One example in so many is used.
    thinning: int = 1


MINILM = Base(
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2", "e8f8c211226b894fcb81acc59f3b34ba3efd5f42", 1e-12
)
XLM_ROBERTA = Base("FacebookAI/xlm-roberta-base", "e73636d4f797dec63c3081bb6ed5c7b0bb3f2089", 1e-5)

# The readers' ratings are left to the calibration, which learns nothing from sentences known by heart.
MIXED = {"reader-rated": 0.0, "treebank-it": 2.0, "plain": 0.4, "pairs": 0.7}
ENDING_ON_REAL_TEXT = {"written": 0.4, "plain": 0.1}
FULL = Recipe(
    teacher=Shape(XLM_ROBERTA, 12, 768, 0.1),
    student=Shape(MINILM, 6, 384, 0.05),
    teaching=Stage(12, 1e-4, 6000, MIXED | {"unlabelled": 0.0}, ENDING_ON_REAL_TEXT),
    distilling=Stage(30, 6e-4, 14000, MIXED | {"treebank-it": 1.0, "unlabelled": 0.7}, {"written": 0.6}),
    polishing=Stage(
        32,
        4e-4,
        14000,
        MIXED | {"treebank-it": 1.0, "agreement": 3.0, "written-holders": 3.0, "pairs": 2.0, "femicide": 1.5},
        {"written": 0.6},
        {"agreement": 4.0, "referent": 2.0, "marker": 1.5},
    ),
    parsing=Stage(
        10,
        3e-4,
        2000,
        {"parsed": 1.5, "treebank": 0.6, "reader-rated": 0.0, "unlabelled": 0.02, "plain": 0.04, "posts": 0.15}
        | {"written-implied": 1.5, "written-holders": 0.7, "written-chronicle": 0.5, "written": 0.2}
        | {"agreement": 0.7, "mined": 0.7, "": 0.3},
        {"written": 0.1, "femicide": 0.6},
        {"pos": 2.0, "relation": 1.5, "head": 1.5, "agreement": 4.0, "referent": 2.0, "marker": 1.5},
    ),
    filtering=Stage(6, 3e-3, 7000, {"reader-rated": 0.0, "plain": 3.0}, {}),
)
# Runs every step in seconds, to show that they fit together.
MINIATURE = Recipe(
    teacher=replace(FULL.student, layers=1),
    student=replace(FULL.student, layers=1),
    teaching=Stage(1, 3e-4, 1000, {"": 0.2}, {}),
    distilling=Stage(1, 3e-4, 1000, {"": 0.2}, {}),
    polishing=Stage(1, 3e-4, 1000, {"": 0.1}, {}, {"marker": 2.0}),
    parsing=Stage(1, 3e-4, 1000, {"": 0.1}, {}),
    filtering=Stage(1, 3e-3, 1000, {"": 0.5}, {}),
    thinning=10,
)
