"""Turns Universal Dependencies into examples over the words that people type: "della", not "di la"."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import conllu

from .example import UNLABELLED, Example, is_held_out
from .schema import FLAGS, WORD_HEADS
from .text import normalise, words

Token = dict[str, Any]
INFLECTED = {"NOUN", "PROPN", "ADJ", "DET", "PRON"}
# A sentence with none of these cues is safe to use as an example of "nothing to report".
CUES = re.compile(
    r"(?i:\b(donn|uom|mogli|mamm|madr|ragazz|signor|figli|lei\b|bell|mort|muo|mori|ucci|omicid|viol|stupr|arrest|"
    r"condann|traged|dramm|accad|success|frat|wom[ae]n|m[ae]n\b|she\b|her\b|wife|girl|kill|die|dea[dt]|attack|murder))"
    r"|essa\b|m[ae]n\b|(la|La|ll') ?[A-Z]"
)


def _surface_tokens(sentence: conllu.TokenList) -> Iterator[tuple[str, list[Token]]]:
    syntactic = {token["id"]: token for token in sentence if isinstance(token["id"], int)}
    for token in sentence:
        if token["id"] in syntactic:
            yield token["form"], [syntactic.pop(token["id"])]
        elif isinstance(token["id"], tuple) and token["id"][1] == "-":
            yield token["form"], [syntactic.pop(i) for i in range(token["id"][0], token["id"][2] + 1)]


def _index(head: str, name: str) -> int:
    """Subtypes that the schema lacks fall back to their type."""
    classes = WORD_HEADS[head]
    return next((classes.index(c) for c in (name, name.split(":")[0]) if c in classes), 0)


def _features(parts: list[Token]) -> dict[str, int]:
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
    }
    for head, feature in [("gender", "Gender"), ("number", "Number")]:
        missing = UNLABELLED if could_inflect else 0
        found[head] = _index(head, features[feature]) if feature in features and main["upos"] != "PROPN" else missing
    # Only some treebanks mark the passive on its subject and agent; the grammar tells it from the auxiliary.
    relation = (
        main["deprel"].replace("nsubj:pass", "nsubj").replace("obl:agent", "obl").replace("nmod:poss", "det:poss")
    )
    return found | {"relation": _index("relation", relation)}


def _example(source: str, sentence: conllu.TokenList) -> Example:
    typed: list[str] = []
    position: dict[int, int] = {}
    rows: list[tuple[int, dict[str, int]]] = []
    for form, parts in _surface_tokens(sentence):
        form = normalise(form)
        cut = [form] if re.fullmatch(r"[^\W_]+'", form) else words(form) or ["_"]
        position |= {part["id"]: len(typed) for part in parts}
        inside = {part["id"] for part in parts}
        head = next(part["head"] for part in parts if part["head"] not in inside)
        features = _features(parts)
        rows.append((head or parts[0]["id"], features))
        rest = dict.fromkeys(features, UNLABELLED) | {"relation": _index("relation", "flat")}
        rows += [(parts[0]["id"], rest)] * (len(cut) - 1)
        typed += cut
    tags = {head: [row[head] for _, row in rows] for head in rows[0][1]}
    tags["head"] = [position[head] for head, _ in rows]
    text = " ".join(typed)
    example = Example(source, typed, is_held_out(text, 5), tags)
    if not CUES.search(text):
        example.tags |= {"marker": [0] * len(typed), "role": [0] * len(typed)}
        example.classes = {"frame": 0, "intent": 0}
        example.flags = [0.0] * len(FLAGS)
    return example


def read(data: Path) -> list[Example]:
    return [
        _example(f"treebank-{path.parent.name[:2]}", sentence)
        for path in sorted(data.glob("treebanks/*/*.conllu"))
        for sentence in conllu.parse(path.read_text(encoding="utf-8"))
    ]
