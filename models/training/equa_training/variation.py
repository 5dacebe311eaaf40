"""Varies names, titles, gender and capitals, so that the encoder learns the sentence and not its words."""

import random
from collections import defaultdict
from dataclasses import replace
from itertools import groupby

from . import lexicons
from .example import UNLABELLED, Example
from .schema import WORD_HEADS

WOMAN, MAN = (WORD_HEADS["person"].index(gender) for gender in "FM")
MASCULINE_TITLE = WORD_HEADS["marker"].index("masculine-title")


def _names(example: Example) -> list[tuple[int, list[int]]]:
    runs = groupby(enumerate(example.tags.get("person", [])), key=lambda pair: pair[1])
    return [(gender, [index for index, _ in run]) for gender, run in runs if gender > 0]


def _interchangeable() -> dict[tuple[str, int], list[str]]:
    """For a word and its marker, the words that could stand in its place with the same labels."""
    kinds: dict[tuple[str, int, bool], list[str]] = defaultdict(list)

    def add(kind: str, marker: int, word: str) -> None:
        kinds[kind, marker, word[0] in "aeiou"].append(word)

    for masculine, feminine in lexicons.titles().items():
        if masculine != feminine and feminine.isalpha():
            add("feminine title", 0, feminine)
            add("masculine title", MASCULINE_TITLE, masculine)
    for language in ("it", "en"):
        for pattern, rule, standing, *_ in lexicons.rows(f"{language}/phrases.tsv"):
            for word in pattern.replace("*", "").split("|"):
                if standing == "of-woman" and " " not in pattern and (language == "en" or word.endswith("a")):
                    add(language, WORD_HEADS["marker"].index(rule), word)
    return {(word, marker): words for (_, marker, _), words in kinds.items() for word in words}


class Variation:
    def __init__(self, examples: list[Example]) -> None:
        self._first_names: dict[int, list[str]] = defaultdict(list)
        self._genders: dict[str, int] = {}
        for name, gender, *_ in lexicons.rows("first-names.tsv"):
            if name.isalpha():
                self._genders[name] = WORD_HEADS["person"].index(gender)
                self._first_names[self._genders[name]].append(name)
        self._alike = _interchangeable()
        full_names = [[e.words[i] for i in name] for e in examples for _, name in _names(e) if len(name) == 2]
        self._surnames = sorted({last for _, last in full_names if last.istitle()} - set(self._genders)) or ["Neri"]

    def __call__(self, original: Example, rng: random.Random) -> Example:
        example = replace(original, words=[*original.words], tags={k: [*v] for k, v in original.tags.items()})
        if "marker" in example.tags and "person" in example.tags:
            for index, word_and_marker in enumerate(zip(example.words, example.tags["marker"], strict=True)):
                if word_and_marker in self._alike and rng.random() < 0.25:
                    example.words[index] = rng.choice(self._alike[word_and_marker])
        if rng.random() < 0.6:
            for gender, name in _names(example):
                self._rename(example, gender, name, rng)
        if example.source == "unlabelled" and rng.random() < 0.4:
            self._rename_men_as_women(example, rng)
        if example.agreement and rng.random() < 0.4:
            _change_gender(example, rng)
        if rng.random() < 0.01:
            example.words = [word.lower() for word in example.words]
        if example.words[-1] == "." and len(example.words) > 3 and rng.random() < 0.15:
            _drop_final_stop(example)
        return example

    def _rename(self, example: Example, gender: int, name: list[int], rng: random.Random) -> None:
        first, last = name[0], name[-1]
        if example.words[first] in self._genders and gender in (WOMAN, MAN):
            if gender == MAN and len(name) == 2 and rng.random() < 0.4 and _make_woman(example, name):
                gender = WOMAN
            example.words[first] = rng.choice(self._first_names[gender])
        elided = example.words[last - 1].endswith("'")
        if example.words[last].istitle() and example.words[last] not in self._genders and not elided:
            example.words[last] = rng.choice(self._surnames)

    def _rename_men_as_women(self, example: Example, rng: random.Random) -> None:
        """Real news is mostly of men, so this is where the student meets women under masculine titles."""
        for at, (word, following) in enumerate(zip(example.words, example.words[1:], strict=False)):
            if self._genders.get(word) == MAN and following.istitle():
                example.words[at] = rng.choice(self._first_names[WOMAN])


def _mark_title(example: Example, at: int, *, is_masculine: bool) -> None:
    if markers := example.tags.get("marker"):
        markers[max(at - 2, 0) : at] = [UNLABELLED] * min(at, 2)
        word = example.words[at].lower()
        markers[at] = MASCULINE_TITLE if is_masculine and lexicons.titles().get(word, word) != word else UNLABELLED


def _make_woman(example: Example, name: list[int]) -> bool:
    """A man with titles and nothing else said of him becomes a woman with masculine titles."""
    nouns = [i for i, to in enumerate(example.tags["referent"]) if to == name[0] and i != to]
    if not nouns or any(example.words[i].lower() not in lexicons.titles() for i in nouns):
        return False
    for index in name:
        example.tags["person"][index] = WOMAN
    for index in nouns:
        _mark_title(example, index, is_masculine=True)
    return True


def _change_gender(example: Example, rng: random.Random) -> None:
    """Inflects all that follows a noun, or only some of it, as a half-mended sentence has it."""
    noun, follows = rng.choice(sorted(example.agreement.items()))
    is_feminine, share = example.words[noun].lower() in lexicons.person_nouns(), rng.choice([1.0, 1.0, 0.6])
    name = example.tags["referent"][noun] if "referent" in example.tags else noun
    is_womans = name != noun and example.tags["person"][name] == WOMAN
    if name != noun and is_feminine and not is_womans:
        return
    for at in (at for at, follower in enumerate(follows) if follower == 1):
        if at == noun or rng.random() < share:
            example.words[at] = lexicons.in_gender(example.words[at], is_feminine=is_feminine)
        if at in example.agreement:
            _mark_title(example, at, is_masculine=is_womans)
    # Who did what to whom may have changed with it.
    example.flags = example.scores = None


def _drop_final_stop(example: Example) -> None:
    last = len(example.words) - 1
    if last not in example.tags.get("head", []):
        example.words.pop()
        example.tags = {head: tags[:last] for head, tags in example.tags.items()}
        example.agreement = {noun: follows[:last] for noun, follows in example.agreement.items()}
