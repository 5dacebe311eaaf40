"""Writes the files that the product loads.

The encoder is one file of int8 weights and two small graphs over it: one in integer arithmetic for
CPUs, and one in floats, whose operators all run on CUDA.
"""

import io
from dataclasses import replace
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import TensorProto, helper, numpy_helper
from torch import nn

from . import pieces
from .encoder import PAIR_HEADS, Encoder
from .filter import Filter
from .recipe import FULL
from .schema import FLAGS, SCORES, SENTENCE_HEADS, WORD_HEADS

WEIGHTS = "encoder.data"
FILES = ["heads.tsv", "judge.tsv", "pieces.tsv", "filter.onnx", "encoder.onnx", "encoder-float.onnx", WEIGHTS]
# Seven bits: on CPUs without VNNI, sums of eight-bit products saturate.
MATRIX_RANGE, EMBEDDING_RANGE = 63, 127
# Smaller matrices, those of the heads among them, cost little and are better left exact.
SMALLEST_QUANTISED = 70_000
HEADS = WORD_HEADS | SENTENCE_HEADS | {"flags": FLAGS, "scores": SCORES}
MANIFEST = "".join(f"{head}\t{' '.join(names)}\n" for head, names in HEADS.items())


def _trace(module: nn.Module, inputs: dict[str, torch.Tensor], outputs: list[str]) -> onnx.ModelProto:
    axes = {"pieces": {0: "batch", 1: "pieces"}, "pooling": {0: "batch", 1: "words", 2: "pieces"}}
    traced = io.BytesIO()
    torch.onnx.export(
        module.cpu().eval(), tuple(inputs.values()), traced, input_names=list(inputs), output_names=outputs,  # type: ignore[arg-type]
        dynamic_axes={name: axes[name] for name in inputs}, opset_version=20, dynamo=False,
    )  # fmt: skip
    model = onnx.load_from_string(traced.getvalue())
    del model.graph.value_info[:]
    return model


def _quantised(weights: np.ndarray, axis: int, limit: int) -> tuple[np.ndarray, np.ndarray]:
    scale = np.maximum(np.abs(weights).max(axis, keepdims=True), 1e-8) / limit
    return np.round(weights / scale).astype(np.int8), scale.astype(np.float32)


def _quantise(model: onnx.ModelProto, *, integer_arithmetic: bool) -> None:
    """Stores embeddings and large matrices as int8, with a scale for each row or column."""
    constants = {tensor.name: numpy_helper.to_array(tensor) for tensor in model.graph.initializer}
    nodes: list[onnx.NodeProto] = []

    def add(operator: str, *inputs: str, output: str = "", **attributes: int) -> str:
        output = output or f"quantised_{len(nodes)}"
        nodes.append(helper.make_node(operator, inputs, [output], **attributes))  # type: ignore[arg-type]
        return output

    for node in model.graph.node:
        name = next((name for name in node.input if name in constants), "")
        scale = f"{name}.scale"
        if name == "pieces.weight":
            constants[name], constants[scale] = _quantised(constants[name], 1, EMBEDDING_RANGE)
            rows = add("Cast", add("Gather", name, node.input[1]), to=TensorProto.FLOAT)
            add("Mul", rows, add("Gather", scale, node.input[1]), output=node.output[0])
        elif node.op_type == "MatMul" and name and constants[name].size >= SMALLEST_QUANTISED:
            constants[name], scales = _quantised(constants[name], 0, MATRIX_RANGE)
            constants[scale] = scales[0]
            if integer_arithmetic:
                value, step, zero = (f"{node.output[0]}.{part}" for part in ("value", "step", "zero"))
                nodes.append(helper.make_node("DynamicQuantizeLinear", [node.input[0]], [value, step, zero]))
                product = add("Cast", add("MatMulInteger", value, name, zero), to=TensorProto.FLOAT)
                add("Mul", product, add("Mul", step, scale), output=node.output[0])
            else:
                matrix = add("Mul", add("Cast", name, to=TensorProto.FLOAT), scale)
                add("MatMul", node.input[0], matrix, output=node.output[0])
        else:
            nodes.append(node)
    initializers = [numpy_helper.from_array(array, name) for name, array in constants.items()]
    model.graph.CopyFrom(helper.make_graph(nodes, "equa", model.graph.input, model.graph.output, initializers))


def _move_weights_out(model: onnx.ModelProto) -> bytes:
    weights = bytearray()
    for tensor in model.graph.initializer:
        if tensor.data_type == TensorProto.INT8:
            onnx.external_data_helper.set_external_data(tensor, WEIGHTS, len(weights), len(tensor.raw_data))
            weights += tensor.raw_data
            tensor.ClearField("raw_data")
    return bytes(weights)


def write_encoder(encoder: Encoder, folder: Path) -> None:
    inputs = {"pieces": torch.zeros(2, 7, dtype=torch.int32), "pooling": torch.zeros(2, 3, 7)}
    for name, integer_arithmetic in [("encoder.onnx", True), ("encoder-float.onnx", False)]:
        model = _trace(encoder, inputs, ["words", "sentence", *PAIR_HEADS])
        _quantise(model, integer_arithmetic=integer_arithmetic)
        (folder / WEIGHTS).write_bytes(_move_weights_out(model))
        (folder / name).write_bytes(model.SerializeToString())
    (folder / "heads.tsv").write_text(MANIFEST)


def read_encoder(folder: Path) -> tuple[Encoder, pieces.Cutter]:
    """The encoder that `write_encoder` left in a folder, and the cutter for its pieces."""
    if (folder / "heads.tsv").read_text() != MANIFEST:
        raise SystemExit(f"{folder} was made for another version of equa")
    graph = onnx.load(folder / "encoder-float.onnx").graph
    stored = {tensor.name: numpy_helper.to_array(tensor) for tensor in graph.initializer}
    weights = {name: torch.tensor(array * stored.get(f"{name}.scale", 1)) for name, array in stored.items()}
    # A linear layer's matrix is stored transposed, under a name that only its bias's addition gives away.
    made_from = {node.output[0]: list(node.input) for node in graph.node}

    def matrix(value: str) -> str:
        return value if value in stored else matrix(made_from[value][0])

    for node in (node for node in graph.node if node.op_type == "Add" and node.input[0].endswith(".bias")):
        weights[node.input[0].removesuffix("bias") + "weight"] = weights[matrix(made_from[node.input[1]][1])].T
    vocabulary = pieces.load(folder / "pieces.tsv")
    layers = sum(name.endswith(".up.bias") for name in weights)
    encoder = Encoder(replace(FULL.student, layers=layers), len(vocabulary))
    encoder.load_state_dict({name: weights[name] for name in encoder.state_dict()})
    return encoder.eval(), pieces.Cutter(vocabulary)


def write_filter(network: Filter, folder: Path) -> None:
    model = _trace(network, {"pieces": torch.zeros(2, 7, dtype=torch.int32)}, ["verdict"])
    _quantise(model, integer_arithmetic=False)
    (folder / "filter.onnx").write_bytes(model.SerializeToString())
