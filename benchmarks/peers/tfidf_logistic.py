"""Test average precision of logistic regression on TF-IDF: `python -m ... <set>`."""

import sys

import pandas as pd
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import average_precision_score

INVERSE_PENALTIES = (1, 4, 16)


def average_precision(model: LogisticRegression, matrix: object, rows: pd.DataFrame) -> float:
    return float(average_precision_score(rows.is_positive, model.decision_function(matrix)))


def main(folder: str) -> None:
    reports = pd.read_parquet(f"{folder}/reports.parquet").reset_index(names="row")
    words = TfidfVectorizer(ngram_range=(1, 2), min_df=2, sublinear_tf=True)
    matrix = words.fit(reports.text[reports.split == "train"]).transform(reports.text)
    answers = pd.read_parquet(f"{folder}/report_labels.parquet").merge(reports, on="report_id")
    for label, own in answers.groupby("label"):
        train, validation, test = (own[own.split == s] for s in ("train", "validation", "test"))
        models = [
            LogisticRegression(C=c, solver="liblinear").fit(matrix[train.row], train.is_positive)
            for c in INVERSE_PENALTIES
        ]
        qualities = [average_precision(m, matrix[validation.row], validation) for m in models]
        best = models[qualities.index(max(qualities))]
        print(f"{label:24} logistic {average_precision(best, matrix[test.row], test):.3f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
