"""A token classifier over overlapping windows, which reads a note of any length."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, ClassVar, Self, TypeAlias

import numpy as np
import torch

from ..arrays import Integers
from ..encoders.fine_tuning import SEED, TOKENS_AT_ONCE, Network, fine_tune
from ..encoders.pretrained import LIBRARY_VERSIONS, Encoder
from ..methods import Files, Settings
from ..torch_tools import seeded
from . import AnnotatedNote, Span
from .tags import N_TAGS, Words

# A window's token ids, and a tag for each token and category.
Window: TypeAlias = tuple[list[int], Integers]


@dataclass(frozen=True)
class Tagger:
    network: Network
    categories: list[str]

    # The registry asks every model for these.
    library_versions: ClassVar = LIBRARY_VERSIONS
    word_scores = sweep = fair_quality = None

    @classmethod
    def fit(
        cls,
        train: Sequence[AnnotatedNote],
        validation: Sequence[AnnotatedNote],
        settings: Settings,
        advance: Callable[[float], None] = lambda share: None,
    ) -> Self:
        categories = sorted({span.category for note in train for span in note.spans})
        with seeded(SEED):
            encoder = Encoder.pretrained(settings["encoder"], settings["window_tokens"])
            tagger = cls(Network(encoder, encoder.width, len(categories) * N_TAGS), categories)
            notes = [tagger._with_tags(note) for note in train]
            tagger._start_at_base_rates(np.concatenate([tags for _, tags in notes]))
            fine_tune(
                tagger.network,
                settings,
                examples=lambda random: _training_windows(notes, encoder.room, random),
                length=lambda window: len(window[0]),
                loss=tagger._loss,
                quality=lambda: tagger._strict_f1(validation),
                advance=advance,
            )
        return tagger

    @torch.no_grad()
    def tag(self, text: str) -> list[Span]:
        """Windows vote on each word, and spans are read off the whole note, so no edge cuts one."""
        ids, words = self._cut(text)
        if not ids:
            return []
        size = min(self.network.encoder.room, len(ids))
        n_windows = 1 + int(np.ceil((len(ids) - size) / (size * 2 / 3)))
        starts = np.linspace(0, len(ids) - size, n_windows).round().astype(int)
        # A token near a window's edge lacks context there, and has more in the next window.
        say = np.minimum(np.arange(1, size + 1), np.arange(size, 0, -1))[:, None, None] ** 2

        votes = np.zeros((len(words.starts), len(self.categories), N_TAGS))
        voters = np.zeros((len(words.starts), 1, 1))
        for group in np.array_split(starts, min(n_windows, -(-n_windows * size // TOKENS_AT_ONCE))):
            scores, _ = self._log_probabilities([ids[start : start + size] for start in group])
            for start, window in zip(group, scores.cpu().numpy(), strict=True):
                np.add.at(votes, words.of_token[start : start + size], window[:size] * say)
                np.add.at(voters, words.of_token[start : start + size], say)
        return words.spans(votes / voters, self.categories)

    def save(self) -> Files:
        return self.network.save() | {"categories.json": json.dumps(self.categories).encode()}

    @classmethod
    def load(cls, files: Files) -> Self:
        return cls(Network.load(files), json.loads(files["categories.json"]))

    @property
    def details(self) -> dict[str, Any]:
        return self.network.details | {"categories": self.categories}

    def _cut(self, text: str) -> tuple[list[int], Words]:
        encoding = self.network.encoder.cut(text)
        words = Words.join(text, encoding.offsets)
        return encoding.ids if len(words.starts) else [], words

    def _with_tags(self, note: AnnotatedNote) -> Window:
        ids, words = self._cut(note.text)
        return ids, words.tags(note.spans, self.categories)[words.of_token]

    def _start_at_base_rates(self, tags: Integers) -> None:
        """Spares the first steps from learning only that most words are outside every span."""
        counts = (tags[:, :, None] == np.arange(N_TAGS)).sum(axis=0) + 1
        self.network.head.bias.data.copy_(torch.tensor(np.log(counts / counts.max()).ravel()))

    def _log_probabilities(self, windows: list[list[int]]) -> tuple[torch.Tensor, torch.Tensor]:
        encoded = self.network.encoder.encode(windows)
        logits = self.network.head(encoded.vectors).unflatten(-1, (-1, N_TAGS))
        return logits.log_softmax(-1), encoded.is_text

    def _loss(self, windows: Sequence[Window]) -> torch.Tensor:
        scores, is_text = self._log_probabilities([ids for ids, _ in windows])
        tags = torch.tensor(np.concatenate([tags for _, tags in windows]), device=scores.device)
        return -scores[is_text].gather(-1, tags[..., None]).sum() / self.network.encoder.room

    def _strict_f1(self, notes: Sequence[AnnotatedNote]) -> float:
        pairs = [(set(self.tag(note.text)), set(note.spans)) for note in notes]
        n_spans = sum(len(found) + len(marked) for found, marked in pairs)
        return 2 * sum(len(found & marked) for found, marked in pairs) / max(n_spans, 1)


def _training_windows(notes: list[Window], size: int, random: np.random.Generator) -> list[Window]:
    """Each token once an epoch. The cuts move, so a span that one splits is whole in the next."""
    windows = []
    for ids, tags in notes:
        cuts = range(random.integers(size // 4, size), len(ids), size)
        edges = [0, *(cuts if len(ids) > size else []), len(ids)]
        windows += [
            (ids[start:end], tags[start:end]) for start, end in pairwise(edges) if end > start
        ]
    return windows
