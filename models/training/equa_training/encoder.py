"""The encoder and its heads."""

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional as F

from .pieces import Vocabulary, base_vocabulary
from .recipe import Shape
from .schema import AGREEMENT, FLAGS, POINTER_HEADS, SCORES, SENTENCE_HEADS, WORD_HEADS

ATTENTION_HEADS, WINDOW = 12, 512
POINTER_REACH = 12
PAIR_HEADS = [*POINTER_HEADS, AGREEMENT]
WORD_OUTPUTS = {head: len(classes) for head, classes in WORD_HEADS.items()}
SENTENCE_OUTPUTS = {head: len(c) for head, c in (SENTENCE_HEADS | {"flags": FLAGS, "scores": SCORES}).items()}


class Layer(nn.Module):
    def __init__(self, shape: Shape) -> None:
        super().__init__()
        width, self.scale = shape.width, (shape.width // ATTENTION_HEADS) ** -0.5
        self.query_key_value = nn.Linear(width, 3 * width)
        self.attended = nn.Linear(width, width)
        self.attended_norm = nn.LayerNorm(width, eps=shape.base.epsilon)
        self.up = nn.Linear(width, 4 * width)
        self.down = nn.Linear(4 * width, width)
        self.down_norm = nn.LayerNorm(width, eps=shape.base.epsilon)
        self.dropout = nn.Dropout(shape.dropout)

    def forward(self, states: Tensor, visible: Tensor | None) -> Tensor:
        split = self.query_key_value(states).unflatten(-1, (3 * ATTENTION_HEADS, -1)).transpose(1, 2)
        query, key, value = split.split(ATTENTION_HEADS, dim=1)
        scores = query @ key.transpose(2, 3) * self.scale
        if visible is not None:
            scores = scores.masked_fill(~visible[:, None, None, :], -1e4)
        mixed = (scores.softmax(-1) @ value).transpose(1, 2).flatten(2)
        states = self.attended_norm(states + self.dropout(self.attended(mixed)))
        return self.down_norm(states + self.dropout(self.down(F.gelu(self.up(states)))))


class Pointer(nn.Module):
    """Scores each word against each other word, with a learned liking for some distances."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.side = width // 4
        self.sides = nn.Linear(width, 2 * self.side)
        self.bilinear = nn.Linear(self.side, self.side)
        self.distance = nn.Linear(self.side, 2 * POINTER_REACH + 1)

    def forward(self, words: Tensor) -> Tensor:
        source, target = F.gelu(self.sides(words)).split(self.side, dim=-1)
        at = torch.arange(words.shape[1], device=words.device)
        distances = (at[None, :] - at[:, None]).clamp(-POINTER_REACH, POINTER_REACH) + POINTER_REACH
        liking = self.distance(source).gather(2, distances.expand(words.shape[0], -1, -1))
        return self.bilinear(source) @ target.transpose(1, 2) + liking


class Encoder(nn.Module):
    def __init__(self, shape: Shape, vocabulary_size: int) -> None:
        super().__init__()
        width = shape.width
        self.pieces = nn.Embedding(vocabulary_size, width)
        self.positions = nn.Embedding(WINDOW, width)
        self.norm = nn.LayerNorm(width, eps=shape.base.epsilon)
        self.dropout = nn.Dropout(shape.dropout)
        self.layers = nn.ModuleList(Layer(shape) for _ in range(shape.layers))
        self.word_heads = nn.Sequential(
            nn.Linear(width, width), nn.GELU(), nn.Linear(width, sum(WORD_OUTPUTS.values()))
        )
        self.pointers = nn.ModuleList(Pointer(width) for _ in PAIR_HEADS)
        self.sentence_heads = nn.Linear(2 * width, sum(SENTENCE_OUTPUTS.values()))

    def encode(self, pieces: Tensor, visible: Tensor | None) -> tuple[Tensor, Tensor]:
        """Each piece's state, and the sentence's: its start marker beside the mean of its pieces."""
        states = self.norm(self.pieces(pieces) + self.positions(torch.arange(pieces.shape[1], device=pieces.device)))
        states = self.dropout(states)
        for layer in self.layers:
            states = layer(states, visible)
        if visible is None:
            mean = states.mean(1)
        else:
            mean = (states * visible[..., None]).sum(1) / visible.sum(1, keepdim=True)
        return states, torch.cat([states[:, 0], mean], dim=-1)

    def forward(self, pieces: Tensor, pooling: Tensor, visible: Tensor | None = None) -> tuple[Tensor, ...]:
        """`pooling` averages pieces into words. Gives word logits, sentence logits and each pointer's scores."""
        states, sentence = self.encode(pieces, visible)
        words = pooling @ states
        return self.word_heads(words), self.sentence_heads(sentence), *(pointer(words) for pointer in self.pointers)


def by_head(outputs: tuple[Tensor, ...]) -> dict[str, Tensor]:
    words, sentence, *pointers = outputs
    tensors = [*words.split(list(WORD_OUTPUTS.values()), -1), *sentence.split(list(SENTENCE_OUTPUTS.values()), -1)]
    return dict(zip([*WORD_OUTPUTS, *SENTENCE_OUTPUTS, *PAIR_HEADS], [*tensors, *pointers], strict=True))


def pretrained(shape: Shape, vocabulary: Vocabulary) -> dict[str, Tensor]:
    """The base model's weights, under the encoder's names."""
    base = {name.removeprefix("roberta."): w for name, w in load_file(shape.base.file("model.safetensors")).items()}
    row = {piece: index for index, (piece, _) in enumerate(base_vocabulary(shape.base))}
    weights = {
        "pieces.weight": base["embeddings.word_embeddings.weight"][[row[piece] for piece, _ in vocabulary]],
        "positions.weight": base["embeddings.position_embeddings.weight"][-WINDOW:]
        + base["embeddings.token_type_embeddings.weight"][0],
    }
    parts = {
        "query_key_value": [f"attention.self.{name}" for name in ("query", "key", "value")],
        "attended": ["attention.output.dense"],
        "attended_norm": ["attention.output.LayerNorm"],
        "up": ["intermediate.dense"],
        "down": ["output.dense"],
        "down_norm": ["output.LayerNorm"],
    }
    for kind in ("weight", "bias"):
        weights[f"norm.{kind}"] = base[f"embeddings.LayerNorm.{kind}"]
        for layer in range(shape.layers):
            for ours, theirs in parts.items():
                tensors = [base[f"encoder.layer.{layer}.{name}.{kind}"] for name in theirs]
                weights[f"layers.{layer}.{ours}.{kind}"] = torch.cat(tensors)
    return weights
