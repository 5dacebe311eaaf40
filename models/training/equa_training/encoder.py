"""The encoder and its heads."""

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional as F

from .pieces import BASE_MODEL, Vocabulary, base_vocabulary
from .schema import FLAGS, POINTER_HEADS, SCORES, SENTENCE_HEADS, WORD_HEADS

LAYERS, WIDTH, ATTENTION_HEADS, WINDOW = 6, 384, 12, 512
POINTER_WIDTH, POINTER_REACH = 96, 12
DROPOUT = 0.1
WORD_OUTPUTS = {head: len(classes) for head, classes in WORD_HEADS.items()}
SENTENCE_OUTPUTS = {head: len(c) for head, c in (SENTENCE_HEADS | {"flags": FLAGS, "scores": SCORES}).items()}


class Layer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.query_key_value = nn.Linear(WIDTH, 3 * WIDTH)
        self.attended = nn.Linear(WIDTH, WIDTH)
        self.attended_norm = nn.LayerNorm(WIDTH, eps=1e-12)
        self.up = nn.Linear(WIDTH, 4 * WIDTH)
        self.down = nn.Linear(4 * WIDTH, WIDTH)
        self.down_norm = nn.LayerNorm(WIDTH, eps=1e-12)

    def forward(self, states: Tensor, visible: Tensor | None) -> Tensor:
        split = self.query_key_value(states).unflatten(-1, (3 * ATTENTION_HEADS, -1)).transpose(1, 2)
        query, key, value = split.split(ATTENTION_HEADS, dim=1)
        scores = query @ key.transpose(2, 3) * (WIDTH // ATTENTION_HEADS) ** -0.5
        if visible is not None:
            scores = scores.masked_fill(~visible[:, None, None, :], -1e4)
        mixed = (scores.softmax(-1) @ value).transpose(1, 2).flatten(2)
        states = self.attended_norm(states + F.dropout(self.attended(mixed), DROPOUT, self.training))
        return self.down_norm(states + F.dropout(self.down(F.gelu(self.up(states))), DROPOUT, self.training))


class Pointer(nn.Module):
    """Scores each word against each other word, with a learned liking for some distances."""

    def __init__(self) -> None:
        super().__init__()
        self.sides = nn.Linear(WIDTH, 2 * POINTER_WIDTH)
        self.bilinear = nn.Linear(POINTER_WIDTH, POINTER_WIDTH)
        self.distance = nn.Linear(POINTER_WIDTH, 2 * POINTER_REACH + 1)

    def forward(self, words: Tensor) -> Tensor:
        source, target = F.gelu(self.sides(words)).split(POINTER_WIDTH, dim=-1)
        at = torch.arange(words.shape[1])
        distances = (at[None, :] - at[:, None]).clamp(-POINTER_REACH, POINTER_REACH) + POINTER_REACH
        liking = self.distance(source).gather(2, distances.expand(words.shape[0], -1, -1))
        return self.bilinear(source) @ target.transpose(1, 2) + liking


class Encoder(nn.Module):
    def __init__(self, vocabulary_size: int) -> None:
        super().__init__()
        self.pieces = nn.Embedding(vocabulary_size, WIDTH).requires_grad_(False)
        self.positions = nn.Embedding(WINDOW, WIDTH)
        self.norm = nn.LayerNorm(WIDTH, eps=1e-12)
        self.layers = nn.ModuleList(Layer() for _ in range(LAYERS))
        self.word_heads = nn.Sequential(
            nn.Linear(WIDTH, WIDTH), nn.GELU(), nn.Linear(WIDTH, sum(WORD_OUTPUTS.values()))
        )
        self.pointers = nn.ModuleList(Pointer() for _ in POINTER_HEADS)
        self.sentence_heads = nn.Linear(2 * WIDTH, sum(SENTENCE_OUTPUTS.values()))

    def encode(self, pieces: Tensor, visible: Tensor | None) -> tuple[Tensor, Tensor]:
        """Each piece's state, and the sentence's: its start marker beside the mean of its pieces."""
        states = self.norm(self.pieces(pieces) + self.positions(torch.arange(pieces.shape[1])))
        states = F.dropout(states, DROPOUT, self.training)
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
    return dict(zip([*WORD_OUTPUTS, *SENTENCE_OUTPUTS, *POINTER_HEADS], [*tensors, *pointers], strict=True))


def pretrained(vocabulary: Vocabulary) -> Encoder:
    base = load_file(hf_hub_download(BASE_MODEL, "model.safetensors"))
    row = {piece: index for index, (piece, _) in enumerate(base_vocabulary())}
    weights = {
        "pieces.weight": base["embeddings.word_embeddings.weight"][[row[piece] for piece, _ in vocabulary]],
        "positions.weight": base["embeddings.position_embeddings.weight"]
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
        for layer in range(LAYERS):
            for ours, theirs in parts.items():
                tensors = [base[f"encoder.layer.{layer}.{name}.{kind}"] for name in theirs]
                weights[f"layers.{layer}.{ours}.{kind}"] = torch.cat(tensors)
    encoder = Encoder(len(vocabulary))
    encoder.load_state_dict(weights, strict=False)
    return encoder
