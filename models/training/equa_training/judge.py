"""Fits the judge: for each family of rules a logistic regression, held near a prior, and for each rule a threshold."""

import argparse
import json
import math
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from .corpora import lines
from .text import PROJECT

TRAINING = Path(__file__).parent.parent
# How far a number may be expected to lie from the prior's. A weight's doubt is a share of it, up to a limit: the
# phrase lists were written from the same articles, and would else take the tagger's credit.
DOUBT_OF_WEIGHT, MOST_DOUBT_OF_WEIGHT, DOUBT_OF_BIAS = 0.3, 0.5, 1.0
# A threshold's precision is estimated as if this many more findings had been seen just at it.
IMAGINED_FINDINGS = 3
# No default finding is less likely than this. Half of the hints are right, and the strict profile puts recall first.
LEAST_FOR_FINDING, HINT, STRICT = 0.65, 0.5, 0.15
TAGGER_SIGNS = ("tagger", "marked")
LABELLED = ["tune/articles-it.jsonl", "tune/articles-en.jsonl", "check/labelled-it.jsonl"]

Key = tuple[str, str]
Record = dict[str, Any]
# Some candidates' probabilities, and whether each is right.
Graded = tuple[np.ndarray, np.ndarray]


@dataclass
class Family:
    precision: float
    # Of each rule in each language.
    biases: dict[Key, float]
    weights: dict[str, float]
    # Those of a judge that is already fitted. They stand unless new findings show them too low.
    thresholds: dict[Key, float] = field(default_factory=dict)


def _weights(cell: str) -> dict[str, float]:
    return {sign: float(weight) for sign, weight in (pair.split("=") for pair in cell.split())}


def _rows(path: Path) -> list[list[str]]:
    return [line.split("\t") for line in lines(path) if not line.startswith("#")]


def prior(fitted: Path | None = None) -> list[Family]:
    """From `judge-prior.tsv`, or with the numbers of a `fitted` judge in place of its own."""
    known = {(row[0], row[1]): row for row in _rows(fitted)} if fitted else {}
    families = []
    for rules, precision, bias, weights in _rows(TRAINING / "judge-prior.tsv"):
        named = (rule.split(":") for rule in rules.split())
        keys = [(rule, language) for rule, languages in named for language in languages.split(",")]
        biases = {key: float(known[key][5] if known else bias) for key in keys}
        thresholds = {key: float(known[key][2]) for key in keys if known}
        families.append(Family(float(precision), biases, _weights(known[keys[0]][6] if known else weights), thresholds))
    return families


def candidates(path: Path, models: Path, equa: str | None) -> list[Record]:
    """What the rules propose in a file of records, each with how the file's labels grade it."""
    program = [equa] if equa else ["cargo", "run", "--quiet", "--release", "--"]
    command = [*program, "--models", str(models.resolve()), "evaluate", "--candidates", str(path.resolve())]
    printed = subprocess.run(command, cwd=PROJECT, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout
    return [json.loads(line) for line in printed.split("\n")[:-1]]


def _graded(data: Path, models: Path, equa: str | None) -> Iterator[Record]:
    """In everyday news only the graded candidates count, unless a line with an id alone says that all were marked."""
    for path in sorted(TRAINING.glob("labels/graded/*.jsonl")):
        grades: dict[tuple[str, str | None], list[Record]] = {}
        for grade in map(json.loads, lines(path)):
            grades.setdefault((grade["id"], grade.get("rule")), []).append(grade)
        for found in candidates(data / path.name.replace("_", "/"), models, equa):
            near = grades.get((found["id"], found["rule"]), [])
            same = (g["grade"] for g in near if g["start"] < found["end"] and found["start"] < g["end"])
            if verdict := next(same, "wrong" if (found["id"], None) in grades else None):
                yield found | {"grade": verdict}


def _precision(is_right: np.ndarray, expected: float) -> float:
    return float((is_right.sum() + IMAGINED_FINDINGS * expected) / (len(is_right) + IMAGINED_FINDINGS))


def _threshold(own: Graded, kin: Graded, precision: float, earned: float | None) -> float:
    """The lowest from which on a rule's findings are right often enough. Its `kin` stand in for those that it lacks."""
    for threshold in np.arange(earned or LEAST_FOR_FINDING, 0.995, 0.01):
        expected = max(threshold, precision if earned else 0)
        for probabilities, is_right in (kin, own):
            expected = _precision(is_right[probabilities >= threshold], expected)
        if expected >= precision - 1e-9:
            return float(threshold)
    return 0.995


def _fit(family: Family, found: list[Record]) -> Iterator[str]:
    keys, signs = list(family.biases), list(family.weights)
    found = [one for one in found if (one["rule"], one["language"]) in keys and one["grade"] != "arguable"]
    rows = [
        [*(one["evidence"].get(sign, 0) for sign in signs), *((one["rule"], one["language"]) == key for key in keys)]
        for one in found
    ]
    features = np.array(rows, float).reshape(len(found), len(signs) + len(keys))
    is_right = np.array([one["grade"] == "right" for one in found])
    believed = np.array([*family.weights.values(), *family.biases.values()])
    doubts = [np.clip(abs(weight) * DOUBT_OF_WEIGHT, 0.05, MOST_DOUBT_OF_WEIGHT) for weight in family.weights.values()]
    faith = np.array(doubts + [DOUBT_OF_BIAS] * len(keys)) ** -2

    def loss(numbers: np.ndarray) -> tuple[float, np.ndarray]:
        odds, moved = features @ numbers, numbers - believed
        value = (np.logaddexp(0, odds) - is_right * odds).sum() + (faith * moved**2).sum() / 2
        return value, features.T @ (expit(odds) - is_right) + faith * moved

    bounds = [(0, None) if math.copysign(1, weight) > 0 else (None, 0) for weight in family.weights.values()]
    numbers = minimize(loss, believed, jac=True, method="L-BFGS-B", bounds=bounds + [(None, None)] * len(keys)).x
    weights = " ".join(f"{sign}={weight:.2f}" for sign, weight in zip(signs, numbers, strict=False))
    for column, (rule, language) in enumerate(keys, len(signs)):
        is_own = features[:, column] == 1
        is_kin = np.array([one["language"] == language for one in found], bool) & ~is_own
        own, kin = ((expit(features[rows] @ numbers), is_right[rows]) for rows in (is_own, is_kin))
        finding = _threshold(own, kin, family.precision, family.thresholds.get((rule, language)))
        yield f"{rule}\t{language}\t{finding:.3f}\t{HINT}\t{STRICT}\t{numbers[column]:.2f}\t{weights}\n"


def write(families: list[Family], found: list[Record], path: Path) -> None:
    header = "# rule\tlanguage\tfinding from\thint from\tfinding in the strict profile from\tbias\tweights\n"
    path.write_text(header + "".join(row for family in families for row in _fit(family, found)))


def refit(found: list[Record], path: Path) -> None:
    write(prior(path), found, path)


def fit(data: Path, models: Path, equa: str | None) -> None:
    found = [one for name in LABELLED for one in candidates(data / name, models, equa)]
    found += _graded(data, models, equa)
    write(prior(), found, models / "judge.tsv")
    blind = [replace(f, weights={s: w for s, w in f.weights.items() if s not in TAGGER_SIGNS}) for f in prior()]
    write(blind, found, models / "judge-without-tagger.tsv")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the data folder, with tune/ and check/")
    parser.add_argument("--models", type=Path, default=Path(".."))
    parser.add_argument("--equa", help="the program, in place of a build of this checkout")
    args = parser.parse_args()
    fit(args.data, args.models, args.equa)


if __name__ == "__main__":
    main()
