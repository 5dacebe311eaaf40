"""The pruned vocabulary, and the cutting of words into its pieces."""

import json
import re
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from tokenizers.models import Unigram

from .corpora import lines
from .example import Example
from .recipe import Base

VOCABULARY_SIZE = 36_000
START, PAD, END, UNKNOWN = range(4)
MOST_PIECES_IN_WORD = 8

Vocabulary = list[tuple[str, float]]


class Cutter:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._model = Unigram(vocabulary, UNKNOWN, False)
        self._known: dict[str, list[int]] = {}

    def cut(self, word: str) -> list[int]:
        """Words are cut one by one, so that spacing never changes a reading."""
        if word not in self._known:
            marked = f"▁{word}" if word[0].isalnum() else word
            self._known[word] = [piece.id for piece in self._model.tokenize(marked)][:MOST_PIECES_IN_WORD]
        return self._known[word]

    def length(self, example: Example) -> int:
        example.length = example.length or sum(len(self.cut(word)) for word in example.words) + 2
        return example.length


def base_vocabulary(model: Base) -> Vocabulary:
    tokenizer = json.loads(model.file("tokenizer.json").read_text(encoding="utf-8"))
    return [(piece, score) for piece, score in tokenizer["model"]["vocab"]]


def prune(words: Iterable[str], model: Base) -> Vocabulary:
    """Keeps every Latin letter, the pieces that the corpora use, then the commonest Latin pieces."""
    base = base_vocabulary(model)
    cutter = Cutter(base)
    used = Counter(piece for word in words for piece in cutter.cut(word))

    def priority(index: int) -> tuple[bool, int, float]:
        piece, score = base[index]
        letter = re.fullmatch(r"▁?[!-ɏ‐-›€]?", piece) is not None
        latin = re.fullmatch(r"▁?[A-Za-zàèéìòù]+", piece) is not None
        return index <= UNKNOWN or letter, used[index], score if latin else -1e9

    kept = sorted(range(len(base)), key=priority, reverse=True)[:VOCABULARY_SIZE]
    return [base[index] for index in sorted(kept)]


def save(vocabulary: Vocabulary, path: Path) -> None:
    path.write_text("".join(f"{piece}\t{score:.4f}\n" for piece, score in vocabulary), encoding="utf-8")


def load(path: Path) -> Vocabulary:
    return [(piece, float(score)) for piece, score in (line.split("\t") for line in lines(path))]
