"""Reads the public corpora, each in its upstream format."""

import csv
import json
import re
from pathlib import Path

from .schema import SCORES
from .text import detokenise, normalise

Rating = tuple[str, list[float]]
VALIDATION_RATINGS = 100


def lines(path: Path) -> list[str]:
    return [line for line in path.read_text(encoding="utf-8").split("\n") if line.strip()]


def table(path: Path, **dialect: str) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, **dialect))  # type: ignore[call-overload]


def reader_ratings(data: Path) -> tuple[list[Rating], list[Rating]]:
    """The ratings by survey participants: those for training, and those for validation."""
    records = map(json.loads, lines(data / "femicide/gold.full.jsonl"))
    rated = [(detokenise(r["sentence"]), [r["perception"][key] for key in SCORES]) for r in records]
    return rated[:-VALIDATION_RATINGS], rated[-VALIDATION_RATINGS:]


def femicide_events(data: Path) -> dict[str, str]:
    """Each femicide sentence with the case that it tells, less the validation sentences."""
    events = json.loads((data / "femicide/silver.grouped_by_event.json").read_text(encoding="utf-8"))
    told = {detokenise(s["sentence"]): event for event, sentences in events.items() for s in sentences}
    validation = {text for text, _ in reader_ratings(data)[1]}
    return {text: event for text, event in told.items() if text not in validation}


def _sentences(data: Path, *patterns: str) -> list[str]:
    """A line may start with its number and a tab."""
    files = [path for pattern in patterns for path in sorted(data.glob(pattern))]
    return [normalise(line.split("\t")[-1]) for path in files for line in lines(path)]


def italian_news(data: Path) -> list[str]:
    return _sentences(data, "wikinews-it/sentences.txt", "ntrex/*.ita.txt", "leipzig/ita_*")


def english_news(data: Path) -> list[str]:
    articles = [row for path in sorted(data.glob("wikinews-en/*.csv")) for row in table(path)]
    paragraphs = [line for row in articles for line in [row["title"], *row["text"].split("\n")]]
    sentences = [part for line in paragraphs for part in re.split(r"(?<=[a-z0-9)]{2}[.?!])\s+(?=[A-Z])", line)]
    return _sentences(data, "ntrex/*.eng.txt", "leipzig/eng_*") + [normalise(part) for part in sentences]


def biographies(data: Path, gender: str = "*") -> list[str]:
    return [re.sub(r"</?[FM]>", "", line) for line in _sentences(data, f"mt-geneval/*-{gender}-*.it")]


def posts(data: Path) -> list[str]:
    columns = {"edos/edos_labelled_aggregated.csv": "text", "guest-misogyny/final_labels.csv": "body"}
    return [normalise(row[column]) for name, column in columns.items() for row in table(data / name)]


def every_sentence(data: Path) -> list[str]:
    found = [*italian_news(data), *english_news(data), *biographies(data), *femicide_events(data), *posts(data)]
    return [text for text in dict.fromkeys(found) if text]
