"""Varies names, titles, marked words and capitals, so that the encoder learns the sentence and not its words."""

import random
from collections import defaultdict
from dataclasses import replace
from itertools import groupby
from pathlib import Path

from .corpora import lines
from .example import UNLABELLED, Example
from .schema import WORD_HEADS

LEXICONS = Path(__file__).parents[2] / "lexicons"
WOMAN, MAN = (WORD_HEADS["person"].index(gender) for gender in "FM")
MASCULINE_TITLE = WORD_HEADS["marker"].index("masculine-title")


def _rows(name: str) -> list[list[str]]:
    return [line.split("\t") for line in lines(LEXICONS / name) if not line.startswith("#")]


def _names(example: Example) -> list[tuple[int, list[int]]]:
    runs = groupby(enumerate(example.tags.get("person", [])), key=lambda pair: pair[1])
    return [(gender, [index for index, _ in run]) for gender, run in runs if gender]


def _interchangeable(titles: dict[str, str]) -> dict[tuple[str, int], list[str]]:
    """For a word and its marker, the words that could stand in its place with the same labels."""
    kinds: dict[tuple[str, int, bool], list[str]] = defaultdict(list)

    def add(kind: str, marker: int, word: str) -> None:
        kinds[kind, marker, word[0] in "aeiou"].append(word)

    for masculine, feminine in titles.items():
        if masculine != feminine and feminine.isalpha():
            add("feminine title", 0, feminine)
            add("masculine title", MASCULINE_TITLE, masculine)
    for language in ("it", "en"):
        for phrase, rule, standing, *_ in _rows(f"{language}/phrases.tsv"):
            if standing == "of-woman" and phrase.isalpha():
                add(language, WORD_HEADS["marker"].index(rule), phrase)
    return {(word, marker): words for (_, marker, _), words in kinds.items() for word in words}


class Variation:
    def __init__(self, examples: list[Example], rng: random.Random) -> None:
        self._rng = rng
        self._first_names: dict[int, list[str]] = defaultdict(list)
        for name, gender, *_ in _rows("first-names.tsv"):
            if name.isalpha():
                self._first_names[WORD_HEADS["person"].index(gender)].append(name)
        self._known = {name for names in self._first_names.values() for name in names}
        self._titles = {row[0]: row[1] for row in _rows("it/titles.tsv")}
        self._alike = _interchangeable(self._titles)
        full_names = [[e.words[i] for i in name] for e in examples for _, name in _names(e) if len(name) == 2]
        self._surnames = sorted({last for _, last in full_names if last.istitle()} - self._known)

    def __call__(self, original: Example) -> Example:
        example = replace(original, words=[*original.words], tags={k: [*v] for k, v in original.tags.items()})
        if self._rng.random() < 0.6:
            for gender, name in _names(example):
                self._rename(example, gender, name)
        if "person" in example.tags:
            for index, word_and_marker in enumerate(zip(example.words, example.tags["marker"], strict=True)):
                if word_and_marker in self._alike and self._rng.random() < 0.4:
                    example.words[index] = self._rng.choice(self._alike[word_and_marker])
        if self._rng.random() < 0.02:
            example.words = [word.lower() for word in example.words]
        if example.words[-1] == "." and len(example.words) > 3 and self._rng.random() < 0.2:
            self._drop_final_stop(example)
        return example

    def _rename(self, example: Example, gender: int, name: list[int]) -> None:
        first, last = name[0], name[-1]
        if example.words[first] in self._known and gender in (WOMAN, MAN):
            if gender == MAN and len(name) == 2 and self._rng.random() < 0.3 and self._make_woman(example, name):
                gender = WOMAN
            example.words[first] = self._rng.choice(self._first_names[gender])
        elided = example.words[last - 1].endswith("'")
        if example.words[last].istitle() and example.words[last] not in self._known and not elided:
            example.words[last] = self._rng.choice(self._surnames)

    def _make_woman(self, example: Example, name: list[int]) -> bool:
        """A man with titles and nothing else said of him becomes a woman with masculine titles."""
        nouns = [i for i, to in enumerate(example.tags["referent"]) if to == name[0] and i != to]
        if not nouns or any(example.words[i].lower() not in self._titles for i in nouns):
            return False
        for index in name:
            example.tags["person"][index] = WOMAN
        for index in nouns:
            title = example.words[index].lower()
            for before in range(max(index - 2, 0), index):
                example.tags["marker"][before] = UNLABELLED
            example.tags["marker"][index] = UNLABELLED if self._titles[title] == title else MASCULINE_TITLE
        return True

    @staticmethod
    def _drop_final_stop(example: Example) -> None:
        last = len(example.words) - 1
        if last not in example.tags.get("head", []):
            example.words.pop()
            example.tags = {head: tags[:last] for head, tags in example.tags.items()}
