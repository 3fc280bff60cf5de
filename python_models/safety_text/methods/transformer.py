"""A fine-tuned Hugging Face encoder, which reads the head and the tail of a long document."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Self

import numpy as np
import torch
from scipy.special import expit

from ..arrays import Floats
from ..encoders.fine_tuning import SEED, Network, fine_tune
from ..encoders.pretrained import LIBRARY_VERSIONS, Encoder
from ..interrupts import stop_if_interrupted
from ..texts import Texts
from ..torch_tools import seeded
from . import Files, Model, Settings, Task


@dataclass(frozen=True)
class Transformer(Model):
    network: Network

    reads: ClassVar = ("text",)
    library_versions: ClassVar = LIBRARY_VERSIONS

    @classmethod
    def fit(cls, task: Task) -> Self:
        with seeded(SEED):
            encoder = Encoder.pretrained(task.settings["encoder"], task.settings["max_tokens"])
            model = cls(Network(encoder, n_inputs=2 * encoder.width, n_outputs=1))
            examples = list(
                zip(model._token_ids(task.train.texts), task.train.answers, strict=True)
            )
            weight = torch.tensor(task.positive_weight)
            base_rate = task.train.answers.mean()
            model.network.head.bias.data.fill_(np.log(base_rate / (1 - base_rate)))

            def loss(batch: Sequence[tuple[list[int], bool]]) -> torch.Tensor:
                logits = model._logits([ids for ids, _ in batch])
                answers = torch.tensor([float(answer) for _, answer in batch]).to(logits)
                return torch.nn.functional.binary_cross_entropy_with_logits(
                    logits, answers, pos_weight=weight.to(logits), reduction="sum"
                )

            fine_tune(
                model.network,
                task.settings,
                examples=lambda random: examples,
                length=lambda example: len(example[0]),
                loss=loss,
                quality=lambda: task.validation.average_precision(
                    model.score(task.validation.texts)
                ),
                advance=task.advance,
            )
        return model

    @torch.no_grad()
    def score(self, texts: Texts) -> Floats:
        # One at a time, since in bf16 padding and neighbours would move a score.
        logits = []
        for ids in self._token_ids(texts):
            stop_if_interrupted()
            logits.append(self._logits([ids]).item())
        scores: Floats = expit(np.array(logits, float))
        return scores

    def save(self) -> Files:
        return self.network.save()

    @classmethod
    def load(cls, files: Files, settings: Settings) -> Self:
        return cls(Network.load(files))

    @property
    def details(self) -> dict[str, Any]:
        return self.network.details

    def _token_ids(self, texts: Texts) -> list[list[int]]:
        encoder = self.network.encoder
        return [
            head_and_tail(encoder.cut(text or "").ids, encoder.room)
            for text in texts.column("text").to_pylist()
        ]

    def _logits(self, texts: list[list[int]]) -> torch.Tensor:
        """The mean over tokens gives the topic, and the maximum a sentence that a mean dilutes."""
        encoded = self.network.encoder.encode(texts)
        is_text = encoded.is_text[..., None]
        mean = (encoded.vectors * is_text).sum(1) / is_text.sum(1).clamp(min=1)
        peak = (encoded.vectors.relu() * is_text).amax(1)
        # Peaks grow with a text's length, which should not be what the head learns.
        peak = torch.nn.functional.layer_norm(peak, peak.shape[1:])
        logits: torch.Tensor = self.network.head(torch.cat([mean, peak], 1))
        return logits[:, 0]


def head_and_tail(ids: list[int], room: int) -> list[int]:
    return ids if len(ids) <= room else ids[: room // 2] + ids[room // 2 - room :]


METHOD = Transformer
