"""The networks as ONNX graphs, written operator by operator.

A traced graph is full of arithmetic on shapes, which every start and every sentence pays for.
A test holds these graphs to the modules' own `forward`.
"""

from typing import Any

import numpy as np
import onnx
import torch
from onnx import TensorProto, helper, numpy_helper
from torch import nn

from .encoder import ATTENTION_HEADS, PAIR_HEADS, POINTER_REACH, Encoder, Layer, Pointer
from .filter import Filter

# Seven bits: on CPUs without VNNI, sums of eight-bit products saturate.
MATRIX_RANGE, EMBEDDING_RANGE = 63, 127
# Smaller matrices, those of the heads among them, cost little and are better left exact.
SMALLEST_QUANTISED = 70_000
OPSETS = {"": 20, "com.microsoft": 1}
INPUTS = {
    "pieces": (TensorProto.INT32, ["batch", "pieces"]),
    "pooling": (TensorProto.FLOAT, ["batch", "words", "pieces"]),
}


class Graph:
    """Collects operators and constants. A parameter keeps its name, and a linear layer's matrix is transposed."""

    def __init__(self, network: nn.Module, *, for_cpu: bool) -> None:
        self.for_cpu = for_cpu
        self._names = {id(parameter): name for name, parameter in network.named_parameters()}
        self._nodes: list[onnx.NodeProto] = []
        self._constants: dict[str, np.ndarray] = {}

    def several(self, count: int, operator: str, *inputs: str, **attributes: Any) -> list[str]:  # noqa: ANN401
        name = f"{operator}_{len(self._nodes)}"
        outputs = [f"{name}.{index}" for index in range(count)]
        self._nodes.append(helper.make_node(operator, inputs, outputs, name, **attributes))
        return outputs

    def add(self, operator: str, *inputs: str, **attributes: Any) -> str:  # noqa: ANN401
        return self.several(1, operator, *inputs, **attributes)[0]

    def constant(self, value: object, dtype: str = "int64") -> str:
        name = f"{dtype} {value}"
        self._constants[name] = np.array(value, dtype)
        return name

    def parameter(self, parameter: torch.Tensor, *, transposed: bool = False) -> str:
        name, array = self._names[id(parameter)], parameter.detach().cpu().numpy()
        self._constants[name] = array.T if transposed else array
        return name

    def _quantise(self, name: str, limit: int, axis: int) -> str:
        """Turns a constant into int8, with a scale for each row or column, whose name it gives."""
        weights = self._constants[name]
        scale = np.maximum(np.abs(weights).max(axis, keepdims=True), 1e-8) / limit
        self._constants[name] = np.round(weights / scale).astype(np.int8)
        self._constants[f"{name}.scale"] = (scale if axis else scale[0]).astype(np.float32)
        return f"{name}.scale"

    def split(self, value: str, parts: int, axis: int) -> list[str]:
        return self.several(parts, "Split", value, axis=axis, num_outputs=parts)

    def embedded(self, pieces: nn.Embedding) -> str:
        table = self.parameter(pieces.weight)
        scale = self._quantise(table, EMBEDDING_RANGE, axis=1)
        rows = self.add("Cast", self.add("Gather", table, "pieces"), to=TensorProto.FLOAT)
        return self.add("Mul", rows, self.add("Gather", scale, "pieces"))

    def linear(self, layer: nn.Module, states: str) -> str:
        weight, bias = layer.get_parameter("weight"), layer.get_parameter("bias")
        matrix = self.parameter(weight, transposed=True)
        if weight.numel() < SMALLEST_QUANTISED:
            product = self.add("MatMul", states, matrix)
        elif self.for_cpu:
            scale = self._quantise(matrix, MATRIX_RANGE, axis=0)
            values, step, zero = self.several(3, "DynamicQuantizeLinear", states)
            # rten fuses the product with its scaling only where both zero points are given.
            sums = self.add("MatMulInteger", values, matrix, zero, self.constant(0, "int8"))
            product = self.add("Mul", self.add("Cast", sums, to=TensorProto.FLOAT), self.add("Mul", step, scale))
        else:
            scale = self._quantise(matrix, MATRIX_RANGE, axis=0)
            floats = self.add("Mul", self.add("Cast", matrix, to=TensorProto.FLOAT), scale)
            product = self.add("MatMul", states, floats)
        return self.add("Add", product, self.parameter(bias))

    def sentence_linear(self, layer: nn.Module, features: str) -> str:
        matrix = self.parameter(layer.get_parameter("weight"), transposed=True)
        return self.add("Gemm", features, matrix, self.parameter(layer.get_parameter("bias")))

    def normalised_sum(self, norm: nn.LayerNorm, first: str, second: str) -> str:
        # Not SkipLayerNormalization, which ONNX Runtime takes six times as long over.
        parameters = map(self.parameter, (norm.weight, norm.bias))
        return self.add("LayerNormalization", self.add("Add", first, second), *parameters, epsilon=norm.eps)

    def model(self, outputs: dict[str, str]) -> onnx.ModelProto:
        names = {value: name for name, value in outputs.items()}
        for node in self._nodes:
            node.output[0] = names.get(node.output[0], node.output[0])
        used = {name for node in self._nodes for name in node.input}
        graph = helper.make_graph(
            self._nodes,
            "equa",
            [helper.make_tensor_value_info(name, *kind) for name, kind in INPUTS.items() if name in used],
            [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in outputs],
            [numpy_helper.from_array(array, name) for name, array in self._constants.items()],
        )
        opsets = [helper.make_opsetid(*opset) for opset in OPSETS.items()]
        return helper.make_model(graph, opset_imports=opsets, ir_version=9)


def _attention(graph: Graph, layer: Layer, states: str) -> str:
    parts = graph.split(graph.linear(layer.query_key_value, states), 3, axis=2)
    if graph.for_cpu:
        return graph.add("MultiHeadAttention", *parts, domain="com.microsoft", num_heads=ATTENTION_HEADS)
    by_head = [graph.add("Reshape", part, graph.constant([0, 0, ATTENTION_HEADS, -1])) for part in parts]
    orders = [[0, 2, 1, 3], [0, 2, 3, 1], [0, 2, 1, 3]]
    query, key, value = (graph.add("Transpose", part, perm=order) for part, order in zip(by_head, orders, strict=True))
    scores = graph.add("Mul", graph.add("MatMul", query, key), graph.constant(layer.scale, "float32"))
    mixed = graph.add("MatMul", graph.add("Softmax", scores, axis=-1), value)
    return graph.add("Reshape", graph.add("Transpose", mixed, perm=[0, 2, 1, 3]), graph.constant([0, 0, -1]))


def _layer(graph: Graph, layer: Layer, states: str) -> str:
    attended = graph.linear(layer.attended, _attention(graph, layer, states))
    states = graph.normalised_sum(layer.attended_norm, attended, states)
    widened = graph.add("Gelu", graph.linear(layer.up, states))
    return graph.normalised_sum(layer.down_norm, graph.linear(layer.down, widened), states)


def _distances(graph: Graph) -> str:
    """For each pair of words, the index of the distance between them."""
    count = graph.add("Gather", graph.add("Shape", "pooling"), graph.constant(1))
    at = graph.add("Range", graph.constant(0), count, graph.constant(1))
    apart = graph.add("Sub", at, graph.add("Unsqueeze", at, graph.constant([1])))
    clipped = graph.add("Clip", apart, graph.constant(-POINTER_REACH), graph.constant(POINTER_REACH))
    batch = graph.add("Concat", graph.add("Shape", "pooling", end=1), graph.constant([1, 1]), axis=0)
    return graph.add("Expand", graph.add("Add", clipped, graph.constant(POINTER_REACH)), batch)


def _pointer(graph: Graph, pointer: Pointer, words: str, distances: str) -> str:
    source, target = graph.split(graph.add("Gelu", graph.linear(pointer.sides, words)), 2, axis=2)
    scores = graph.add("MatMul", graph.linear(pointer.bilinear, source), graph.add("Transpose", target, perm=[0, 2, 1]))
    liking = graph.add("GatherElements", graph.linear(pointer.distance, source), distances, axis=2)
    return graph.add("Add", scores, liking)


def of_encoder(encoder: Encoder, *, for_cpu: bool) -> onnx.ModelProto:
    """For CPUs it computes in integers. Otherwise it computes in floats, with operators that all run on CUDA."""
    graph = Graph(encoder, for_cpu=for_cpu)
    length, zero = graph.add("Shape", "pieces", start=1), graph.constant([0])
    positions = graph.add("Slice", graph.parameter(encoder.positions.weight), zero, length, zero)
    states = graph.normalised_sum(encoder.norm, graph.embedded(encoder.pieces), positions)
    for layer in encoder.layers:
        assert isinstance(layer, Layer)
        states = _layer(graph, layer, states)
    start = graph.add("Gather", states, graph.constant(0), axis=1)
    mean = graph.add("ReduceMean", states, graph.constant([1]), keepdims=0)
    words = graph.add("MatMul", "pooling", states)
    hidden, _, classes = encoder.word_heads
    outputs = {
        "words": graph.linear(classes, graph.add("Gelu", graph.linear(hidden, words))),
        "sentence": graph.sentence_linear(encoder.sentence_heads, graph.add("Concat", start, mean, axis=1)),
    }
    distances = _distances(graph)
    for head, pointer in zip(PAIR_HEADS, encoder.pointers, strict=True):
        assert isinstance(pointer, Pointer)
        outputs[head] = _pointer(graph, pointer, words, distances)
    return graph.model(outputs)


def of_filter(network: Filter) -> onnx.ModelProto:
    graph = Graph(network, for_cpu=True)
    states = graph.embedded(network.pieces)
    # Each piece's place, and its neighbours', among the pieces with a blank at each end.
    length = graph.add("Gather", graph.add("Shape", "pieces"), graph.constant(1))
    at = graph.add("Range", graph.constant(0), length, graph.constant(1))
    around = graph.add("Add", graph.add("Unsqueeze", at, graph.constant([1])), graph.constant([0, 1, 2]))
    for depth, window in enumerate(network.windows):
        padded = graph.add("Pad", states, graph.constant([0, 1, 0, 0, 1, 0]))
        seen = graph.add("Reshape", graph.add("Gather", padded, around, axis=1), graph.constant([0, 0, -1]))
        found = graph.add("Relu", graph.linear(window, seen))
        states = graph.add("Add", states, found) if depth else found
    strongest = graph.add("ReduceMax", states, graph.constant([1]), keepdims=0)
    total = graph.add("ReduceSum", states, graph.constant([1]), keepdims=0)
    features = graph.add("Concat", strongest, graph.add("Mul", total, graph.constant(1 / 16, "float32")), axis=1)
    _, hidden, _, verdicts = network.verdict
    verdict = graph.sentence_linear(verdicts, graph.add("Relu", graph.sentence_linear(hidden, features)))
    return graph.model({"verdict": verdict})
