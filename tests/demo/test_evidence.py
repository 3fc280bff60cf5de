import pandas as pd
from numpy.testing import assert_allclose
from scipy.stats import zscore


def test_every_flagged_report_has_evidence(demo):
    flagged = demo.table("predictions").query("is_flagged")[["report_id", "label"]]
    evidence = flagged.merge(demo.table("evidence"))
    assert len(evidence) == len(flagged)
    assert evidence.sentence.notna().all()


def test_high_attention_words_are_z_scored_within_likely_reports(demo):
    likely = demo.table("predictions").query("probability > 0.8")[["report_id", "label"]]
    weights = demo.table("attention_weights").merge(likely)
    by_report = weights.groupby(["report_id", "label"]).attention
    assert_allclose(by_report.sum(), 1, atol=1e-4)

    high = weights.assign(z=by_report.transform(zscore)).query("z > 1.0001")
    expected = high.groupby(["label", "word"]).z.mean()
    words = demo.table("attention_terms").query("n_words == 1")
    found = pd.MultiIndex.from_frame(words[["label", "term"]])
    assert_allclose(words.mean_z_score, expected[found], atol=1e-6)

    missing = words.query("label == 'allergic_reaction'").set_index("term").is_missing_from_keywords
    assert missing["contrast"]
    assert not missing.all()
