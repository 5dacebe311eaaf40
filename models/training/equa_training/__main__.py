"""Rebuilds the models. Run it again after an interruption, and it goes on where it stopped."""

import argparse
import logging
import random
import shutil
from pathlib import Path

import torch

from . import corpora, encoder, export, labelled, pieces, sieve, text, treebanks
from .calibration import calibrate_scores
from .example import Example, is_held_out
from .fit import Stage, fit
from .self_training import add_parses
from .variation import Variation

UNLABELLED_BY_PROJECT = dict.fromkeys(("news", "femicide", "posts", "written", "plain"), 0.0)
MIXED = {"treebank-it": 0.35, "treebank-en": 0.18, "model-rated": 0.6, "reader-rated": 2.5, "news": 0.8, "plain": 0.5}
STAGES = [
    Stage("syntax", 3, 3e-4, {"treebank-en": 0.6, "model-rated": 0.5} | UNLABELLED_BY_PROJECT),
    Stage("together", 7, 3e-4, MIXED),
    # The readers' ratings are left to the calibration, which learns nothing from sentences known by heart.
    Stage("polish", 5, 2e-4, MIXED | {"reader-rated": 0.0}),
]


def vocabulary(data: Path, syntax: list[Example], path: Path) -> pieces.Vocabulary:
    if not path.exists():
        words = [word for sentence in corpora.every_sentence(data) for word in text.words(sentence)]
        pieces.save(pieces.prune(words + [word for example in syntax for word in example.words]), path)
    return pieces.load(path)


def filter_examples(data: Path, examples: list[Example]) -> list[Example]:
    """Every example that has more than a rating, and the rest of the news."""
    tagged = [example for example in examples if example.flags or example.tags]
    known = {tuple(example.words) for example in tagged}
    news = dict.fromkeys([*corpora.italian_news(data), *corpora.english_news(data)])
    rest = (Example("unlabelled", text.words(line), is_held_out(line, 10)) for line in news)
    return tagged + [example for example in rest if example.words and tuple(example.words) not in known]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m equa_training", description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder of public corpora")
    parser.add_argument("--work", type=Path, default=Path("work"), help="where checkpoints go")
    parser.add_argument("--output", type=Path, default=Path(".."), help="the model folder to write")
    args = parser.parse_args()
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(message)s")
    args.work.mkdir(exist_ok=True)

    syntax = treebanks.read(args.data)
    examples = syntax + labelled.read(args.data)
    training = [example for example in examples if not example.held_out]
    kept_pieces = vocabulary(args.data, syntax, args.work / "pieces.tsv")
    cutter = pieces.Cutter(kept_pieces)
    model = encoder.pretrained(kept_pieces)
    for stage in STAGES:
        finished = args.work / f"{stage.name}.pt"
        if not finished.exists():
            fit(model, stage, training, cutter, Variation(training, random.Random(stage.name)), args.work)
            torch.save(model.state_dict(), finished)
        model.load_state_dict(torch.load(finished))
        if stage.name == "syntax":
            add_parses(model, training, cutter)

    calibrate_scores(model, training, cutter)
    export.write_encoder(model, args.output)
    vary = Variation(training, random.Random(0))
    export.write_filter(sieve.fit(model, filter_examples(args.data, examples), cutter, vary), args.output)
    shutil.copy(args.work / "pieces.tsv", args.output)


if __name__ == "__main__":
    main()
