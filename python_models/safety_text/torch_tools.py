"""What every torch model here shares."""

import os
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import cache

import safetensors.torch
import torch
from torch import nn

# torch keeps a kernel and its buffers for each of 1,024 shapes, which doubles training's memory.
for cache_size in ("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "LRU_CACHE_CAPACITY"):
    os.environ.setdefault(cache_size, "16")

# dbt's threads share torch's one random state.
_lock = threading.RLock()


@contextmanager
def seeded(seed: int) -> Iterator[None]:
    with _lock, torch.random.fork_rng():
        torch.manual_seed(seed)
        yield


@contextmanager
def one_thread() -> Iterator[None]:
    """Sums then come out the same on any number of cores."""
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        yield
    finally:
        torch.set_num_threads(threads)


def device() -> torch.device:
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


def autocast() -> AbstractContextManager[object]:
    """bf16 where the processor has it. For training: its rounding depends on the batch."""
    return torch.autocast(device().type, torch.bfloat16, enabled=_has_bf16())


@cache
def _has_bf16() -> bool:
    if torch.cuda.is_available():
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return bool(torch.cpu._is_avx512_bf16_supported())


def to_bytes(module: nn.Module) -> bytes:
    weights = {
        name: value.cpu().contiguous().clone() for name, value in module.state_dict().items()
    }
    return safetensors.torch.save(weights)


def from_bytes(module: nn.Module, content: bytes) -> None:
    module.load_state_dict(safetensors.torch.load(content))
