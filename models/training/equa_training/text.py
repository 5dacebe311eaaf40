"""The form in which corpora are labelled, and the product's own cutting of it into words."""

import hashlib
import json
import re
import subprocess
import unicodedata
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

PROJECT = Path(__file__).parents[3]
_MARKS = str.maketrans({"’": "'", "‘": "'", "`": "'", "´": "'", "ʼ": "'"})


class Word(NamedTuple):
    """Offsets count characters. `text` is the normal form, which the models read."""

    start: int
    end: int
    text: str


def normalise(text: str) -> str:
    text = unicodedata.normalize("NFC", text).translate(_MARKS)
    text = "".join(c if c.isprintable() else " " for c in text)
    text = re.sub(r"\b([eE])'(?!\w)", lambda m: "è" if m[1] == "e" else "È", text)
    return " ".join(text.split())


def detokenise(text: str) -> str:
    """Restores the spacing of a corpus that was published as tokens."""
    text = re.sub(r"``\s*|\s*''", '"', text)
    text = re.sub(r"(?<=\w) ?’ (?=\w)", "'", text)
    text = re.sub(r"\b([eE])'(?=\w)", r"\1' ", text)
    text = re.sub(r" ([,.;:!?)»”%])", r"\1", text)
    return normalise(re.sub(r"([(«“]) ", r"\1", text))


def cut(texts: Iterable[str]) -> dict[str, list[list[Word]]]:
    """The sentences of each text, by running the product, so that training never sees other words than it does."""
    distinct = list(dict.fromkeys(texts))
    command = ["cargo", "run", "--quiet", "--locked", "--example", "words"]
    given = "".join(json.dumps(text) + "\n" for text in distinct)
    lines = subprocess.run(command, cwd=PROJECT, input=given, stdout=subprocess.PIPE, encoding="utf-8", check=True)
    found = map(json.loads, lines.stdout.split("\n")[:-1])
    return {
        text: [[Word(*word) for word in sentence] for sentence in sentences]
        for text, sentences in zip(distinct, found, strict=True)
    }


def words_of(texts: Iterable[str]) -> dict[str, list[Word]]:
    """Each text taken as one sentence."""
    return {text: [word for sentence in found for word in sentence] for text, found in cut(texts).items()}


def digest(text: str) -> str:
    """Names a public sentence without repeating it."""
    return hashlib.sha256(text.encode()).hexdigest()[:12]
