"""Starting word vectors: the SVD of how much more often than by chance words stand together."""

from collections.abc import Sequence

import numpy as np
from scipy import sparse

from ..arrays import Floats
from ..features import tally
from .batches import Corpus

WINDOW = 4


def word_vectors(corpora: Sequence[Corpus], n_words: int, size: int) -> Floats:
    from sklearn.utils.extmath import randomized_svd

    shape = (n_words + 1, n_words + 1)
    pairs = sparse.csr_matrix(shape, dtype=np.float32)
    for corpus in corpora:
        ids, rows = corpus.word_ids[corpus.texts.word_ids], corpus.texts.rows
        for gap in range(1, WINDOW + 1):
            together = rows[gap:] == rows[:-gap]
            pairs += tally(ids[gap:][together], ids[:-gap][together], shape) / gap
    pairs = (pairs + pairs.T).tocoo()
    totals = np.asarray(pairs.sum(axis=1)).ravel()
    contexts = totals**0.75
    expected = totals[pairs.row] * contexts[pairs.col] / max(contexts.sum(), 1)
    pairs.data = np.maximum(np.log(pairs.data / expected), 0)

    left, strengths, _ = randomized_svd(pairs.tocsr(), min(size, n_words), n_iter=3, random_state=0)
    vectors = np.zeros((n_words + 1, size))
    vectors[:, : len(strengths)] = left * np.sqrt(strengths)
    scaled: Floats = 0.3 * vectors / (vectors.std() or 1)
    return scaled
