"""The product's Italian lexicons, as far as training needs them."""

from functools import cache

from .corpora import lines
from .text import PROJECT


def rows(name: str) -> list[list[str]]:
    return [line.split("\t") for line in lines(PROJECT / "models/lexicons" / name) if not line.startswith("#")]


@cache
def titles() -> dict[str, str]:
    """The feminine of each masculine title."""
    return {row[0]: row[1] for row in rows("it/titles.tsv")}


@cache
def person_nouns() -> dict[str, str]:
    return {row[0]: row[1] for row in rows("it/person-nouns.tsv")} | titles()


@cache
def _either_gender() -> frozenset[str]:
    return frozenset([*person_nouns(), *person_nouns().values(), "uomo", "donna"])


def is_person_noun(word: str) -> bool:
    return word.lower().rpartition("-")[2] in _either_gender()


@cache
def _feminines() -> dict[str, str]:
    articles = {masculine: row[4] for row in rows("it/articles.tsv") for masculine in row[1:3]}
    return articles | {row[0]: row[1] for row in rows("it/agreement.tsv")} | person_nouns()


@cache
def _masculines() -> dict[str, str]:
    # The shortest, so that "la" gives "il" and "una" gives "un".
    return {feminine: masculine for masculine, feminine in sorted(_feminines().items(), key=_longest_first)}


def _longest_first(pair: tuple[str, str]) -> tuple[int, bool]:
    return -len(pair[0]), not pair[0].endswith("o")


def in_gender(word: str, *, is_feminine: bool) -> str:
    """Near enough to vary a sentence: the product's own inflection is stricter."""
    listed, old, new = (_feminines(), "o", "a") if is_feminine else (_masculines(), "a", "o")
    lower = word.lower()
    form = listed.get(lower) or (lower[:-1] + new if lower.endswith(old) else lower)
    return form.capitalize() if word[0].isupper() else form
