"""Turns the project's labels and the responsibility ratings into examples."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from . import corpora
from .example import Example, is_held_out
from .notation import Labels, parse_line
from .schema import FLAGS, SENTENCE_HEADS, WORD_HEADS
from .text import WORD, digest, normalise, words

LABELS = Path(__file__).parent.parent / "labels"
HELD_OUT_PERCENT = {"posts": 25}


def _example(source: str, text: str, labels: Labels, held_out: bool) -> Example:
    starts = [match.start() for match in WORD.finditer(text)]
    tags = {"referent": list(range(len(starts)))}
    for noun, name in labels.referent:
        tags["referent"][starts.index(noun)] = starts.index(name)
    for head, spans in [("person", labels.person), ("marker", labels.marker), ("role", labels.role)]:
        tags[head] = [0] * len(starts)
        # Where spans overlap, the shorter is the more specific.
        for start, end, label in sorted(spans, key=lambda span: span[0] - span[1]):
            for index in (i for i, at in enumerate(starts) if start <= at < end):
                tags[head][index] = WORD_HEADS[head].index(label)
    chosen = {"frame": labels.frame, "construction": labels.construction, "intent": labels.intent}
    classes = {head: SENTENCE_HEADS[head].index(name) for head, name in chosen.items() if name}
    example = Example(source, words(text), held_out, tags, classes, [float(flag in labels.flags) for flag in FLAGS])
    if source == "posts":
        # Posts were labelled for their subject and intent alone.
        example.tags, example.classes = {}, {"intent": classes["intent"]}
    return example


def _stored(path: Path, sentences: dict[str, str]) -> Iterator[tuple[str, dict]]:
    for record in map(json.loads, corpora.lines(path)):
        if text := sentences.get(record.pop("sentence")):
            yield text, record


def read(data: Path) -> list[Example]:
    sentences = {digest(text): text for text in corpora.every_sentence(data)}
    events = corpora.femicide_events(data)
    by_text: dict[str, Example] = {}
    for path in sorted(LABELS.glob("real/*.jsonl")):
        for text, record in _stored(path, sentences):
            held_out = is_held_out(events.get(text, text), HELD_OUT_PERCENT.get(path.stem, 10))
            by_text[text] = _example(path.stem, text, Labels(**record), held_out)
    for path in sorted(LABELS.glob("written/*.txt")):
        for text, labels in map(parse_line, corpora.lines(path)):
            source = "written-" + re.sub(r"-\d+$", "", path.stem)
            by_text[text] = _example(source, text, labels, is_held_out(text, 7))
    for path in sorted(LABELS.glob("plain/*.txt")):
        for text in map(normalise, corpora.lines(path)):
            unmarked = {"marker": [0] * len(words(text))}
            by_text.setdefault(text, Example("plain", words(text), is_held_out(text, 7), unmarked, {"intent": 0}))

    training, validation = corpora.reader_ratings(data)
    for text, _ in validation:
        by_text.pop(text, None)
    by_models = corpora.ratings(data / "femicide/model-rated.jsonl")
    by_models += [(text, record["scores"]) for text, record in _stored(LABELS / "ratings.jsonl", sentences)]
    for line in corpora.lines(LABELS / "rated-pairs.tsv"):
        tenths, text = line.split("\t")
        by_models.append((normalise(text), [int(tenth) / 10 for tenth in tenths.split()]))
    unseen = {text for text, _ in validation}
    for text, scores in by_models:
        if text not in unseen:
            held_out = text in events and is_held_out(events[text], 10)
            by_text.setdefault(text, Example("model-rated", words(text), held_out)).scores = scores
    by_readers = [
        Example("reader-rated", words(text), held_out, scores=scores)
        for rated, held_out in [(training, False), (validation, True)]
        for text, scores in rated
    ]
    return [*by_text.values(), *by_readers]
