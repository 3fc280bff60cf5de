"""Networks that read the same texts and are averaged. Each keeps to one thread of its own."""

import json
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from typing import TypeVar
from weakref import WeakValueDictionary

import numpy as np
import pyarrow as pa
import torch
from numpy.typing import NDArray

from ..arrays import Floats, Integers
from ..interrupts import stop_if_interrupted
from ..methods import Files, Settings
from ..texts import Texts
from ..torch_tools import device, from_bytes, one_thread, seeded, to_bytes
from .batches import Corpus, as_tensor
from .network import Network

Item = TypeVar("Item")
Result = TypeVar("Result")

# Every label stores its own copy, and the copies are opened once.
_opened: "WeakValueDictionary[bytes, Committee]" = WeakValueDictionary()


@dataclass(frozen=True)
class Reading:
    """`by_token` holds attention and effects for each token and label, when they are asked for."""

    log_odds: Floats
    by_token: NDArray[np.float32]


@dataclass(frozen=True, eq=False)
class Committee:
    vocabulary: pa.Array
    stemming: bool
    networks: list[Network]

    def log_odds(self, texts: Texts, output: int) -> Floats:
        return texts.remember(self, lambda: self._read(texts).log_odds)[:, output]

    def attention(self, texts: Texts, output: int) -> Floats:
        return self._by_token(texts, 0, output)

    def effects(self, texts: Texts, output: int) -> Floats:
        return self._by_token(texts, 1, output)

    def _by_token(self, texts: Texts, *part: int) -> Floats:
        return texts.by_token(self, lambda new: self._read(new, True).by_token, *part).astype(float)

    def _read(self, texts: Texts, by_token: bool = False) -> Reading:
        corpus = Corpus(texts, self.vocabulary, self.stemming)
        readings = [read_corpus(network, corpus, by_token) for network in self.networks]
        parts = ("log_odds", "by_token")
        return Reading(*(np.mean([getattr(r, part) for r in readings], axis=0) for part in parts))

    @cached_property
    def files(self) -> Files:
        layout = {"words": self.vocabulary.to_pylist(), "n_labels": len(self.networks[0].bias)}
        return {"network.json": json.dumps(layout).encode()} | {
            f"network_{place}.safetensors": to_bytes(network)
            for place, network in enumerate(self.networks)
        }

    @classmethod
    def load(cls, files: Files, settings: Settings) -> "Committee":
        weights = [files[f"network_{place}.safetensors"] for place in range(settings["networks"])]
        identity = sha256(b"".join([files["network.json"], *weights])).digest()
        if known := _opened.get(identity):
            return known
        layout = json.loads(files["network.json"])
        with seeded(0):
            networks = [
                Network(len(layout["words"]), layout["n_labels"], settings) for _ in weights
            ]
        for network, content in zip(networks, weights, strict=True):
            from_bytes(network, content)
            network.to(device())
        committee = cls(
            pa.array(layout["words"], pa.large_string()), settings["stemming"], networks
        )
        _opened[identity] = committee
        return committee


def read_corpus(network: Network, corpus: Corpus, by_token: bool = False) -> Reading:
    n_labels, n_tokens = len(network.bias), len(corpus.texts.word_ids) if by_token else 0
    log_odds = np.zeros((len(corpus.texts), n_labels))
    # Padding is written to a last row, which is dropped.
    values = np.zeros((n_tokens + 1, 2, n_labels), np.float32)

    @torch.no_grad()
    def embed(start: int) -> torch.Tensor:
        some = slice(start, start + 2000)
        return network.embed(as_tensor(corpus.word_ids[some]), as_tensor(corpus.spellings[some]))

    vectors = torch.cat(side_by_side(embed, range(0, len(corpus.word_ids), 2000)))

    @torch.no_grad()
    def read(rows: Integers) -> None:
        stop_if_interrupted()
        batch = corpus.batch(rows)
        weights, shares = network.read(vectors[as_tensor(batch.words)], batch)
        log_odds[rows] = (shares.sum(dim=0) + network.bias).cpu().numpy()
        if by_token:
            values[batch.places] = torch.stack([weights, shares], dim=2).cpu().numpy()

    side_by_side(read, corpus.in_order_of_length())
    return Reading(log_odds, values[:-1])


def side_by_side(work: Callable[[Item], Result], items: Iterable[Item]) -> list[Result]:
    """Whole jobs in threads beat threads within an LSTM step, and give the same sums anywhere."""
    cores = torch.get_num_threads()
    with one_thread(), ThreadPoolExecutor(cores) as pool:
        return list(pool.map(work, items))
