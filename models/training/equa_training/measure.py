"""Measures the exported int8 models on what training held out, beside simple baselines. Prints Markdown."""

import argparse
from collections.abc import Callable
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
import torch
from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer
from sklearn.linear_model import LogisticRegression, RidgeCV
from sklearn.metrics import f1_score, r2_score
from sklearn.model_selection import StratifiedKFold
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from . import pieces
from .batching import pack
from .encoder import by_head
from .example import UNLABELLED, Example
from .prepare import prepared
from .schema import AGREEMENT, FLAGS, SCORES, SENTENCE_HEADS

Heads = dict[str, np.ndarray]
Read = list[tuple[Example, Heads]]
QUESTIONS = {letter: [i for i, score in enumerate(SCORES) if score[0] == letter] for letter in "BCF"}


def reader(folder: Path) -> Callable[[Example], Heads]:
    """Runs the encoder, and also gives the sentence's features, on which its sentence heads sit."""
    model = onnx.load(folder / "encoder.onnx")
    features = next(node.input[0] for node in model.graph.node if "sentence" in node.output)
    model.graph.output.add(name=features)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(model.SerializeToString(), options)
    cutter = pieces.Cutter(pieces.load(folder / "pieces.tsv"))

    def read(example: Example) -> Heads:
        batch = pack([example], cutter)
        *outputs, learned = session.run(None, {"pieces": batch.pieces.int().numpy(), "pooling": batch.pooling.numpy()})
        heads = by_head(tuple(map(torch.from_numpy, outputs)))
        return {head: logits[0].numpy() for head, logits in heads.items()} | {"features": learned[0]}

    return read


def row(*cells: object) -> None:
    print(
        "| "
        + " | ".join(f"{cell:.2f}" if isinstance(cell, float | np.floating) else str(cell) for cell in cells)
        + " |"
    )


def table(*titles: str) -> None:
    print()
    row(*titles)
    row(*["---"] * len(titles))


def word_tags(read: Read, head: str) -> tuple[np.ndarray, np.ndarray]:
    pairs = [(e.tags[head], heads[head].argmax(-1)) for e, heads in read if head in e.tags]
    return np.concatenate([wanted for wanted, _ in pairs]), np.concatenate([given for _, given in pairs])


def syntax(read: Read) -> None:
    table("trees", "words", "part of speech", "gender", "UAS", "LAS")
    for kind in ("treebank-it", "treebank-en", "parsed"):
        part = [(e, heads) for e, heads in read if e.kind == kind]
        right = {}
        for head in ("pos", "gender", "head", "relation"):
            wanted, given = word_tags(part, head)
            right[head] = np.ma.masked_where(wanted == UNLABELLED, wanted == given)
        attached = right["head"]
        row(
            kind,
            len(attached),
            right["pos"].mean(),
            right["gender"].mean(),
            attached.mean(),
            (attached & right["relation"]).mean(),
        )


def tagging(read: Read) -> None:
    table("F1", "sentences", "people", "title's name", "markers", "roles", "frame", "construction (accuracy)", "facts")
    for name, is_written in [("real", False), ("written", True)]:
        part = [(e, h) for e, h in read if "role" in e.tags and e.source.startswith("written") == is_written]
        figures = []
        for head in ("person", "referent", "marker", "role"):
            wanted, given = word_tags(part, head)
            nothing = np.concatenate([np.arange(len(e.words)) for e, _ in part]) if head == "referent" else 0
            figures.append(
                2
                * ((wanted == given) & (wanted != nothing)).sum()
                / ((wanted != nothing).sum() + (given != nothing).sum())
            )
        frames = [(e.classes["frame"], h["frame"].argmax()) for e, h in part]
        figures.append(
            f1_score(*zip(*frames, strict=True), labels=range(1, len(SENTENCE_HEADS["frame"])), average="micro")
        )
        figures.append(
            np.mean(
                [
                    e.classes["construction"] == h["construction"].argmax()
                    for e, h in part
                    if "construction" in e.classes
                ]
            )
        )
        figures.append(f1_score([e.flags for e, _ in part], [h["flags"] > 0 for _, h in part], average="micro"))
        row(name, len(part), *figures)


def agreement(read: Read) -> None:
    """A noun is exact if every word that shows a gender is rightly said to follow it or not."""
    table("agreement", "nouns", "exact")
    for name, sources in [("real news", ("agreement", "news")), ("written", ("written",))]:
        exact = [
            all(
                (logit > 0) == bool(wanted)
                for word, wanted, logit in zip(e.words, follows, heads[AGREEMENT][noun], strict=True)
                if word[-1] not in "e'"
            )
            for e, heads in read
            if e.source.startswith(sources)
            for noun, follows in e.agreement.items()
        ]
        row(name, len(exact), np.mean(exact))


def responsibility(read: Read, training: list[Example]) -> None:
    rated = [(e, heads) for e, heads in read if e.source == "reader-rated"]
    known = [e for e in training if e.source == "reader-rated"]
    wanted, known_scores = np.array([e.scores for e, _ in rated]), np.array([e.scores for e in known])
    ridge = make_pipeline(CountVectorizer(), RidgeCV(np.logspace(-1, 3, 9))).fit(
        [" ".join(e.words) for e in known], known_scores
    )
    predictions = {
        "mean": np.tile(known_scores.mean(0), (len(rated), 1)),
        "bag-of-words ridge": ridge.predict([" ".join(e.words) for e, _ in rated]),
        "encoder": np.array([heads["scores"] for _, heads in rated]),
    }
    table("", *predictions)
    for index, score in enumerate(SCORES):
        row(f"R² {score}", *(r2_score(wanted[:, index], given[:, index]) for given in predictions.values()))

    def salient(given: np.ndarray) -> float:
        return float(np.mean([given[:, q].argmax(1) == wanted[:, q].argmax(1) for q in QUESTIONS.values()]))

    summaries: dict[str, Callable[[np.ndarray], float]] = {
        "mean R²": lambda given: r2_score(wanted, given),
        "RMSE": lambda given: np.sqrt(((wanted - given) ** 2).mean()),
        "cosine": lambda given: (
            (wanted * given).sum(1) / np.linalg.norm(wanted, axis=1) / np.linalg.norm(given, axis=1)
        ).mean(),
        "most salient attribute": salient,
    }
    for name, summary in summaries.items():
        row(name, *map(summary, predictions.values()))


def is_on_topic(example: Example) -> bool:
    return example.source in ("posts", "written-intent") and bool(
        example.flags and example.flags[FLAGS.index("sexual")]
    )


def intent(read: Read, training: list[Example], encode: Callable[[Example], Heads]) -> None:
    """Five stratified folds over the held-out texts. Each baseline also learns from all that the encoder did."""
    tested = [(e, heads) for e, heads in read if is_on_topic(e)]
    both = tested + [(e, encode(e)) for e in training if is_on_topic(e)]
    wanted = np.array([e.classes["intent"] for e, _ in both])
    classifier = LogisticRegression(max_iter=2000, class_weight="balanced")
    baselines = {
        "tf-idf + logistic regression": (
            TfidfVectorizer(ngram_range=(1, 2), sublinear_tf=True),
            np.array([" ".join(e.words) for e, _ in both]),
        ),
        "learned features + logistic regression": (
            StandardScaler(),
            np.array([heads["features"] for _, heads in both]),
        ),
    }
    given = {name: np.zeros(len(tested), int) for name in baselines}
    for _, fold in StratifiedKFold(5, shuffle=True, random_state=0).split(tested, wanted[: len(tested)]):
        rest = np.setdiff1d(np.arange(len(both)), fold)
        for name, (features, inputs) in baselines.items():
            given[name][fold] = (
                make_pipeline(features, classifier).fit(inputs[rest], wanted[rest]).predict(inputs[fold])
            )
    given["the encoder's head"] = np.array([heads["intent"].argmax() for _, heads in tested])
    table("macro F1", "texts", *given)
    for source in ("posts", "written-intent"):
        rows = [index for index, (e, _) in enumerate(tested) if e.source == source]
        row(source, len(rows), *(f1_score(wanted[rows], classes[rows], average="macro") for classes in given.values()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--work", type=Path, default=Path("work"), help="the work folder of a training")
    parser.add_argument("--models", type=Path, default=Path(".."))
    args = parser.parse_args()
    examples = prepared(args.work)
    training = [example for example in examples if example.split == "train"]
    encode = reader(args.models)
    read = [(example, encode(example)) for example in examples if example.split == "test"]
    syntax(read)
    tagging(read)
    agreement(read)
    responsibility(read, training)
    intent(read, training, encode)


if __name__ == "__main__":
    main()
