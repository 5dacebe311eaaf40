"""Turns the project's labels and the responsibility ratings into examples."""

import json
import logging
import re
from bisect import bisect_right
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from . import corpora, parses
from .example import Example, Split, split_of
from .lexicons import is_person_noun
from .notation import Labels, Span, parse_line
from .schema import FLAGS, SENTENCE_HEADS, WORD_HEADS
from .text import Word, digest, normalise, words_of

LABELS = Path(__file__).parent.parent / "labels"
TEST_PERCENT = {"posts": 25, "femicide": 6, "real": 8, "written": 4}
# What each source was labelled for, where that is less than everything.
LABELLED_FOR = {
    "posts": {"intent", "flags"},
    "agreement": {"person", "referent"},
    "written-forum": {"intent", "flags"},
    "plain": {"marker", "maybe", "intent"},
}

Record = tuple[str, str, Labels, Split]


def span_tags(words: list[Word], spans: list[Span], head: str) -> list[int]:
    tags = [0] * len(words)
    # Where spans overlap, the shorter is the more specific.
    for start, end, label in sorted(spans, key=lambda span: span[0] - span[1]):
        for index in (i for i, word in enumerate(words) if word.start < end and start < word.end):
            tags[index] = WORD_HEADS[head].index(label)
    return tags


def agreement_rows(words: list[Word], members: list[int]) -> dict[int, list[int]]:
    """What follows the first noun follows any other noun for the same person."""
    nouns = [members[0], *(at for at in members[1:] if is_person_noun(words[at].text))]
    return {noun: [int(at in members) for at in range(len(words))] for noun in nouns}


def _example(record: Record, words: list[Word]) -> Example:
    source, _, labels, split = record
    starts = [word.start for word in words]

    def at(offset: int) -> int:
        return bisect_right(starts, offset) - 1

    names = {at(noun): at(name) for noun, name in labels.referent}
    tags = {head: span_tags(words, getattr(labels, head), head) for head in ("person", "marker", "role")}
    tags["maybe"] = span_tags(words, labels.maybe, "marker")
    tags["referent"] = [names.get(index, index) for index in range(len(words))]
    chosen = {"frame": labels.frame, "construction": labels.construction, "intent": labels.intent}
    known = LABELLED_FOR.get(source, {*tags, *chosen, "flags"})
    example = Example(source, [word.text for word in words], split)
    example.tags = {head: row for head, row in tags.items() if head in known}
    example.classes = {head: SENTENCE_HEADS[head].index(c) for head, c in chosen.items() if c and head in known}
    example.flags = [float(flag in labels.flags) for flag in FLAGS] if "flags" in known else None
    for members in labels.agreement:
        example.agreement |= agreement_rows(words, [at(offset) for offset in members])
    return example


def _stored(path: Path, sentences: dict[str, str], *, is_complete: bool) -> Iterator[tuple[str, dict[str, Any]]]:
    records = list(map(json.loads, corpora.lines(path)))
    if lost := sum(record["sentence"] not in sentences for record in records):
        message = f"{path.name}: the data folder lacks the sentences of {lost} of its {len(records)} labels"
        if is_complete:
            raise SystemExit(f"{message}; pass --partial to train without them")
        logging.warning(message)
    return ((sentences[key], record) for record in records if (key := record.pop("sentence")) in sentences)


def written() -> Iterator[Record]:
    for path in sorted(LABELS.glob("plain/*.txt")):
        for text in map(normalise, corpora.lines(path)):
            yield "plain", text, Labels(), split_of(text, TEST_PERCENT["written"])
    for path in sorted(LABELS.glob("written/*.txt")):
        source = "written-" + re.sub(r"-\d+$", "", path.stem)
        for text, labels in map(parse_line, corpora.lines(path)):
            yield source, text, labels, split_of(text, TEST_PERCENT["written"])


def examples_of(records: list[Record]) -> dict[str, Example]:
    words = words_of(record[1] for record in records)
    return {record[1]: _example(record, words[record[1]]) for record in records if words[record[1]]}


def read(data: Path, *, is_complete: bool = True) -> list[Example]:
    sentences = {digest(text): text for text in corpora.every_sentence(data)}
    events = corpora.femicide_events(data)

    def split(text: str, source: str) -> Split:
        """Many sentences tell one case, so a case is never split."""
        if text in events:
            return split_of(events[text], TEST_PERCENT["femicide"])
        return split_of(text, TEST_PERCENT.get(source, TEST_PERCENT["real"]))

    records = list(written())
    for path in sorted(LABELS.glob("real/*.jsonl")):
        stored = _stored(path, sentences, is_complete=is_complete)
        records += [(path.stem, text, Labels(**labels), split(text, path.stem)) for text, labels in stored]

    rated = _stored(LABELS / "ratings.jsonl", sentences, is_complete=is_complete)
    by_models = {text: record["scores"] for text, record in rated}
    for tenths, text in (line.split("\t") for line in corpora.lines(LABELS / "rated-pairs.tsv")):
        by_models[normalise(text)] = [int(tenth) / 10 for tenth in tenths.split()]
    training, validation = corpora.reader_ratings(data)
    cut = words_of([*by_models, *(text for text, _ in training + validation)])
    words = {text: [word.text for word in found] for text, found in cut.items()}

    by_text = examples_of(records)
    parses.add(LABELS / "parses.tsv", by_text.items())
    for text, scores in by_models.items():
        by_text.setdefault(text, Example("model-rated", words[text], split(text, "written"))).scores = scores
    for text, _ in validation:
        by_text.pop(text, None)
    by_readers = [Example("reader-rated", words[text], "train", scores=scores) for text, scores in training]
    by_readers += [Example("reader-rated", words[text], "test", scores=scores) for text, scores in validation]
    return [*by_text.values(), *by_readers]
