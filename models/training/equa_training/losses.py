"""What each head is to learn from a batch: its labels, and the teacher's reading where there is a teacher."""

import torch
from torch import Tensor
from torch.nn import functional as F

from .batching import Batch
from .example import UNLABELLED
from .schema import AGREEMENT, POINTER_HEADS, SENTENCE_HEADS, WORD_HEADS

WEIGHTS = {
    "pos": 0.5, "gender": 0.4, "number": 0.3, "form": 0.3, "relation": 0.8, "head": 1.0,
    "person": 1.5, "referent": 5.0, AGREEMENT: 3.0, "marker": 5.0, "role": 1.5,
    "frame": 0.3, "construction": 0.3, "intent": 0.8, "flags": 0.3, "scores": 0.25,
}  # fmt: skip
# Where there are both, a label counts for this much and the teacher for the rest.
LABEL_SHARE = 0.5
# The scores mean little outside the reports that were rated.
UNRATED_WEIGHT = 0.15
TREE_HEADS = ("pos", "form", "relation", "head")

Heads = dict[str, Tensor]


def _target(label: Tensor, is_known: Tensor, taught: Tensor | None, is_taught: Tensor) -> tuple[Tensor, Tensor]:
    """The target, and how much each place counts."""
    if taught is None:
        return label * is_known, is_known.float()
    mixed = torch.where(is_taught > 0, torch.lerp(taught, label, LABEL_SHARE), label)
    return torch.where(is_known, mixed, taught), is_taught.float().maximum(is_known)


def _is_plain(teacher: Heads, batch: Batch) -> Tensor:
    """Whether the teacher finds nothing in each sentence. It parses worst around what it finds."""
    is_marked = torch.stack([teacher[head].argmax(-1) > 0 for head in ("marker", "role")]).any(0) & batch.is_word
    return ~(is_marked.any(-1) | (teacher["flags"] > 0).any(-1))


def _one_hot(classes: Tensor, count: int) -> Tensor:
    return (classes[..., None] == torch.arange(count, device=classes.device)).float()


def _choice_loss(head: str, outputs: Heads, teacher: Heads | None, batch: Batch, is_word: Tensor) -> Tensor:
    def logits(heads: Heads) -> Tensor:
        return heads[head].masked_fill(~is_word[:, None, :], -1e4) if head in POINTER_HEADS else heads[head]

    classes, count = batch.labels[head], outputs[head].shape[-1]
    label = _one_hot(classes, count)
    if head == "marker":
        maybe = torch.where((classes == 0) & (batch.labels["maybe"] > 0), batch.labels["maybe"], classes)
        label = (label + _one_hot(maybe, count)) / 2
    places = torch.ones_like(is_word[:, 0]) if head in SENTENCE_HEADS else is_word
    taught = logits(teacher).softmax(-1) if teacher else None
    is_known, is_taught = classes != UNLABELLED, places
    if teacher and head in TREE_HEADS:
        is_taught = places & ~is_known & _is_plain(teacher, batch)[:, None]
    target, weight = _target(label, is_known[..., None], taught, is_taught[..., None])
    return -(weight * target * logits(outputs).log_softmax(-1)).sum() / places.sum()


def losses(outputs: Heads, teacher: Heads | None, batch: Batch) -> Heads:
    is_word = batch.is_word
    chosen = [*WORD_HEADS, *POINTER_HEADS, *SENTENCE_HEADS]
    found = {head: _choice_loss(head, outputs, teacher, batch, is_word) for head in chosen}
    everywhere = torch.ones_like(is_word[:, :1])
    for head, is_taught, places in [
        (AGREEMENT, batch.is_person_noun[:, :, None] & is_word[:, None, :], is_word),
        ("flags", everywhere, everywhere),
    ]:
        label = batch.labels[head]
        target, weight = _target(label, label != UNLABELLED, teacher[head].sigmoid() if teacher else None, is_taught)
        found[head] = F.binary_cross_entropy_with_logits(outputs[head], target, weight, reduction="sum") / places.sum()
    label = batch.labels["scores"]
    taught = teacher["scores"] if teacher else None
    target, weight = _target(label, label != UNLABELLED, taught, everywhere * UNRATED_WEIGHT)
    return found | {"scores": (weight * (outputs["scores"] - target) ** 2).sum() / len(label)}


def total(found: Heads, emphasis: dict[str, float]) -> Tensor:
    return torch.stack([WEIGHTS[head] * emphasis.get(head, 1.0) * loss for head, loss in found.items()]).sum()
