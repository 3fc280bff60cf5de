"""Term scores with Polars: `python -m ... <corpus> <output>`."""

import hashlib
import sys

import polars as pl
import pyarrow as pa
import pyarrow.parquet as pq

from . import rules
from .table import term_table


def main(corpus: str, output: str) -> None:
    reports = pl.read_parquet(f"{corpus}/reports.parquet", columns=["report_id", "text"])
    # Polars has no md5, and its own hash changes between versions.
    digests = (hashlib.md5(text.encode()).hexdigest() for text in reports["text"])
    train = reports.filter(pl.Series([int(digest[:15], 16) % 100 < 70 for digest in digests]))
    answers = pl.read_parquet(f"{corpus}/report_labels.parquet").pivot(
        "label", index="report_id", values="is_positive"
    )
    labels = answers.columns[1:]
    train = train.join(answers, on="report_id").with_row_index("row")

    tokens = (
        pl.col("text")
        .str.replace_all(rules.ABBREVIATION_ENDS_SENTENCE, "${1}.. ${2}")
        .str.to_lowercase()
        .str.replace_all(rules.ABBREVIATION, "${1} ")
        .str.extract_all(rules.TOKEN)
    )
    word = pl.when(~pl.col("word").is_in(list(rules.SENTENCE_ENDS))).then("word")
    words = (
        train.lazy()
        .select("row", *labels, word=tokens)
        .explode("word")
        .with_columns(word=word.cast(pl.Categorical))
        .with_columns(next_word=pl.when(pl.col("row").diff(-1) == 0).then(pl.col("word").shift(-1)))
        .collect()
    )
    counts = pl.concat(
        words.lazy()
        .drop_nulls(key)
        .unique(["row", *key])
        .group_by(key)
        .agg(
            pl.len(),
            *(pl.col(label).sum() for label in labels),
            *(pl.col(label).count().alias(f"{label} known") for label in labels),
        )
        .filter(pl.col("len") >= rules.MIN_REPORTS)
        .select(pl.exclude(key), term=pl.concat_str(key, separator=" "))
        for key in (["word"], ["word", "next_word"])
    ).collect()

    tables = []
    for label in labels:
        common = counts.filter(pl.col(f"{label} known") >= rules.MIN_REPORTS)
        a, known = (common[name].cast(pl.Int64).to_numpy() for name in (label, f"{label} known"))
        positives = int(train[label].sum())
        sizes = (positives, train[label].count() - positives)
        tables.append(term_table(label, common["term"].to_arrow(), a, known - a, sizes))
    pq.write_table(pa.concat_tables(tables), output)


if __name__ == "__main__":
    main(*sys.argv[1:])
