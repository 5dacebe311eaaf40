"""Goes on from a model folder with a newsroom's own labelled articles, and writes a new folder for `--models`."""

import argparse
import copy
import json
import logging
import random
import shutil
import tempfile
from pathlib import Path
from typing import Any

from . import export, judge, labelled
from .batching import DEVICE
from .corpora import lines
from .example import UNLABELLED, Example, split_of
from .fit import fit
from .labelled import span_tags
from .recipe import Stage
from .schema import RULES, SENTENCE_HEADS, WORD_HEADS
from .text import Word, cut

# The judge must see how the tagger does on articles that it has not learned.
PERCENT_FOR_JUDGE = 30
# The project's own sentences keep the other heads, and the rare rules, as they were.
REHEARSED_PER_SENTENCE = 0.5
INTENTS = {"accuser-doubt": "accusational", "sensationalism": "sensational"}
# These depend on the rest of the article, which the tagger does not see.
LEFT_TO_THE_STORY = {"masculine-title", "article-surname", "first-name-only", "hidden-agent"}


def _example(words: list[Word], labels: list[dict[str, Any]]) -> Example:
    own = [label for label in labels if label["start"] < words[-1].end and words[0].start < label["end"]]

    def tags(is_sure: bool) -> list[int]:
        chosen = (x for x in own if x["rule"] in RULES and (x["grade"] == "sure") == is_sure)
        return span_tags(words, [(x["start"], x["end"], x["rule"]) for x in chosen], "marker")

    example = Example("newsroom", [word.text for word in words], "train", {"maybe": tags(False)})
    story = {WORD_HEADS["marker"].index(rule) for rule in LEFT_TO_THE_STORY}
    example.tags["marker"] = [UNLABELLED if tag in story else tag for tag in tags(True)]
    if intent := next((INTENTS[x["rule"]] for x in own if x["rule"] in INTENTS and x["grade"] == "sure"), None):
        example.classes["intent"] = SENTENCE_HEADS["intent"].index(intent)
    return example


def teach(records: list[dict[str, Any]], models: Path, output: Path, epochs: int, equa: str | None) -> None:
    encoder, cutter = export.read_encoder(models)
    for_judge = [record for record in records if split_of(record["text"], PERCENT_FOR_JUDGE) == "test"]
    for_tagger = [record for record in records if record not in for_judge]
    sentences = cut(record["text"] for record in for_tagger)
    own = [_example(words, record.get("labels", [])) for record in for_tagger for words in sentences[record["text"]]]
    rehearsed = random.Random(0).sample(list(labelled.written()), int(len(own) * REHEARSED_PER_SENTENCE))
    examples = own + list(labelled.examples_of(rehearsed).values())

    shutil.copytree(models, output, dirs_exist_ok=True, ignore=lambda _, names: set(names) - set(export.FILES))
    with tempfile.TemporaryDirectory() as work:
        teacher = copy.deepcopy(encoder).to(DEVICE)
        encoder.pieces.requires_grad_(False)
        fit(encoder, teacher, Stage(epochs, 1e-4, 1000, {}, {}), examples, cutter, Path(work, "teach.checkpoint"))
        export.write_encoder(encoder, output)
        held_out = Path(work, "for-judge.jsonl")
        held_out.write_text("".join(json.dumps(record) + "\n" for record in for_judge))
        judge.refit(judge.candidates(held_out, output, equa), output / "judge.tsv")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("labelled", type=Path, nargs="+", help="records in the format of `equa evaluate`")
    parser.add_argument("--output", type=Path, required=True)
    parser.add_argument("--models", type=Path, default=Path(".."), help="the folder to go on from")
    parser.add_argument("--epochs", type=int, default=2)
    parser.add_argument("--equa", help="the program, in place of a build of this checkout")
    args = parser.parse_args()
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(message)s")
    records = [json.loads(line) for path in args.labelled for line in lines(path)]
    teach(records, args.models, args.output, args.epochs, args.equa)


if __name__ == "__main__":
    main()
