"""Times the papers' way: a sentence-transformer filter, a base-size tagger and a distilled regressor.

Their weights are not public, so public models of the same sizes stand in. Every sentence goes through all
three, as it does in text about a femicide, in length-sorted batches.
"""

import argparse
import random
import time
from pathlib import Path

import torch
from transformers import AutoModel, AutoTokenizer

from .corpora import femicide_events
from .recipe import MINILM, XLM_ROBERTA

STAND_INS = [MINILM.name, XLM_ROBERTA.name, "sentence-transformers/distiluse-base-multilingual-cased-v1"]
SENTENCES, BATCH = 192, 16


@torch.inference_mode()
def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder of public corpora")
    sentences = sorted(random.Random(0).sample(list(femicide_events(parser.parse_args().data)), SENTENCES), key=len)
    seconds = 0.0
    for name in STAND_INS:
        tokenizer, model = AutoTokenizer.from_pretrained(name), AutoModel.from_pretrained(name).eval()
        model(**tokenizer(sentences[:1], return_tensors="pt"))
        started = time.perf_counter()
        for start in range(0, SENTENCES, BATCH):
            model(**tokenizer(sentences[start : start + BATCH], padding=True, return_tensors="pt"))
        seconds += time.perf_counter() - started
    print(f"{sum(len(sentence.split()) for sentence in sentences) / seconds:.0f} words/s")


if __name__ == "__main__":
    main()
