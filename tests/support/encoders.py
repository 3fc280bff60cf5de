"""Tiny encoders with random weights, saved as a local folder, and text for them."""

import random

import torch
import transformers
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers, processors

CALM = [
    "slept",
    "well",
    "ate",
    "lunch",
    "walked",
    "in",
    "hall",
    "vitals",
    "stable",
    "skin",
    "dry",
    "family",
    "visited",
]
PHRASES = {"threw a chair": "aggression", "paranoid": "psychosis", "hears loud voices": "psychosis"}
SPECIAL = ["<s>", "<pad>", "</s>", "<unk>"]
SIZE = {
    "hidden_size": 32,
    "num_hidden_layers": 1,
    "num_attention_heads": 2,
    "intermediate_size": 64,
}
KINDS = {
    "bert": {"max_position_embeddings": 64},
    "longformer": {"max_position_embeddings": 258, "attention_window": 16},
    "modernbert": {"max_position_embeddings": 256, "cls_token_id": 0, "sep_token_id": 2},
}


def tiny_encoder(folder, kind):
    """BERT cuts "paranoid" into pieces. The others count a word's space as part of it."""
    words = [*CALM, *" ".join(PHRASES).split()]
    if kind == "bert":
        pieces = [*SPECIAL, ".", "para", "##noid", *(word for word in words if word != "paranoid")]
        cutter = Tokenizer(models.WordPiece(_numbered(pieces), unk_token="<unk>"))
        cutter.normalizer = normalizers.BertNormalizer()
        cutter.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
    else:
        pieces = [*SPECIAL, ".", *words, *(f"Ġ{word}" for word in words)]
        cutter = Tokenizer(models.WordLevel(_numbered(pieces), unk_token="<unk>"))
        cutter.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    cutter.post_processor = processors.TemplateProcessing(
        single="<s> $A </s>", special_tokens=[("<s>", 0), ("</s>", 2)]
    )
    transformers.PreTrainedTokenizerFast(tokenizer_object=cutter).save_pretrained(folder)

    ids = {"vocab_size": len(pieces), "bos_token_id": 0, "pad_token_id": 1, "eos_token_id": 2}
    torch.manual_seed(0)
    config = transformers.AutoConfig.for_model(kind, **SIZE, **KINDS[kind], **ids)
    encoder = transformers.AutoModel.from_config(config)
    # Word vectors are not fine-tuned, so they must stand out as pretrained ones do.
    torch.nn.init.normal_(encoder.get_input_embeddings().weight)
    encoder.save_pretrained(folder)
    return str(folder)


def calm_text(n_words, seed):
    return " ".join(random.Random(seed).choices(CALM, k=n_words))


def _numbered(pieces):
    return {piece: number for number, piece in enumerate(pieces)}
