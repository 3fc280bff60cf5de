import numpy as np
import pyarrow as pa
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer

from safety_text.features import TfIdf
from safety_text.texts import Texts

SENTENCE = st.lists(st.sampled_from("abcd"), min_size=1, max_size=6).map(" ".join)
DOCUMENTS = st.lists(st.lists(SENTENCE, max_size=3).map(" . ".join), min_size=1, max_size=6)
NGRAMS = CountVectorizer(ngram_range=(1, 3), token_pattern=r"\S+").build_analyzer()


def terms_of(document):
    return [term for sentence in document.split(" . ") for term in NGRAMS(sentence)]


@settings(derandomize=True, deadline=None)
@given(DOCUMENTS.filter(any), DOCUMENTS)
def test_tf_idf_equals_scikit_learns(train, new):
    peer = TfidfVectorizer(analyzer=terms_of, sublinear_tf=True).fit(train)
    n_with = (peer.transform(train) > 0).sum(axis=0).A1
    terms = {
        "term": peer.get_feature_names_out(),
        "positives_with": n_with,
        "negatives_with": 0 * n_with,
    }
    ours = TfIdf.from_json(TfIdf.fit(pa.table(terms), len(train), stemming=False).to_json())

    matrix = ours.transform(Texts.from_tokens(pa.array(new)))
    assert matrix.has_sorted_indices
    assert_allclose(matrix.toarray(), peer.transform(new).toarray(), atol=1e-6)


def test_overlapping_rows_of_a_batch_are_worked_out_once():
    batch, seen = Texts.from_tokens(pa.array(["a b", "", "c . d", "e"])), []

    def word_ids(texts):
        seen.extend(texts.to_tokens().to_pylist())
        return np.column_stack([texts.word_ids, -texts.word_ids])

    for rows in ([1], [0, 2], [1, 2, 3], [0, 3]):
        some = batch.take(np.array(rows))
        assert some.by_token("ids", word_ids, 1).tolist() == (-some.word_ids).tolist()
    assert seen == ["a b", "c . d", "e"]
