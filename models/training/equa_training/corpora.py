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


def ratings(path: Path) -> list[Rating]:
    records = map(json.loads, lines(path))
    return [(detokenise(r["sentence"]), [r["perception"][key] for key in SCORES]) for r in records]


def reader_ratings(data: Path) -> tuple[list[Rating], list[Rating]]:
    """The ratings by survey participants: those for training, and those for validation."""
    rated = ratings(data / "femicide/gold.full.jsonl")
    return rated[:-VALIDATION_RATINGS], rated[-VALIDATION_RATINGS:]


def femicide_events(data: Path) -> dict[str, str]:
    """Each femicide sentence with the case that it tells, less the validation sentences."""
    events = json.loads((data / "femicide/silver.grouped_by_event.json").read_text(encoding="utf-8"))
    told = {detokenise(s["sentence"]): event for event, sentences in events.items() for s in sentences}
    validation = {text for text, _ in reader_ratings(data)[1]}
    return {text: event for text, event in told.items() if text not in validation}


def italian_news(data: Path) -> list[str]:
    files = ["wikinews-it/sentences.txt", "ntrex/newstest2019-ref.ita.txt"]
    return [normalise(line) for name in files for line in lines(data / name)]


def english_news(data: Path) -> list[str]:
    return [normalise(line) for line in lines(data / "ntrex/newstest2019-src.eng.txt")]


def biographies(data: Path) -> list[str]:
    files = sorted((data / "mt-geneval").glob("*.it"))
    return [normalise(re.sub(r"</?[FM]>", "", line)) for path in files for line in lines(path)]


def posts(data: Path) -> list[str]:
    found = []
    for name, column in [("edos/edos_labelled_aggregated.csv", "text"), ("guest-misogyny/final_labels.csv", "body")]:
        with (data / name).open(encoding="utf-8", newline="") as file:
            found += [normalise(row[column]) for row in csv.DictReader(file)]
    return [post for post in dict.fromkeys(found) if post]


def every_sentence(data: Path) -> list[str]:
    return [*italian_news(data), *english_news(data), *biographies(data), *femicide_events(data), *posts(data)]
