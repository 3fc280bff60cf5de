def test_the_word_list_finds_the_planted_spans_of_all_eight_categories(demo):
    metrics = demo.table("span_metrics").query(
        "source == 'word_list' and split == 'train' and match_type == 'overlap'"
    )
    recall = metrics.set_index("category").recall
    assert len(recall.drop("(all)")) == 8
    assert recall.min() > 0.6


def test_planted_denials_are_negated(demo):
    denials = demo.sql("""
        select is_negated
        from safety_text__risk_factors
        inner join stg_safety_text__notes using (note_id)
        where lower(text[:start_char]) similar to '.*(denies|\\bno) '
    """)
    assert len(denials) > 100
    assert denials.is_negated.all()
