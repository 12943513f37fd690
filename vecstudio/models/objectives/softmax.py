"""Full softmax: score every word in the vocabulary, at a cost that grows with it."""

import torch
from torch import Tensor

from vecstudio.models.vocabulary import Vocabulary


def log_probabilities(scores: Tensor, vocabulary: Vocabulary) -> Tensor:
    return scores.log_softmax(dim=1)  # (batch, words)


def loss(scores: Tensor, targets: Tensor, noise: Tensor, vocabulary: Vocabulary) -> Tensor:
    """Return -log softmax(s)[target]. The targets of one hidden vector share one softmax."""
    batch, words = scores.shape
    places = targets + words * torch.arange(batch, device=scores.device)[:, None]
    # This is gather(1, targets), whose gradient in bfloat16 would copy all the scores twice.
    chosen = log_probabilities(scores, vocabulary).flatten().index_select(0, places.flatten())
    return -chosen.view_as(targets)  # (batch, targets)
