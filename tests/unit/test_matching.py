from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from safety_text.matching import Pair, settle


def deal_every_pair(cases, pairs, rounds):
    matches = {case: [] for case in cases}
    for number in range(rounds):
        while open_pairs := [pair for pair in pairs if len(matches[pair.event_id]) == number]:
            best = max(open_pairs)
            matches[best.event_id].append(best)
            pairs = [pair for pair in pairs if pair.person_id != best.person_id]
    return matches


@settings(max_examples=100, deadline=None, derandomize=True, database=None)
@given(
    seed=st.integers(),
    n_cases=st.integers(0, 50),
    n_controls=st.integers(0, 70),
    density=st.sampled_from([0.1, 1]),
    n_candidates=st.integers(0, 5),
    rounds=st.integers(1, 3),
)
def test_short_lists_give_the_matches_that_all_pairs_would(
    seed, n_cases, n_controls, density, n_candidates, rounds
):
    rng = Random(seed)
    cases = [f"e{number}" for number in range(n_cases)]
    # Cases broadly agree on which controls are best, so that many must look far down their lists.
    rankings = {
        case: sorted(
            (
                Pair(100 * control + rng.randrange(300), case, f"s{control}", f"p{control % 60}", 0)
                for control in range(n_controls)
                if rng.random() < density
            ),
            reverse=True,
        )
        for case in cases
    }

    def best_pairs(asked, depth):
        return [pair for case in asked for pair in rankings[case][:depth]]

    found = settle(cases, best_pairs(cases, n_candidates), best_pairs, rounds)
    assert found == deal_every_pair(cases, best_pairs(cases, n_controls), rounds)
