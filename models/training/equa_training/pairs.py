"""Learns what agrees with a person from sentences that are given in both genders."""

import re
from collections.abc import Iterator
from pathlib import Path

from . import corpora
from .example import UNLABELLED, Example, split_of
from .labelled import agreement_rows
from .lexicons import in_gender, is_person_noun
from .text import Word, normalise, words_of

TEST_PERCENT = 5


def _gate(data: Path) -> Iterator[tuple[str, str]]:
    """Not the singular professions, on which the product's agreement is measured."""
    for path in data.glob("gate/IT_2_variants.tsv"):
        for labels, _, feminine, masculine, _, _, keywords, *_ in (line.split("\t") for line in corpora.lines(path)):
            if "PROF" not in labels and "PLUR" not in labels and not re.search(r"i\]", keywords):
                yield normalise(masculine), normalise(feminine)


def _changed(masculine: list[Word], feminine: list[Word]) -> list[int] | None:
    """The inflected words, a noun first. `None` where more than inflection and names differs."""
    if len(masculine) != len(feminine):
        return None
    changed = []
    for at, (his, hers) in enumerate(zip(masculine, feminine, strict=True)):
        is_inflected = hers.text.endswith("'") or his.text.endswith("'")
        if his.text != hers.text and (is_inflected or in_gender(his.text, is_feminine=True) == hers.text):
            changed.append(at)
        elif his.text != hers.text and not his.text.istitle():
            return None
    nouns = [at for at in changed if is_person_noun(masculine[at].text)]
    return [nouns[0], *changed] if nouns else None


def read(data: Path) -> list[Example]:
    lives = zip(corpora.biographies(data, "masculine"), corpora.biographies(data, "feminine"), strict=True)
    pairs = [*_gate(data), *lives]
    words = words_of(text for pair in pairs for text in pair)
    examples = []
    for masculine, feminine in pairs:
        if changed := _changed(words[masculine], words[feminine]):
            for text in (masculine, feminine):
                rows = agreement_rows(words[text], changed)
                # A word that shows no gender may follow the person unseen.
                unseen = {at for at, word in enumerate(words[text]) if word.text[-1] in "e'"} - set(changed)
                rows = {noun: [UNLABELLED if at in unseen else x for at, x in enumerate(r)] for noun, r in rows.items()}
                split = split_of(masculine, TEST_PERCENT)
                examples.append(Example("pairs", [word.text for word in words[text]], split, agreement=rows))
    return examples
