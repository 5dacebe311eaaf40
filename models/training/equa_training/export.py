"""Writes the files that the product loads.

The encoder is one file of int8 weights and two small graphs over it: one in integer arithmetic for
CPUs, and one in floats, whose operators all run on CUDA.
"""

from dataclasses import replace
from pathlib import Path

import onnx
import torch
from onnx import TensorProto, numpy_helper
from torch import nn

from . import graphs, pieces
from .encoder import Encoder
from .filter import Filter
from .recipe import FULL
from .schema import FLAGS, SCORES, SENTENCE_HEADS, WORD_HEADS

WEIGHTS = "encoder.data"
FILES = ["heads.tsv", "judge.tsv", "pieces.tsv", "filter.onnx", "encoder.onnx", "encoder-float.onnx", WEIGHTS]
HEADS = WORD_HEADS | SENTENCE_HEADS | {"flags": FLAGS, "scores": SCORES}
MANIFEST = "".join(f"{head}\t{' '.join(names)}\n" for head, names in HEADS.items())


def _move_weights_out(model: onnx.ModelProto) -> bytes:
    weights = bytearray()
    for tensor in model.graph.initializer:
        if tensor.data_type == TensorProto.INT8 and tensor.dims:
            onnx.external_data_helper.set_external_data(tensor, WEIGHTS, len(weights), len(tensor.raw_data))
            weights += tensor.raw_data
            tensor.ClearField("raw_data")
    return bytes(weights)


def _parameters(path: Path) -> dict[str, torch.Tensor]:
    stored = {tensor.name: numpy_helper.to_array(tensor) for tensor in onnx.load(path).graph.initializer}
    return {name: torch.tensor(array * stored.get(f"{name}.scale", 1)) for name, array in stored.items()}


def _restore(network: nn.Module, stored: dict[str, torch.Tensor]) -> None:
    matrices = {f"{name}.weight" for name, module in network.named_modules() if isinstance(module, nn.Linear)}
    network.load_state_dict(
        {name: stored[name].T if name in matrices else stored[name] for name in network.state_dict()}
    )


def write_encoder(encoder: Encoder, folder: Path) -> None:
    for name, for_cpu in [("encoder.onnx", True), ("encoder-float.onnx", False)]:
        model = graphs.of_encoder(encoder, for_cpu=for_cpu)
        (folder / WEIGHTS).write_bytes(_move_weights_out(model))
        (folder / name).write_bytes(model.SerializeToString())
    (folder / "heads.tsv").write_text(MANIFEST)


def read_encoder(folder: Path) -> tuple[Encoder, pieces.Cutter]:
    """The encoder that `write_encoder` left in a folder, and the cutter for its pieces."""
    if (folder / "heads.tsv").read_text() != MANIFEST:
        raise SystemExit(f"{folder} was made for another version of equa")
    weights = _parameters(folder / "encoder-float.onnx")
    vocabulary = pieces.load(folder / "pieces.tsv")
    layers = sum(name.endswith(".up.bias") for name in weights)
    encoder = Encoder(replace(FULL.student, layers=layers), len(vocabulary))
    _restore(encoder, weights)
    return encoder.eval(), pieces.Cutter(vocabulary)


def write_filter(network: Filter, folder: Path) -> None:
    (folder / "filter.onnx").write_bytes(graphs.of_filter(network).SerializeToString())
