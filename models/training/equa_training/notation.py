"""Parses the notation of LABELLING.md. As a command, it reports the lines that do not parse."""

import argparse
import re
from dataclasses import dataclass, field
from pathlib import Path

from .corpora import lines
from .schema import FLAGS, RULES, SENTENCE_HEADS, WORD_HEADS
from .text import normalise

Span = tuple[int, int, str]


@dataclass
class Labels:
    """Offsets count characters of the normalised sentence."""

    person: list[Span] = field(default_factory=list)
    marker: list[Span] = field(default_factory=list)
    maybe: list[Span] = field(default_factory=list)
    role: list[Span] = field(default_factory=list)
    # A noun for a person, then the words that follow that person's gender.
    agreement: list[list[int]] = field(default_factory=list)
    referent: list[tuple[int, int]] = field(default_factory=list)
    flags: list[str] = field(default_factory=list)
    frame: str = "none"
    construction: str | None = None
    intent: str = "none"


def _splits(text: str, at: int) -> bool:
    return 0 < at < len(text) and text[at - 1 : at + 1].isalnum()


def occurrences(text: str, quoted: str) -> list[tuple[int, int]]:
    """Where the span stands in whole words: everywhere, or only at the place that `#N` picks."""
    span, place = normalise(quoted), None
    if numbered := re.fullmatch(r"(.+)#(\d)", span):
        span, place = numbered[1], int(numbered[2])
    found = [m.span() for m in re.finditer(re.escape(span), text) if not any(_splits(text, at) for at in m.span())]
    found = found[place - 1 : place] if place else found
    if not found:
        raise ValueError(f"«{quoted}» is not in the sentence, in whole words")
    return found


def _nearest(text: str, word: str, anchor: int) -> int:
    return min((start for start, _ in occurrences(text, word)), key=lambda start: abs(start - anchor))


def parse(text: str, fields: list[str]) -> Labels:
    labels = Labels()
    for entry in filter(None, map(str.strip, fields)):
        key, _, value = entry.partition(":")
        frame, _, construction = key.partition("/")
        if not value and set(key.split()) <= set(FLAGS):
            labels.flags += key.split()
        elif key == "intent" and value in SENTENCE_HEADS["intent"]:
            labels.intent = value
        elif key in WORD_HEADS["person"]:
            name, _, nouns = value.partition("<")
            places = occurrences(text, name)
            labels.person += [(*place, key) for place in places]
            labels.referent += [(_nearest(text, n, places[0][0]), places[0][0]) for n in nouns.split(",") if n]
        elif key.startswith("="):
            noun = occurrences(text, key[1:])[0][0]
            labels.agreement.append([noun, *(_nearest(text, word, noun) for word in value.split(",") if word)])
        elif (rule := key.removesuffix("?")) in RULES:
            (labels.marker if rule == key else labels.maybe).append((*occurrences(text, value)[0], rule))
        elif key in WORD_HEADS["role"]:
            labels.role.append((*occurrences(text, value)[0], key))
        elif frame in SENTENCE_HEADS["frame"] and construction in SENTENCE_HEADS["construction"]:
            labels.role.append((*occurrences(text, value)[0], "trigger"))
            if labels.frame == "none":
                labels.frame, labels.construction = frame, construction
        else:
            raise ValueError(f"unknown label «{entry}»")
    return labels


def parse_line(line: str, numbered: list[str] | None = None) -> tuple[str, Labels]:
    first, *fields = line.split("|")
    text = numbered[int(first) - 1] if numbered else normalise(first)
    return text, parse(text, fields)


def read_batch(path: Path) -> list[str]:
    return [line.split("\t")[1] for line in lines(path)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+")
    parser.add_argument("--batch", type=Path, help="the numbered sentences that the files label")
    args = parser.parse_args()
    numbered = read_batch(args.batch) if args.batch else None
    faults = 0
    for path in args.files:
        for number, line in enumerate(lines(path), 1):
            try:
                parse_line(line, numbered)
            except (ValueError, IndexError) as error:
                faults += 1
                print(f"{path}:{number}: {error}")
    raise SystemExit(faults > 0)


if __name__ == "__main__":
    main()
