"""Holds the exported graphs to the modules that they are written from."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import onnxruntime
import pytest
import torch

from equa_training import export
from equa_training.encoder import Encoder
from equa_training.filter import WIDTH, Filter
from equa_training.recipe import FULL

MODELS = Path(__file__).parents[2]
VOCABULARY = 50


def run(path, **inputs):
    return onnxruntime.InferenceSession(path).run(None, {name: tensor.numpy() for name, tensor in inputs.items()})


def assert_close(ours, theirs):
    assert ours.shape == theirs.shape
    assert np.linalg.norm(ours - theirs.numpy()) < 0.05 * np.linalg.norm(theirs)


@pytest.mark.parametrize("graph", ["encoder.onnx", "encoder-float.onnx"])
@pytest.mark.parametrize(("sentences", "words"), [(1, 1), (2, 30)])
@torch.no_grad()
def test_each_graph_computes_what_the_encoder_does(tmp_path, graph, sentences, words):
    torch.manual_seed(0)
    encoder = Encoder(replace(FULL.student, layers=2), VOCABULARY).eval()
    export.write_encoder(encoder, tmp_path)
    pieces = torch.randint(VOCABULARY, (sentences, words + 2), dtype=torch.int32)
    pooling = torch.eye(words + 2)[1:-1].repeat(sentences, 1, 1)
    for ours, theirs in zip(
        run(tmp_path / graph, pieces=pieces, pooling=pooling), encoder(pieces, pooling), strict=True
    ):
        assert_close(ours, theirs)


@pytest.mark.parametrize("length", [2, 30])
@torch.no_grad()
def test_the_filters_graph_computes_what_the_filter_does(tmp_path, length):
    torch.manual_seed(0)
    network = Filter(torch.randn(VOCABULARY, WIDTH)).eval()
    export.write_filter(network, tmp_path)
    pieces = torch.randint(VOCABULARY, (2, length), dtype=torch.int32)
    assert_close(run(tmp_path / "filter.onnx", pieces=pieces)[0], network(pieces))


def test_the_shipped_encoder_is_read_back_and_written_again_unchanged(tmp_path):
    export.write_encoder(export.read_encoder(MODELS)[0], tmp_path)
    assert (tmp_path / export.WEIGHTS).read_bytes() == (MODELS / export.WEIGHTS).read_bytes()
