"""Gathers all that training reads into the work folder, so that the later steps need no corpus and no network."""

import gzip
import pickle
from pathlib import Path

import torch

from . import corpora, encoder, labelled, pairs, pieces, treebanks
from .example import Example, split_of
from .recipe import Recipe
from .text import words_of

LONGEST_SENTENCE = 120


def _unlabelled(data: Path, known: list[Example]) -> list[Example]:
    """The rest of the news, which the teacher labels for the student."""
    seen = {tuple(example.words) for example in known}
    cut = words_of([*corpora.italian_news(data), *corpora.english_news(data), *corpora.biographies(data)])
    rest = (Example("unlabelled", [w.text for w in words], split_of(text, 0), text=text) for text, words in cut.items())
    return [example for example in rest if len(example.words) > 2 and tuple(example.words) not in seen]


def prepare(data: Path, work: Path, recipe: Recipe, *, is_complete: bool) -> None:
    examples = treebanks.read(data) + labelled.read(data, is_complete=is_complete) + pairs.read(data)
    examples += _unlabelled(data, examples)
    examples = [e for e in examples if len(e.words) <= LONGEST_SENTENCE or e.source in ("posts", "reader-rated")]
    if not (work / "pieces.tsv").exists():
        words = (word for example in examples if example.split == "train" for word in example.words)
        pieces.save(pieces.prune(words, recipe.student.base), work / "pieces.tsv")
    for name, shape in [("teacher", recipe.teacher), ("student", recipe.student)]:
        if not (work / f"{name}.base").exists():
            weights = encoder.pretrained(shape, pieces.load(work / "pieces.tsv"))
            torch.save({key: tensor.half().clone() for key, tensor in weights.items()}, work / f"{name}.base")
    (work / "examples.pickle.gz").write_bytes(gzip.compress(pickle.dumps(examples), 6))


def prepared(work: Path) -> list[Example]:
    return pickle.loads(gzip.decompress((work / "examples.pickle.gz").read_bytes()))
