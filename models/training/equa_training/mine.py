"""Prints, as a numbered batch to label, the unlabelled sentences in which the student is surest of a finding."""

import argparse
from pathlib import Path

from . import export
from .batching import DEVICE, predictions
from .prepare import prepared


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--work", type=Path, default=Path("work"))
    parser.add_argument("--models", type=Path, default=Path(".."))
    parser.add_argument("--count", type=int, default=1000)
    args = parser.parse_args()
    encoder, cutter = export.read_encoder(args.models)
    unlabelled = [example for example in prepared(args.work) if example.source == "unlabelled"]
    found = [
        (float(max(1 - heads["marker"].softmax(-1)[:, 0].min(), 1 - heads["intent"].softmax(-1)[0])), example.text)
        for example, heads in predictions(encoder.to(DEVICE), unlabelled, cutter)
    ]
    for number, (_, text) in enumerate(sorted(found, reverse=True)[: args.count], 1):
        print(number, text, sep="\t")


if __name__ == "__main__":
    main()
