"""A sentence with whatever labels it has."""

from dataclasses import dataclass, field

from .text import digest

UNLABELLED = -100


@dataclass
class Example:
    source: str
    words: list[str]
    held_out: bool
    # A class, or for a pointer head a word's index, for each word.
    tags: dict[str, list[int]] = field(default_factory=dict)
    classes: dict[str, int] = field(default_factory=dict)
    flags: list[float] | None = None
    scores: list[float] | None = None


def is_held_out(key: str, percent: int) -> bool:
    return int(digest(key), 16) % 100 < percent
