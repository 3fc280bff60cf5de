"""An encoder under a linear layer, and the one loop that trains it for documents and for spans."""

import json
from collections.abc import Callable, Sequence
from typing import Any, Self, TypeVar

import numpy as np
import torch

from .. import SafetyTextError
from ..methods import Files, Settings
from ..torch_tools import device, from_bytes, seeded, to_bytes
from .pretrained import Encoder

SEED = 0
WARM_UP_SHARE = 0.1
# The head starts from nothing, and the encoder from pretraining.
HEAD_RATE_FACTOR = 10
# A batch goes through in pieces of this many tokens, so long texts need no more memory.
TOKENS_AT_ONCE = 4096

Example = TypeVar("Example")


class Network(torch.nn.Module):
    def __init__(self, encoder: Encoder, n_inputs: int, n_outputs: int) -> None:
        super().__init__()
        self.encoder = encoder
        self.head = torch.nn.Linear(n_inputs, n_outputs)
        torch.nn.init.zeros_(self.head.weight)
        self.details: dict[str, Any] = {"max_tokens": encoder.max_tokens}
        self.to(device())

    def save(self) -> Files:
        shape = {"head": [self.head.in_features, self.head.out_features], "details": self.details}
        return self.encoder.to_files() | {
            "network.json": json.dumps(shape).encode(),
            "weights.safetensors": to_bytes(self),
        }

    @classmethod
    def load(cls, files: Files) -> Self:
        shape = json.loads(files["network.json"])
        # Making layers draws random numbers, which a model training in another thread would miss.
        with seeded(SEED):
            encoder = Encoder.from_files(files, shape["details"]["max_tokens"])
            network = cls(encoder, *shape["head"])
        from_bytes(network, files["weights.safetensors"])
        network.details = shape["details"]
        return network.eval()


def fine_tune(
    network: Network,
    settings: Settings,
    examples: Callable[[np.random.Generator], Sequence[Example]],
    length: Callable[[Example], int],
    loss: Callable[[Sequence[Example]], torch.Tensor],
    quality: Callable[[], float],
    advance: Callable[[float], None],
) -> None:
    """Train, and leave the network as it was after its best epoch, the later one in a tie.

    `examples` gives one epoch's examples, `loss` their summed loss, and `quality` the measure on
    validation. Call this inside `seeded`.
    """
    random = np.random.default_rng(SEED)
    weights = [weight for weight in network.parameters() if weight.requires_grad]
    body = [weight for weight in network.encoder.parameters() if weight.requires_grad]
    optimiser = torch.optim.AdamW(
        [{"params": body}, {"params": list(network.head.parameters())}], fused=True
    )
    rates = [settings["learning_rate"] * factor for factor in (1, HEAD_RATE_FACTOR)]
    qualities: list[float] = []

    for epoch in range(settings["epochs"]):
        network.train()
        batches = _batches(examples(random), length, settings["batch_size"], random)
        for step, batch in enumerate(batches):
            done = (epoch + (step + 0.5) / len(batches)) / settings["epochs"]
            for group, rate in zip(optimiser.param_groups, rates, strict=True):
                group["lr"] = rate * min(done / WARM_UP_SHARE, (1 - done) / (1 - WARM_UP_SHARE))
            at_once = max(TOKENS_AT_ONCE // max(1, *map(length, batch)), 1)
            for start in range(0, len(batch), at_once):
                (loss(batch[start : start + at_once]) / settings["batch_size"]).backward()
            if not torch.nn.utils.clip_grad_norm_(weights, 1.0).isfinite():
                raise SafetyTextError(
                    f"Fine-tuning {settings['encoder']} diverged; lower its learning_rate."
                )
            optimiser.step()
            optimiser.zero_grad()
            advance(done)

        network.eval()
        qualities.append(quality())
        if qualities[-1] == max(qualities):
            best = [weight.detach().to("cpu", copy=True) for weight in weights]
            network.details["epoch"] = epoch + 1

    with torch.no_grad():
        for weight, kept in zip(weights, best, strict=True):
            weight.copy_(kept)
    network.details["validation_by_epoch"] = [round(value, 4) for value in qualities]


def _batches(
    examples: Sequence[Example],
    length: Callable[[Example], int],
    size: int,
    random: np.random.Generator,
) -> list[list[Example]]:
    """Random batches of like lengths, which need little padding."""
    lengths = np.array([length(example) for example in examples])
    order = np.argsort(lengths * random.uniform(0.9, 1.1, len(lengths)))
    batches = [
        [examples[i] for i in order[start : start + size]] for start in range(0, len(order), size)
    ]
    return [batches[i] for i in random.permutation(len(batches))]
