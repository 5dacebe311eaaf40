"""A sentence with whatever labels it has."""

from dataclasses import dataclass, field
from typing import Literal

from .text import digest

UNLABELLED = -100
# Choices are made on "dev". Only "test" is reported.
Split = Literal["train", "dev", "test"]
DEV_PERCENT = 4


@dataclass
class Example:
    source: str
    words: list[str]
    split: Split
    # A class, or for a pointer head a word's index, for each word. "maybe" holds markers that count half.
    tags: dict[str, list[int]] = field(default_factory=dict)
    # For some nouns, 1 or 0 for each word.
    agreement: dict[int, list[int]] = field(default_factory=dict)
    classes: dict[str, int] = field(default_factory=dict)
    flags: list[float] | None = None
    scores: list[float] | None = None
    verdicts: list[float] | None = None
    # Of an unlabelled sentence, so that it can be put up for labelling.
    text: str = ""
    # In pieces, once it has been counted.
    length: int = 0

    @property
    def kind(self) -> str:
        """Its source, but for a labelled sentence that also has a tree."""
        return "parsed" if "head" in self.tags and not self.source.startswith("treebank") else self.source


def split_of(key: str, test_percent: int) -> Split:
    lot = int(digest(key), 16) % 100
    return "test" if lot < test_percent else "dev" if lot < test_percent + DEV_PERCENT else "train"
