"""The trees of some labelled sentences, by the sentence's hash."""

from collections.abc import Iterable
from pathlib import Path

from .corpora import lines
from .example import UNLABELLED, Example
from .schema import WORD_HEADS
from .text import digest


def _tags(at: int, word: str) -> dict[str, int]:
    tag, head, relation = word.split("/")
    pos, form, gender, *_ = *tag.split("."), "none", None
    classes = {"pos": pos, "form": form, "relation": relation, "gender": gender}
    found = {name: WORD_HEADS[name].index(value) for name, value in classes.items() if value not in (None, "none")}
    return {"form": 0, "gender": UNLABELLED, "head": int(head) - 1 if int(head) else at} | found


def add(path: Path, examples: Iterable[tuple[str, Example]]) -> None:
    """Gives each example its tree, where the file has one."""
    trees = dict(line.split("\t") for line in lines(path))
    for text, example in examples:
        if tree := trees.get(digest(text)):
            rows = [_tags(at, word) for at, word in enumerate(tree.split())]
            if len(rows) != len(example.words):
                raise SystemExit(f"{path.name}: the tree of {digest(text)} is of other words than equa cuts")
            example.tags |= {head: [row[head] for row in rows] for head in rows[0]}
