"""The allergy paper's network as published, in plain torch.

It is handed the package's tokens, vocabulary and starting word vectors, and is not timed for them.
Usage: python -m benchmarks.peers.published_attention WAREHOUSE_FILE
"""

import json
import sys
import time

import duckdb
import numpy as np
import pyarrow as pa
import torch
from sklearn.metrics import average_precision_score
from torch import Tensor, nn
from torch.nn.utils.rnn import pack_padded_sequence, pad_packed_sequence, pad_sequence

from safety_text.neural.batches import Corpus
from safety_text.neural.word_vectors import word_vectors
from safety_text.texts import Texts

EPOCHS, BATCH = 10, 10
ROWS = """
    select tokens, is_positive, split from int_safety_text__examples
    inner join int_safety_text__tokens using (document_type, document_id)
    where tokens <> '' order by document_id
"""


class Network(nn.Module):
    def __init__(self, vectors: Tensor) -> None:
        super().__init__()
        self.words = nn.Embedding(len(vectors), 50, _weight=vectors)
        self.characters = nn.Embedding(512, 30)
        self.convolution = nn.Conv1d(30, 50, 3, padding=1)
        self.lstm = nn.LSTM(100, 100, bidirectional=True, batch_first=True)
        self.attention = nn.Sequential(nn.Linear(200, 200), nn.Tanh(), nn.Linear(200, 1))
        self.classifier = nn.Linear(200, 1)
        self.dropout = nn.Dropout(0.5)

    def forward(self, reports: list[tuple[Tensor, Tensor]]) -> Tensor:
        lengths = torch.tensor([len(words) for words, _ in reports])
        words, letters = (
            pad_sequence(list(part), batch_first=True) for part in zip(*reports, strict=True)
        )
        shapes = self.convolution(self.characters(letters.flatten(0, 1)).transpose(1, 2))
        joined = torch.cat([self.words(words), shapes.amax(2).view(*words.shape, -1)], dim=2)
        packed = pack_padded_sequence(self.dropout(joined), lengths, True, enforce_sorted=False)
        states = pad_packed_sequence(self.lstm(packed)[0], batch_first=True)[0]
        is_padding = torch.arange(words.shape[1]) >= lengths[:, None]
        weights = self.attention(states).masked_fill(is_padding[..., None], -1e9).softmax(dim=1)
        log_odds: Tensor = self.classifier(self.dropout((weights * states).sum(dim=1)))[:, 0]
        return log_odds


def main(warehouse: str) -> None:
    with duckdb.connect(warehouse, read_only=True) as db:
        rows = db.sql(ROWS).to_arrow_table()
        terms = db.sql("select term from safety_text__term_scores where n_words = 1").fetchall()
    vocabulary = pa.array([term for (term,) in terms], pa.large_string())
    texts, answers = Texts.from_tokens(rows["tokens"]), rows["is_positive"].to_numpy()
    train, test = (np.flatnonzero(rows["split"].to_numpy() == side) for side in ("train", "test"))
    corpus = Corpus(texts, vocabulary, stemming=False)
    vectors = word_vectors([Corpus(texts.take(train), vocabulary, False)], len(vocabulary), 50)
    reports = [
        (torch.from_numpy(corpus.word_ids[ids]), torch.from_numpy(corpus.spellings[ids]))
        for ids in np.split(texts.word_ids, texts.offsets[1:-1])
    ]

    torch.manual_seed(0)
    network, random = Network(torch.from_numpy(vectors).float()), np.random.default_rng(0)
    optimiser = torch.optim.SGD(network.parameters(), 0.1)
    started = time.monotonic()
    for epoch in range(EPOCHS):
        optimiser.param_groups[0]["lr"] = 0.1 / (1 + 0.05 * epoch)
        for batch in np.array_split(random.permutation(train), len(train) // BATCH):
            optimiser.zero_grad()
            loss = nn.functional.binary_cross_entropy_with_logits(
                network([reports[row] for row in batch]), torch.from_numpy(answers[batch]).float()
            )
            torch.autograd.backward(loss)
            optimiser.step()
    trained = time.monotonic()
    network.eval()
    with torch.no_grad():
        scores = torch.cat([network(reports[s : s + BATCH]) for s in range(0, len(reports), BATCH)])
    result = {
        "training": trained - started,
        "scoring": time.monotonic() - trained,
        "average_precision": average_precision_score(answers[test], scores[test]),
    }
    print(json.dumps(result))


if __name__ == "__main__":
    main(sys.argv[1])
