import pandas as pd

from ..support.note_cases import CHANGE_DATE, SETTINGS, generated_notes, written_notes
from ..support.note_reference import check_author_ngrams, corpora


def test_author_ngrams_equal_brute_force(spark):
    notes = pd.concat([generated_notes(20), written_notes()], ignore_index=True)
    # Spark reads no Parquet timestamps in nanoseconds.
    notes = notes.astype({"written_at": "datetime64[us]"})
    spark.load(notes=notes).dbt("run --select +safety_text__author_ngrams", **SETTINGS)
    check_author_ngrams(spark, corpora(notes, CHANGE_DATE, min_notes=10, min_people=2))
