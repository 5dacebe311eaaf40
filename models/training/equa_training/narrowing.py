"""Makes the student quicker, by keeping in each layer only the inner units that count for most."""

import random

import torch
from torch import Tensor, nn

from .batching import DEVICE, by_length, pack
from .encoder import Encoder, Layer
from .example import Example
from .pieces import Cutter
from .recipe import Shape

SAMPLE = 4000


@torch.no_grad()
def _activity(encoder: Encoder, layers: list[Layer], examples: list[Example], cutter: Cutter) -> dict[nn.Module, Tensor]:
    """How much each unit's output varies, by the linear layer that takes it."""
    variances: dict[nn.Module, list[Tensor]] = {layer.down: [] for layer in layers}
    hooks = [
        down.register_forward_pre_hook(lambda down, units: variances[down].append(units[0].float().var((0, 1))))
        for down in variances
    ]
    rng = random.Random(0)
    for group in by_length(rng.choices(examples, k=SAMPLE), cutter, 4000, rng):
        pack(group, cutter).to(DEVICE).read_by(encoder)
    for hook in hooks:
        hook.remove()
    return {down: torch.stack(each).mean(0).sqrt() for down, each in variances.items()}


def narrowed(encoder: Encoder, shape: Shape, examples: list[Example], cutter: Cutter) -> Encoder:
    layers = [layer for layer in encoder.layers if isinstance(layer, Layer)]
    activity, weights = _activity(encoder, layers, examples, cutter), encoder.state_dict()
    for number, layer in enumerate(layers):
        kept = (activity[layer.down] * layer.down.weight.norm(dim=0)).topk(shape.inner_width).indices
        for name, axis in [("up.weight", 0), ("up.bias", 0), ("down.weight", 1)]:
            weights[f"layers.{number}.{name}"] = layer.get_parameter(name).index_select(axis, kept)
    narrow = Encoder(shape, encoder.pieces.num_embeddings)
    narrow.load_state_dict(weights)
    return narrow.to(DEVICE)
