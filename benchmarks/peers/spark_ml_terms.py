"""Chi-square of every term with Spark ML: `python -m ... <corpus> <output>`.

ChiSquareTest walks every feature of every row, though nearly all are zero. To be fair to Spark, the
vectors are summed by class with Summarizer, and the tables are scored on the driver.
"""

import sys
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
from dbt.adapters.sparksession.session import session_for
from pyspark.ml.feature import CountVectorizer, NGram, RegexTokenizer
from pyspark.ml.stat import Summarizer
from pyspark.sql import functions as f

from . import rules
from .table import term_table


def main(corpus: str, output: str) -> None:
    # The package's own session settings, so that both sides get the same memory and partitions.
    spark = session_for("local[*]", str(Path(output).with_suffix(".spark")), {})
    share = f.conv(f.substring(f.md5("text"), 1, 15), 16, 10).cast("bigint") % 100
    answers = (
        spark.read.parquet(f"{corpus}/report_labels.parquet")
        .groupBy("report_id")
        .pivot("label")
        .agg(f.max("is_positive"))
    )
    labels = answers.columns[1:]
    text = f.regexp_replace("text", rules.ABBREVIATION_ENDS_SENTENCE, "$1.. $2")
    train = (
        spark.read.parquet(f"{corpus}/reports.parquet")
        .filter(share < 70)
        .join(answers, "report_id")
        .withColumn("text", f.regexp_replace(f.lower(text), rules.ABBREVIATION, "$1 "))
    )

    tokeniser = RegexTokenizer(inputCol="text", outputCol="words", pattern=rules.TOKEN, gaps=False)
    train = NGram(n=2, inputCol="words", outputCol="pairs").transform(tokeniser.transform(train))
    train = train.select(*labels, f.concat("words", "pairs").alias("terms")).cache()
    vectoriser = CountVectorizer(
        inputCol="terms", outputCol="held", binary=True, minDF=rules.MIN_REPORTS, vocabSize=2**30
    ).fit(train)
    groups = (
        vectoriser.transform(train)
        .groupBy(labels)
        .agg(Summarizer.sum(f.col("held")).alias("sums"), f.count("*").alias("size"))
        .collect()
    )

    vocabulary = vectoriser.vocabulary
    in_sentence = np.array([set(rules.SENTENCE_ENDS).isdisjoint(t.split(" ")) for t in vocabulary])
    tables = []
    for label in labels:
        yes, no = ([g for g in groups if g[label] is answer] for answer in (True, False))
        a, c = (np.sum([g.sums.toArray() for g in side], axis=0).astype(int) for side in (yes, no))
        sizes = (sum(g["size"] for g in yes), sum(g["size"] for g in no))
        kept = in_sentence & (a + c >= rules.MIN_REPORTS)
        tables.append(term_table(label, pa.array(vocabulary).filter(kept), a[kept], c[kept], sizes))
    pq.write_table(pa.concat_tables(tables), output)


if __name__ == "__main__":
    main(*sys.argv[1:])
