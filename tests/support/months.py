"""Reports of one word each, so that a test decides every month's score."""

import pandas as pd

START = pd.Timestamp("2020-01-01")
# In rising order of risk. Each is a tenth of the training reports, so they stand at percentiles
# 5, 15, ... 95.
WORDS = ["alfa", "bravo", "charlie", "delta", "echo", "foxtrot", "golf", "hotel", "india", "juliet"]
POSITIVES_IN_40 = [1, 3, 6, 10, 15, 25, 30, 34, 37, 39]


def training_reports():
    """They have no unit and no date, and so are in no chart."""
    rows = [
        (f"{word} {number}", word, "train", number < n_positive)
        for word, n_positive in zip(WORDS, POSITIVES_IN_40, strict=True)
        for number in range(40)
    ]
    return pd.DataFrame(rows, columns=["report_id", "text", "split", "is_positive"])


def month(number):
    return START + pd.DateOffset(months=number)


def unit_reports(unit, months, first=0):
    """`months` holds each month's texts."""
    rows = [
        (f"{unit} {number} {place}", text, unit, month(number) + pd.Timedelta(days=place % 20))
        for number, texts in enumerate(months, first)
        for place, text in enumerate(texts)
    ]
    return pd.DataFrame(rows, columns=["report_id", "text", "unit", "reported_at"])
