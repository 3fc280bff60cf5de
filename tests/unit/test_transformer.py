import json
from pathlib import Path

import numpy as np
import pyarrow as pa
import pytest

from safety_text import SafetyTextError
from safety_text.encoders.pretrained import Encoder
from safety_text.methods import Examples, Task
from safety_text.methods.transformer import Transformer, head_and_tail
from safety_text.texts import Texts

from ..support.encoders import KINDS, calm_text, tiny_encoder

SETTINGS = {"max_tokens": 4096, "epochs": 3, "batch_size": 4, "learning_rate": 0.003}


def texts(*written):
    return Texts.from_tokens(pa.array([""] * len(written))).with_columns(
        pa.table({"text": written})
    )


def long_documents(seeds):
    """Several times any tiny encoder's window. Only the last sentence tells the classes apart."""
    answers = np.array([seed % 2 == 0 for seed in seeds])
    endings = np.where(answers, "threw a chair", "ate lunch well")
    written = [f"{calm_text(900, s)}. {end}." for s, end in zip(seeds, endings, strict=True)]
    return Examples(texts(*written), answers, np.array(seeds))


def fit(folder, **settings):
    settings = SETTINGS | {"encoder": folder} | settings
    train, validation = long_documents(range(48)), long_documents(range(100, 110))
    return Transformer.fit(Task(settings, train, validation, terms=None))


@pytest.fixture(scope="module", params=KINDS)
def model(request, tmp_path_factory):
    return fit(tiny_encoder(tmp_path_factory.mktemp(request.param), request.param))


def test_it_uses_a_signal_in_a_long_documents_last_sentence(model):
    test = long_documents(range(200, 230))
    scores = model.score(test.texts)
    assert model.details["max_tokens"] in (64, 256)
    assert scores[test.answers].min() > scores[~test.answers].max()


def test_a_stored_model_scores_alike_alone_and_in_company(model):
    odd = ["", " ", "</s> <pad>", "🙂", calm_text(5, 1), calm_text(2000, 2)]
    together = model.score(texts(*odd))
    stored = Transformer.load(model.save(), {})
    assert np.isfinite(together).all()
    assert [stored.score(texts(text))[0] for text in odd] == together.tolist()


def test_head_and_tail_fill_the_window():
    assert head_and_tail(list(range(100)), 5) == [0, 1, 97, 98, 99]
    assert head_and_tail([1, 2, 3], 3) == [1, 2, 3]


def test_training_repeats_and_leaves_word_vectors_alone(tmp_path):
    folder = tiny_encoder(tmp_path, "bert")
    first, second = (fit(folder, epochs=1) for _ in range(2))
    assert first.save() == second.save()
    before, after = Encoder.pretrained(folder, 64), first.network.encoder
    assert before.body.get_input_embeddings().weight.equal(
        after.body.get_input_embeddings().weight.cpu()
    )


def test_a_model_that_needs_its_own_code_is_refused(tmp_path):
    folder = Path(tiny_encoder(tmp_path, "bert"))
    (folder / "own.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    config = {"model_type": "own", "auto_map": {"AutoConfig": "own.C", "AutoModel": "own.M"}}
    (folder / "config.json").write_text(json.dumps(config))
    with pytest.raises(SafetyTextError, match="needs no code of its own"):
        Encoder.pretrained(str(folder), 64)
    assert not (tmp_path / "ran").exists()


def test_a_folder_without_a_tokenizer_is_refused(tmp_path):
    tiny_encoder(tmp_path, "bert")
    for path in tmp_path.glob("tokenizer*"):
        path.unlink()
    with pytest.raises(SafetyTextError, match="tokenizer"):
        Encoder.pretrained(str(tmp_path), 64)
