from demo.hospital.clinic import planted

from ..support.note_reference import clean

ATTESTATION = " ".join(clean(planted.ATTESTATION))


def test_late_signers_form_one_cluster_known_by_their_attestation(demo):
    clusters = demo.sql("from safety_text__author_clusters where period = 'before'")
    numbers = clusters.groupby("cluster_number").author_id.agg(lambda own: tuple(sorted(own)))
    (number,) = numbers.index[[group == planted.LATE_SIGNERS for group in numbers]]
    longest = demo.sql(
        "select ngram, n_words, is_distinctive, sensitivity, specificity"
        " from safety_text__cluster_ngrams"
        f" where period = 'before' and cluster_number = {number} and is_primary"
        " order by n_words desc"
    )
    assert list(longest.iloc[0]) == [ATTESTATION, 53, True, 1, 1]


def test_the_attestation_fades_and_everyone_adopts_the_phrase(demo):
    changes = demo.table("primary_changes")
    fell = changes[(changes.ngram == ATTESTATION) & (changes.direction == "fell")]
    assert tuple(sorted(fell.author_id)) == planted.LATE_SIGNERS

    phrase = planted.NEW_PHRASE.lower()
    adopted = demo.table("shared_changes").set_index(["ngram", "direction"]).loc[phrase, "rose"]
    assert adopted.n_authors == adopted.n_compared_authors == 12
    months = (
        demo.table("phrase_months").query("phrase == @phrase").set_index("month").per_1000_notes
    )
    is_after = months.index >= planted.CHANGE_DATE
    assert months[is_after].min() > 5 * months[~is_after].max()
