from ..support.phrase_cases import GENERATED, find_phrases, wrong_cases


def test_cues_places_and_generated_keywords(warehouse):
    assert sum(map(len, GENERATED.values())) > 1000
    assert wrong_cases(find_phrases(warehouse)) == {}
