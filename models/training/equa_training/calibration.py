"""Refits the responsibility head, so that it answers as readers do and not as the labelling model does."""

import random

import numpy as np
import torch
from sklearn.linear_model import Ridge

from .batching import DEVICE, by_length, pack
from .encoder import Encoder
from .example import Example
from .pieces import Cutter
from .schema import SCORES

# The readers' ratings are few and noisy, so they may only bend the predictions a little.
PENALTY_ON_FEATURES, PENALTY_ON_READERS = 1000, 100


@torch.inference_mode()
def _features_and_scores(encoder: Encoder, examples: list[Example], cutter: Cutter) -> tuple[np.ndarray, np.ndarray]:
    groups = by_length(examples, cutter, 2000, random.Random(0))
    batches = (pack(group, cutter).to(DEVICE) for group in groups)
    features = torch.cat([encoder.encode(batch.pieces, batch.visible)[1] for batch in batches])
    return features.cpu().numpy(), np.array([example.scores for group in groups for example in group])


def calibrate_scores(encoder: Encoder, examples: list[Example], cutter: Cutter) -> None:
    encoder.eval()
    by_readers = [example for example in examples if example.source == "reader-rated"]
    by_models = [example for example in examples if example.scores and example.source != "reader-rated"]
    features, scores = _features_and_scores(encoder, by_models, cutter)
    spread = features.std(0)
    head = Ridge(PENALTY_ON_FEATURES).fit(features / spread, scores)
    features, scores = _features_and_scores(encoder, by_readers, cutter)
    predicted = head.predict(features / spread)
    correction = Ridge(PENALTY_ON_READERS).fit(predicted, scores - predicted)
    mix = np.eye(len(SCORES)) + correction.coef_
    encoder.sentence_heads.weight.data[-len(SCORES) :] = torch.tensor(mix @ head.coef_ / spread)
    encoder.sentence_heads.bias.data[-len(SCORES) :] = torch.tensor(mix @ head.intercept_ + correction.intercept_)
