"""Turns Universal Dependencies into examples over the product's words: "della", not "di la"."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import conllu

from .example import UNLABELLED, Example, split_of
from .schema import WORD_HEADS
from .text import Word, normalise, words_of

Token = dict[str, Any]
INFLECTED = {"NOUN", "PROPN", "ADJ", "DET", "PRON"}
TEST_PERCENT = 5
UNKNOWN_RELATION = "?"


@dataclass
class Typed:
    """A word as it was typed, and the treebank's words in it."""

    start: int
    end: int
    parts: list[Token]


def _surface_tokens(sentence: conllu.TokenList) -> Iterator[tuple[Token, list[Token]]]:
    syntactic = {token["id"]: token for token in sentence if isinstance(token["id"], int)}
    for token in sentence:
        if token["id"] in syntactic:
            yield token, [syntactic.pop(token["id"])]
        elif isinstance(token["id"], tuple) and token["id"][1] == "-":
            yield token, [syntactic.pop(i) for i in range(token["id"][0], token["id"][2] + 1)]


def _parse(path: Path) -> list[conllu.TokenList]:
    """Where a treebank never marks a passive's subject or agent, the relation of whatever may be one is unknown."""
    sentences = conllu.parse(path.read_text(encoding="utf-8"))
    used = {token["deprel"] for sentence in sentences for token in sentence}
    for sentence in sentences:
        participles = {token["id"] for token in sentence if (token["feats"] or {}).get("VerbForm") == "Part"}
        after_da = {token["head"] for token in sentence if token["lemma"] == "da"}
        for token in (token for token in sentence if token["head"] in participles):
            possible = {"nsubj": "nsubj:pass", "obl": "obl:agent" if token["id"] in after_da else None}
            if (subtype := possible.get(token["deprel"])) and subtype not in used:
                token["deprel"] = UNKNOWN_RELATION
    return sentences


def _typed(sentence: conllu.TokenList) -> tuple[str, list[Typed]]:
    text, tokens = "", []
    for token, parts in _surface_tokens(sentence):
        form = normalise(token["form"]) or "_"
        tokens.append(Typed(len(text), len(text) + len(form), parts))
        # One treebank has a space after every elision, which would read as an accent.
        is_elided = len(form) > 1 and form.endswith("'") and form.lower() != "po'"
        text += form if is_elided or (token["misc"] or {}).get("SpaceAfter") == "No" else f"{form} "
    return text, tokens


def _index(head: str, name: str) -> int:
    """Subtypes that the schema lacks fall back to their type."""
    classes = WORD_HEADS[head]
    return next((classes.index(c) for c in (name, name.split(":")[0]) if c in classes), 0)


def _features(parts: list[Token], relation: str) -> dict[str, int]:
    """The treebanks leave out different features, so a missing one is unlabelled where it could apply."""
    main = parts[0]
    carrier = parts[-1] if main["upos"] == "ADP" else main
    features = carrier["feats"] or {}
    verb = main["upos"] in ("VERB", "AUX")
    form = features.get("VerbForm", "Fin" if "Mood" in features else None)
    could_inflect = carrier["upos"] in INFLECTED or (verb and form in (None, "Part"))
    found = {
        "pos": _index("pos", main["upos"]),
        "form": UNLABELLED if verb and not form else _index("form", form or ""),
        "relation": UNLABELLED if relation == UNKNOWN_RELATION else _index("relation", relation),
    }
    for head, feature in [("gender", "Gender"), ("number", "Number")]:
        missing = UNLABELLED if could_inflect else 0
        found[head] = _index(head, features[feature]) if feature in features and main["upos"] != "PROPN" else missing
    return found


def _example(source: str, text: str, tokens: list[Typed], words: list[Word]) -> Example:
    """A word of the product may hold several of the treebank's, as a compound does, or be a part of one."""
    inside = [[token for token in tokens if token.start < word.end and word.start < token.end] for word in words]
    position = {part["id"]: at for at, held in reversed([*enumerate(inside)]) for t in held for part in t.parts}
    rows = []
    for at, held in enumerate(inside):
        outward = [(t, part) for t in held for part in t.parts if position.get(part["head"]) != at]
        own = [(t, part) for t, part in outward if position[part["id"]] == at]
        if own:
            # Of a fused word the first part speaks for it, and of a compound the last.
            token = own[-1][0] if "-" in words[at].text else own[0][0]
            part = next(part for t, part in own if t is token)
            relation = part["deprel"].replace("nmod:poss", "det:poss")
            rows.append(_features(token.parts, relation) | {"head": position.get(part["head"], at)})
        else:
            unknown = dict.fromkeys(("pos", "form", "gender", "number"), UNLABELLED)
            rows.append(unknown | {"relation": _index("relation", "flat"), "head": position[held[0].parts[0]["id"]]})
    tags = {head: [row[head] for row in rows] for head in rows[0]}
    return Example(source, [word.text for word in words], split_of(text, TEST_PERCENT), tags)


def read(data: Path) -> list[Example]:
    sentences = [
        (f"treebank-{path.parent.name[:2]}", *_typed(sentence))
        for path in sorted(data.glob("treebanks/*/*.conllu"))
        for sentence in _parse(path)
    ]
    words = words_of(text for _, text, _ in sentences)
    return [_example(source, text, tokens, words[text]) for source, text, tokens in sentences if words[text]]
