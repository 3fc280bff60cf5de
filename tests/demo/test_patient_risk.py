from scipy.stats import mannwhitneyu

from demo.hospital.wards.stays import N_FORESEEN, N_INCIDENTS, make_stays


def test_the_flow_finds_the_planted_incidents(demo):
    flow = demo.table("cohort_flow").set_index("step")
    assert flow.n_left["same_incident"] == N_INCIDENTS
    assert flow.n_removed["foreseen"] == N_FORESEEN


def test_the_planted_signal_is_found(demo):
    aurocs = demo.table("metrics").query(
        "label == 'violence' and split == 'test' and metric == 'auroc'"
    )
    assert aurocs.set_index("method").low[["relative_risk", "elastic_net", "ensemble"]].min() > 0.5

    listed = demo.table("patient_risk").query("status == 'scored'")
    at_risk = [stay.encounter_id for stay in make_stays() if stay.is_at_risk]
    others, planted = (
        scores for _, scores in listed.score.groupby(listed.encounter_id.isin(at_risk))
    )
    assert mannwhitneyu(planted, others, alternative="greater").pvalue < 0.05


def test_a_score_is_no_probability_without_an_event_rate(demo):
    listed = demo.table("patient_risk")
    assert listed.score.notna().sum() == len(listed) - 1
    assert listed.probability.isna().all()
