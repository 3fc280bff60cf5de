import pyarrow as pa
import pytest

from safety_text.spelling import respell
from safety_text.texts import Texts

KNOWN = ("benadryl", "dysphagia", "dysphasia", "hives", "hypertension", "typical", "100000")


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("benedryl bendryl benaadryl benadyrl", "benadryl benadryl benadryl benadryl"),
        ("dysphasia dysphaxia", "dysphasia dysphaxia"),
        ("hypotension atypical hides 100001", "hypotension atypical hides 100001"),
    ],
)
def test_only_a_slip_from_one_known_word_is_corrected(written, read):
    assert respell(Texts.from_tokens(pa.array([written])), KNOWN).to_tokens().to_pylist() == [read]
