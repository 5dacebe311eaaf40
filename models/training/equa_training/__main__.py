"""Rebuilds the networks. Run it again after an interruption, and it goes on where it stopped."""

import argparse
import logging
import shutil
from pathlib import Path

import torch

from . import export, judge, pieces
from . import filter as sentence_filter
from .batching import DEVICE
from .calibration import calibrate_scores
from .encoder import Encoder
from .fit import fit
from .prepare import prepare, prepared
from .recipe import FULL, MINIATURE, Recipe, Shape
from .text import PROJECT


def train(recipe: Recipe, work: Path, output: Path) -> None:
    examples = prepared(work)[:: recipe.thinning]
    training = [example for example in examples if example.split == "train"]
    vocabulary = pieces.load(work / "pieces.tsv")
    cutter = pieces.Cutter(vocabulary)

    def loaded(name: str, shape: Shape) -> Encoder:
        torch.manual_seed(0)
        encoder = Encoder(shape, len(vocabulary))
        encoder.load_state_dict(torch.load(work / name, map_location="cpu"), strict=name.endswith(".pt"))
        return encoder.to(DEVICE).eval()

    stages = [
        ("teacher.pt", recipe.teaching, ("teacher.base", recipe.teacher), None),
        ("student.pt", recipe.distilling, ("student.base", recipe.student), ("teacher.pt", recipe.teacher)),
        ("polished.pt", recipe.polishing, ("student.pt", recipe.student), ("teacher.pt", recipe.teacher)),
        ("parsing.pt", recipe.parsing, ("polished.pt", recipe.student), ("polished.pt", recipe.student)),
    ]
    done = max((at + 1 for at, (name, *_) in enumerate(stages) if (work / name).exists()), default=0)
    for name, stage, start, teacher in stages[done:]:
        encoder, checkpoint = loaded(*start), (work / name).with_suffix(".checkpoint")
        fit(encoder, loaded(*teacher) if teacher else None, stage, training, cutter, checkpoint)
        torch.save(encoder.state_dict(), work / name)
    student = loaded(stages[-1][0], recipe.student)
    calibrate_scores(student, training, cutter)
    read = sentence_filter.read_by(student, [example for example in examples if example.split != "test"], cutter)
    network = sentence_filter.distil(student, recipe.filtering, read, cutter, work / "filter.checkpoint")
    output.mkdir(exist_ok=True)
    export.write_encoder(student, output)
    export.write_filter(network, output)
    shutil.copy(work / "pieces.tsv", output)
    if not (output / "judge.tsv").exists():
        shutil.copy(PROJECT / "models/judge.tsv", output)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m equa_training", description=__doc__)
    parser.add_argument("--data", type=Path, help="the folder of public corpora; not needed to go on with a run")
    parser.add_argument("--partial", action="store_true", help="train without the labels whose sentences it lacks")
    parser.add_argument("--work", type=Path, default=Path("work"), help="where checkpoints go")
    parser.add_argument("--output", type=Path, default=Path(".."), help="the model folder to write")
    parser.add_argument("--miniature", action="store_true", help="run every step on a sample, to test them")
    args = parser.parse_args()
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(message)s")
    recipe = MINIATURE if args.miniature else FULL
    args.work.mkdir(exist_ok=True)
    if args.data:
        prepare(args.data, args.work, recipe, is_complete=not args.partial)
    train(recipe, args.work, args.output)
    if args.data and (args.data / "tune").exists():
        judge.fit(args.data, args.output, None)


if __name__ == "__main__":
    main()
