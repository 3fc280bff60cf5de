"""The changes hidden in the clinic's notes for the comparison of n-grams to find."""

from datetime import datetime

# The demo's default for the change_date setting.
CHANGE_DATE = datetime(2025, 7, 1)

LATE_SIGNERS = ("CL02", "CL05", "CL07", "CL10")
LATE_SHARE = 0.55
# From the change on, each month has this share of the late notes of the month before.
LATE_FADE = 0.5
ATTESTATION = (
    "This note was signed after the day of the visit. I confirm that it records the history, "
    "examination and decisions of that visit as they stood at the time, that nothing learnt since "
    "has been added to it, and that the delay in signing did not hold up any order, test, referral "
    "or prescription."
)

NEW_PHRASE = "Distress score"
NEW_PHRASE_SHARE_BEFORE = 0.03
NEW_PHRASE_SHARE_AFTER = 0.7
