from ..support.phrase_cases import find_phrases, wrong_cases


def test_cues_places_and_generated_keywords(spark):
    spark.schema = "default"
    assert wrong_cases(find_phrases(spark)) == {}
