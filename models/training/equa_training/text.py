"""The normal form and the words of a sentence, as `src/text` makes them."""

import hashlib
import re
import unicodedata

WORD = re.compile(r"'[sS]\b|[^\W_]+'(?=[^\W_])(?![sS]\b)|[^\W_]+|\S")
_MARKS = str.maketrans({"’": "'", "‘": "'", "`": "'", "´": "'", "ʼ": "'"})


def normalise(text: str) -> str:
    text = unicodedata.normalize("NFC", text).translate(_MARKS)
    text = "".join(c if c.isprintable() else " " for c in text)
    text = re.sub(r"\b([eE])'(?!\w)", lambda m: "è" if m[1] == "e" else "È", text)
    return " ".join(text.split())


def detokenise(text: str) -> str:
    """Restores the spacing of a corpus that was published as tokens."""
    text = re.sub(r"``\s*|\s*''", '"', text)
    text = re.sub(r"(?<=\w) ?’ (?=\w)", "'", text)
    text = re.sub(r"\b([eE])'(?=\w)", r"\1' ", text)
    text = re.sub(r" ([,.;:!?)»”%])", r"\1", text)
    return normalise(re.sub(r"([(«“]) ", r"\1", text))


def words(text: str) -> list[str]:
    return WORD.findall(text)


def digest(text: str) -> str:
    """Names a public sentence without repeating it."""
    return hashlib.sha256(text.encode()).hexdigest()[:12]
