"""Default builds on the real sets: how long each takes, and how well it does on test."""

from pathlib import Path

import pandas as pd

from .processes import ROOT, dbt, peer, show, show_slowest

FIXED_LIST = [
    *("allerg*", "anaphyl*", "hypersensitiv*", "hive*", "urticar*", "angioedema", "welt*"),
    *("benadryl", "epinephrine", "antihistamin*"),
]

BY_METHOD = """
    pivot (
        select label, method, n_positive, round(value, 4) as value
        from safety_text__metrics
        where split = 'test' and metric = 'average_precision'
        union all
        select label, 'predictions', n_positive, round(value, 4)
        from safety_text__metrics
        semi join safety_text__predictions using (model_id)
        where split = 'test' and metric = 'average_precision'
    ) on method using first(value) order by label
"""
SENTENCES = """
    pivot (
        select label, coalesce(n_terms, 0) as n_terms, round(average_precision, 3) as value
        from safety_text__sentence_sweep
    ) on n_terms using first(value) order by label
"""
KEYWORDS = "from safety_text__keyword_comparison where split = 'test' order by approach"


def on_real_sets(data: Path, work: Path, size: int) -> None:
    for name in ("vaers", "rail", "aviation"):
        dbt("build", data / name, work / name).show(f"dbt build on {name}")
        show_slowest(work / name, 3)
        show(work / name, BY_METHOD, SENTENCES)
        peer("tfidf_logistic", work, data / name)
        print((work / "tfidf_logistic.txt").read_text(), flush=True)

    lists = {
        "fixed": pd.DataFrame({"label": "allergic_reaction", "keyword": FIXED_LIST}),
        "shipped": pd.read_csv(next(ROOT.glob("seeds/**/safety_text__allergy_keywords.csv"))),
    }
    for name, keywords in lists.items():
        print(f"against the {name} keyword list")
        path = work / f"{name}.parquet"
        keywords.to_parquet(path)
        select = "run --select +safety_text__keyword_comparison"
        dbt(select, data / "vaers", work / "vaers", keywords=str(path))
        show(work / "vaers", KEYWORDS)
