"""The training loop, which goes on from its checkpoint."""

import logging
import time
from collections.abc import Callable
from pathlib import Path

import torch
from torch import Tensor, nn

from . import losses
from .batching import DEVICE, Batch, Course
from .encoder import Encoder
from .example import Example
from .pieces import Cutter
from .recipe import Stage

SECONDS_BETWEEN_CHECKPOINTS = 120
STEPS_BETWEEN_REPORTS = 250
# Heads start from nothing, and a rare piece must not drift from the pieces that it resembles.
RATE_FACTORS = {"heads": 4.0, "pointers": 4.0, "pieces": 0.2}


def descend(network: nn.Module, loss: Callable[[Batch], Tensor], course: Course, rate: float, checkpoint: Path) -> None:
    torch.manual_seed(0)
    by_factor: dict[float, list[nn.Parameter]] = {}
    for name, weight in network.to(DEVICE).named_parameters():
        factor = next((factor for part, factor in RATE_FACTORS.items() if part in name), 1.0)
        by_factor.setdefault(factor, []).append(weight)
    groups = [{"params": weights, "factor": factor} for factor, weights in by_factor.items()]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.01, fused=True)
    done = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint, map_location=DEVICE)
        network.load_state_dict(saved["network"])
        optimiser.load_state_dict(saved["optimiser"])
        done = saved["done"]
    network.train()
    saved_at = time.monotonic()
    for step, batch in enumerate(course.batches(done), done + 1):
        progress = step / len(course)
        for group in optimiser.param_groups:
            group["lr"] = rate * group["factor"] * min(progress / 0.05, (1.005 - progress) / 0.8, 1.0)
        found = loss(batch)
        found.backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 2.0)
        optimiser.step()
        optimiser.zero_grad()
        if step % STEPS_BETWEEN_REPORTS == 0:
            logging.info("%s %d/%d: loss %.3f", checkpoint.stem, step, len(course), found.item())
        if time.monotonic() > saved_at + SECONDS_BETWEEN_CHECKPOINTS:
            state = {"network": network.state_dict(), "optimiser": optimiser.state_dict(), "done": step}
            torch.save(state, checkpoint.with_suffix(".new"))
            checkpoint.with_suffix(".new").replace(checkpoint)
            saved_at = time.monotonic()
    network.eval()


def fit(
    encoder: Encoder, teacher: Encoder | None, stage: Stage, examples: list[Example], cutter: Cutter, checkpoint: Path
) -> None:
    """Trains all heads together."""

    def loss(batch: Batch) -> Tensor:
        with torch.no_grad():
            taught = batch.read_by(teacher) if teacher else None
        return losses.total(losses.losses(batch.read_by(encoder), taught, batch), stage.emphasis)

    descend(encoder, loss, Course(stage, examples, cutter), stage.rate, checkpoint)
