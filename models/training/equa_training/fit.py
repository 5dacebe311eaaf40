"""Trains all heads together, each example on the labels that it has."""

import logging
import random
import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional as F

from .batching import Batch, by_length, pack
from .encoder import Encoder, by_head
from .example import UNLABELLED, Example
from .pieces import Cutter
from .schema import POINTER_HEADS, SENTENCE_HEADS, WORD_HEADS

PIECES_IN_BATCH = 900
STEPS_BETWEEN_CHECKPOINTS = 100
HEAD_RATE_FACTOR = 4
LOSS_WEIGHTS = defaultdict(
    lambda: 0.5, head=1.0, relation=0.8, marker=4.0, referent=4.0, person=1.5, role=1.5, flags=0.4, scores=0.25,
    frame=0.3, construction=0.3, intent=0.8, gender=0.4, number=0.3, form=0.3,
)  # fmt: skip
VECTOR_LOSSES: dict[str, Callable[..., Tensor]] = {"flags": F.binary_cross_entropy_with_logits, "scores": F.mse_loss}


@dataclass
class Stage:
    name: str
    epochs: int
    rate: float
    # How often an epoch sees each example of the sources that start so. Others are seen once.
    repeats: dict[str, float]

    def epoch(self, examples: list[Example], rng: random.Random) -> list[Example]:
        def times(example: Example) -> int:
            mean = next((n for start, n in self.repeats.items() if example.source.startswith(start)), 1.0)
            return int(mean + rng.random())

        return [example for example in examples for _ in range(times(example))]


def losses(outputs: dict[str, Tensor], batch: Batch) -> dict[str, Tensor]:
    examples, width = batch.examples, batch.pooling.shape[1]
    is_word = batch.pooling.sum(-1) > 0
    found = {}
    for head in [*WORD_HEADS, *POINTER_HEADS]:
        rows = [example.tags.get(head, []) for example in examples]
        tags = torch.tensor([row + [UNLABELLED] * (width - len(row)) for row in rows])
        logits = outputs[head].masked_fill(~is_word[:, None, :], -1e4) if head in POINTER_HEADS else outputs[head]
        found[head] = F.cross_entropy(logits.flatten(0, 1), tags.flatten(), reduction="sum") / is_word.sum()
    for head in SENTENCE_HEADS:
        classes = torch.tensor([example.classes.get(head, UNLABELLED) for example in examples])
        found[head] = F.cross_entropy(outputs[head], classes, reduction="sum") / len(examples)
    for head, loss in VECTOR_LOSSES.items():
        if known := [row for row, example in enumerate(examples) if getattr(example, head)]:
            values = torch.tensor([getattr(examples[row], head) for row in known])
            found[head] = loss(outputs[head][known], values, reduction="sum") / len(examples)
    return found


def fit(
    encoder: Encoder,
    stage: Stage,
    examples: list[Example],
    cutter: Cutter,
    vary: Callable[[Example], Example],
    work: Path,
) -> None:
    """Runs a stage, or what its checkpoint has left of it."""
    rng = random.Random(stage.name)
    torch.manual_seed(0)
    epochs = ([*map(vary, stage.epoch(examples, rng))] for _ in range(stage.epochs))
    groups = [group for epoch in epochs for group in by_length(epoch, cutter, PIECES_IN_BATCH, rng)]
    trained = [(name, weight) for name, weight in encoder.named_parameters() if weight.requires_grad]
    is_head = {name: "heads" in name or "pointers" in name for name, _ in trained}
    parts = [{"params": [w for name, w in trained if is_head[name] == head]} for head in (False, True)]
    optimiser = torch.optim.AdamW(parts, betas=(0.9, 0.98), weight_decay=0.01, fused=True)
    checkpoint, done = work / f"{stage.name}.checkpoint", 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        encoder.load_state_dict(saved["encoder"])
        optimiser.load_state_dict(saved["optimiser"])
        done = saved["done"]
    encoder.train()
    totals: dict[str, float] = defaultdict(float)
    started = time.monotonic()
    for step, group in enumerate(groups[done:], done + 1):
        progress = step / len(groups)
        rate = stage.rate * min(progress / 0.04, (1.01 - progress) / 0.8, 1.0)
        for part, factor in zip(optimiser.param_groups, (1, HEAD_RATE_FACTOR), strict=True):
            part["lr"] = rate * factor
        batch = pack(group, cutter)
        found = losses(by_head(encoder(batch.pieces, batch.pooling, batch.visible)), batch)
        torch.stack([LOSS_WEIGHTS[head] * loss for head, loss in found.items()]).sum().backward()
        torch.nn.utils.clip_grad_norm_(encoder.parameters(), 2.0)
        optimiser.step()
        optimiser.zero_grad()
        for head, loss in found.items():
            totals[head] += loss.item() / STEPS_BETWEEN_CHECKPOINTS
        if step % STEPS_BETWEEN_CHECKPOINTS == 0:
            state = {"encoder": encoder.state_dict(), "optimiser": optimiser.state_dict(), "done": step}
            torch.save(state, checkpoint.with_suffix(".new"))
            checkpoint.with_suffix(".new").replace(checkpoint)
            summary = " ".join(f"{head} {total:.3f}" for head, total in totals.items())
            logging.info("%s %d/%d %.0fs %s", stage.name, step, len(groups), time.monotonic() - started, summary)
            totals.clear()
