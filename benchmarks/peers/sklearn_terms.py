"""Term scores with CountVectorizer and sparse sums: `python -m ... <corpus> <output>`."""

import hashlib
import re
import sys
from itertools import pairwise

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
from sklearn.feature_extraction.text import CountVectorizer

from . import rules
from .table import term_table

ENDS_SENTENCE = re.compile(rules.ABBREVIATION_ENDS_SENTENCE)
ABBREVIATION = re.compile(rules.ABBREVIATION)
TOKEN = re.compile(rules.TOKEN)
ENDS = frozenset(rules.SENTENCE_ENDS)


def terms_of(text: str) -> list[str]:
    text = ABBREVIATION.sub(r"\1 ", ENDS_SENTENCE.sub(r"\1.. \2", text).lower())
    tokens = TOKEN.findall(text)
    words = [token for token in tokens if token not in ENDS]
    return words + [f"{a} {b}" for a, b in pairwise(tokens) if a not in ENDS and b not in ENDS]


def is_train(text: str) -> bool:
    return int(hashlib.md5(text.encode()).hexdigest()[:15], 16) % 100 < 70


def main(corpus: str, output: str) -> None:
    reports = pd.read_parquet(f"{corpus}/reports.parquet", columns=["report_id", "text"])
    train = reports[reports["text"].map(is_train)]
    labels = pd.read_parquet(f"{corpus}/report_labels.parquet")
    answers = labels.pivot(index="report_id", columns="label", values="is_positive")
    answers = answers.reindex(train["report_id"])

    vectoriser = CountVectorizer(analyzer=terms_of, binary=True, min_df=rules.MIN_REPORTS)
    matrix = vectoriser.fit_transform(train["text"]).T
    terms = pa.array(vectoriser.get_feature_names_out())
    tables = []
    for label in answers:
        yes, no = (answers[label].eq(answer).to_numpy(dtype=int) for answer in (True, False))
        a, c = matrix @ yes, matrix @ no
        common = a + c >= rules.MIN_REPORTS
        sizes = (int(yes.sum()), int(no.sum()))
        tables.append(term_table(label, terms.filter(common), a[common], c[common], sizes))
    pq.write_table(pa.concat_tables(tables), output)


if __name__ == "__main__":
    main(*sys.argv[1:])
