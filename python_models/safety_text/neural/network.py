"""A character CNN joined to word embeddings, a bidirectional LSTM, attention, a classifier."""

import torch
from torch import Tensor, nn

from ..methods import Settings
from .batches import CHARACTER_BUCKETS, Batch


class Network(nn.Module):
    """Each label has its own attention and classifier over the shared layers."""

    def __init__(self, n_words: int, n_labels: int, settings: Settings) -> None:
        super().__init__()
        size, hidden = settings["word_size"] + settings["filters"], settings["hidden_size"]
        self.dropout = settings["dropout"]
        self.words = nn.Embedding(n_words + 1, settings["word_size"])
        self.characters = nn.Embedding(CHARACTER_BUCKETS, settings["character_size"])
        self.convolution = nn.Linear(3 * settings["character_size"], settings["filters"])
        # Two plain LSTMs run several times as fast as one packed, bidirectional one.
        self.rightwards = nn.LSTM(size, hidden)
        self.leftwards = nn.LSTM(size, hidden)
        self.attention = nn.Linear(2 * hidden, n_labels)
        self.classifier = nn.Linear(2 * hidden, n_labels, bias=False)
        self.bias = nn.Parameter(torch.zeros(n_labels))

    def embed(self, word_ids: Tensor, spellings: Tensor) -> Tensor:
        """A vector for each distinct word."""
        windows = self.characters(spellings.unfold(1, 3, 1)).flatten(2)
        shapes = self.convolution(windows).max(dim=1).values
        return torch.cat([self.words(word_ids), shapes.float()], dim=1)

    def read(
        self, vectors: Tensor, batch: Batch, noise: torch.Generator | None = None
    ) -> tuple[Tensor, Tensor]:
        """Each token's attention, and its attention times its log-odds: (token, text, label)."""
        look_up = nn.functional.embedding
        mask = self._mask(batch.width, vectors.shape[1], noise)
        right = self.rightwards(look_up(batch.tokens, vectors) * mask)[0]
        left = self.leftwards(look_up(batch.tokens.gather(0, batch.mirror), vectors) * mask)[0]

        # Both heads are linear, so they go first, and only their few numbers are turned round.
        heads = torch.cat([self.attention.weight, self.classifier.weight]).chunk(2, dim=1)
        from_right, from_left = (
            nn.functional.linear(
                states * self._mask(batch.width, head.shape[1], noise), head
            ).float()
            for states, head in zip((right, left), heads, strict=True)
        )
        mirror = batch.mirror.unsqueeze(2).expand_as(from_left)
        relevance, log_odds = (from_right + from_left.gather(0, mirror)).chunk(2, dim=2)
        is_word = batch.is_word.unsqueeze(2)
        attention = relevance.masked_fill(~is_word, -1e9).softmax(dim=0) * is_word
        return attention, attention * log_odds

    def _mask(self, n_texts: int, size: int, noise: torch.Generator | None) -> Tensor | float:
        """One dropout mask for a whole text, which costs next to nothing to draw."""
        if noise is None:
            return 1.0
        kept = torch.rand(n_texts, size, generator=noise) >= self.dropout
        mask: Tensor = kept.to(self.bias.device) / (1 - self.dropout)
        return mask
