"""A Hugging Face encoder with its tokenizer, which can be stored without the hub."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from inspect import signature
from pathlib import Path
from typing import Any, Self

import torch
import transformers
from tokenizers import Encoding, Tokenizer

from .. import SafetyTextError
from ..methods import Files
from ..torch_tools import autocast, device

MIN_ROOM = 8
LIBRARY_VERSIONS = {"torch": str(torch.__version__), "transformers": transformers.__version__}
LOADING: dict[str, Any] = {"trust_remote_code": False, "dtype": torch.float32}

# Progress bars and notes on unused pretraining heads would break up dbt's log.
transformers.logging.set_verbosity_error()
transformers.logging.disable_progress_bar()


@dataclass(frozen=True)
class Encoded:
    """A vector for each token of each text, and which tokens are the text's own."""

    vectors: torch.Tensor
    is_text: torch.Tensor


class Encoder(torch.nn.Module):
    def __init__(self, body: Any, tokenizer: Tokenizer, max_tokens: int) -> None:
        super().__init__()
        self.body = body
        self.width: int = body.config.hidden_size
        # With these fixed, a stored model does not show which rare words, such as names, it read.
        body.get_input_embeddings().requires_grad_(False)

        self._tokenizer = tokenizer
        tokenizer.no_truncation()
        tokenizer.no_padding()
        # "[SEP]" in a note is text like any other.
        tokenizer.encode_special_tokens = True
        probe = tokenizer.encode("a")
        own = [place for place, text in enumerate(probe.sequence_ids) if text is not None]
        self._opening, self._closing = probe.ids[: own[0]], probe.ids[own[-1] + 1 :]
        self._has_global_attention = "global_attention_mask" in signature(body.forward).parameters

        self.max_tokens = min(max_tokens, _positions(body) or max_tokens)
        # How many of a text's tokens fit beside the special ones.
        self.room = self.max_tokens - len(self._opening) - len(self._closing)
        if self.room < MIN_ROOM:
            raise SafetyTextError(
                f"An encoder's window of {self.max_tokens} tokens is too small; "
                f"set it to {self.max_tokens - self.room + MIN_ROOM} or more."
            )
        # A processor's fused attention drops to fp32 under dropout, and pays only on long texts.
        if device().type == "cpu" and self.max_tokens <= 512:
            body.set_attn_implementation("eager")

    @classmethod
    def pretrained(cls, name: str, max_tokens: int) -> Self:
        """Open a model of the hub or a local folder. No code that comes with it is run."""
        source = str(Path(name).expanduser()) if name.startswith("~") else name
        try:
            tokenizer = transformers.AutoTokenizer.from_pretrained(source, trust_remote_code=False)
            body = transformers.AutoModel.from_pretrained(source, **LOADING)
        except (OSError, ValueError) as error:
            raise SafetyTextError(
                f"safety_text__encoder is {name}, which cannot be opened; give a model on the "
                "Hugging Face hub, or a folder with its config, tokenizer and weights, that needs "
                f"no code of its own. The cause: {str(error).partition(chr(10))[0]}"
            ) from None
        # Without a tokenizer's files, transformers makes one that knows only the special tokens.
        has_words = len(tokenizer) > len(tokenizer.all_special_ids)
        if body.config.is_encoder_decoder or not (tokenizer.is_fast and has_words):
            raise SafetyTextError(
                f"safety_text__encoder is {name}, which is not an encoder with a fast tokenizer; "
                "use one such as answerdotai/ModernBERT-base."
            )
        return cls(body, tokenizer.backend_tokenizer, max_tokens)

    def to_files(self) -> Files:
        """All but the weights, which the network that holds this encoder saves with its own."""
        return {
            "config.json": self.body.config.to_json_string(use_diff=False).encode(),
            "tokenizer.json": self._tokenizer.to_str().encode(),
        }

    @classmethod
    def from_files(cls, files: Files, max_tokens: int) -> Self:
        config = transformers.AutoConfig.for_model(**json.loads(files["config.json"]))
        body = transformers.AutoModel.from_config(config, **LOADING)
        return cls(body, Tokenizer.from_str(files["tokenizer.json"].decode()), max_tokens)

    def cut(self, text: str) -> Encoding:
        """All of a text's tokens, with their character offsets."""
        return self._tokenizer.encode(text, add_special_tokens=False)

    def encode(self, texts: Sequence[Sequence[int]]) -> Encoded:
        """Token `i` of a text is at place `i` of the result."""
        rows = [torch.tensor([*self._opening, *ids, *self._closing] or [0]) for ids in texts]
        padding = self.body.config.pad_token_id or 0
        ids = torch.nn.utils.rnn.pad_sequence(rows, True, padding).to(device())
        places = torch.arange(ids.shape[1], device=ids.device)

        def first(counts: list[int]) -> torch.Tensor:
            return places < torch.tensor(counts, device=ids.device)[:, None]

        inputs = {"input_ids": ids, "attention_mask": first([len(row) for row in rows]).long()}
        if self._has_global_attention:
            # Longformer's tokens see only their neighbours, unless one is shown the whole text.
            inputs["global_attention_mask"] = first([1] * len(rows)).long()
        with autocast():
            vectors = self.body(**inputs).last_hidden_state[:, len(self._opening) :].float()
        return Encoded(vectors, first([len(text) for text in texts])[:, : vectors.shape[1]])


def _positions(body: Any) -> int | None:
    """The longest input. RoBERTa and its kin, Longformer among them, count from after padding."""
    limit: int | None = getattr(body.config, "max_position_embeddings", None)
    table = getattr(getattr(body, "embeddings", None), "position_embeddings", None)
    padding = getattr(table, "padding_idx", None)
    return limit if limit is None or padding is None else limit - padding - 1
