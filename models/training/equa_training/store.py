"""Stores the labels of a numbered batch of public sentences as hash, offsets and label, without their text."""

import argparse
import json
from dataclasses import asdict
from pathlib import Path

from .corpora import lines
from .notation import Labels, parse_line, read_batch
from .text import digest


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("batch", type=Path, help="numbered sentences")
    parser.add_argument("answers", type=Path, help="their labels")
    args = parser.parse_args()
    numbered, defaults = read_batch(args.batch), asdict(Labels())
    for line in lines(args.answers):
        text, labels = parse_line(line, numbered)
        given = {key: value for key, value in asdict(labels).items() if value != defaults[key]}
        print(json.dumps({"sentence": digest(text), **given}, separators=(",", ":")))


if __name__ == "__main__":
    main()
