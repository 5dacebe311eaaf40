"""What is trained, from what, and for how long."""

import random
from dataclasses import dataclass, replace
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
    # The first layers see pieces. The others see words, which are fewer.
    layers_on_pieces: int
    width: int
    inner_width: int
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
    # What the student is narrowed to, between distilling and polishing.
    shipped: Shape
    teaching: Stage
    distilling: Stage
    polishing: Stage
    filtering: Stage
    # One example in so many is used.
    thinning: int = 1


MINILM = Base(
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2", "e8f8c211226b894fcb81acc59f3b34ba3efd5f42", 1e-12
)
XLM_ROBERTA = Base("FacebookAI/xlm-roberta-base", "e73636d4f797dec63c3081bb6ed5c7b0bb3f2089", 1e-5)

# The readers' ratings are left to the calibration, which learns nothing from sentences known by heart.
MIXED = {"reader-rated": 0.0, "parsed": 2.0, "agreement": 2.0, "written-holders": 2.0, "posts": 2.0, "plain": 0.4}
LABELS_ALONE = MIXED | {"treebank-it": 2.0, "unlabelled": 0.0, "spliced": 0.0}
WITH_TEACHER = MIXED | {"pairs": 1.5, "femicide": 1.5, "unlabelled": 0.6, "spliced": 0.5}
STUDENT = Shape(MINILM, 6, 3, 384, 1536, 0.05)
FULL = Recipe(
    teacher=Shape(XLM_ROBERTA, 12, 12, 768, 3072, 0.1),
    student=STUDENT,
    shipped=replace(STUDENT, inner_width=1024),
    teaching=Stage(12, 1e-4, 6000, LABELS_ALONE, {"written": 0.4, "plain": 0.1}),
    distilling=Stage(14, 6e-4, 14000, WITH_TEACHER, {}),
    polishing=Stage(36, 5e-4, 14000, WITH_TEACHER, {"written": 0.6}),
    filtering=Stage(8, 3e-3, 7000, {"reader-rated": 0.0}, {}),
)
SMALL = replace(STUDENT, layers=2, layers_on_pieces=1)
# Runs every step in seconds, to show that they fit together.
MINIATURE = Recipe(
    teacher=SMALL,
    student=SMALL,
    shipped=replace(SMALL, inner_width=256),
    teaching=Stage(1, 3e-4, 1000, {"": 0.1}, {}),
    distilling=Stage(1, 3e-4, 1000, {"": 0.1}, {}),
    polishing=Stage(1, 3e-4, 1000, {"": 0.05}, {}),
    filtering=Stage(1, 3e-3, 1000, {"": 0.5}, {}),
    thinning=20,
)
