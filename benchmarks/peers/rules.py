"""The package's text rules as one token pattern, so that the peers make the same table.

HTML and accent folding are left out, which spares the peers some work.
"""

ABBREVIATION_ENDS_SENTENCE = r"(\.[a-z]|pt)\. ([A-Z][a-z])"
ABBREVIATION = (
    r"\b(dr|drs|mr|mrs|ms|prof|pt|pts|vs|approx|appt|dept|amt|wt|[a-z](?:\.[a-z]){1,3})\."
)
WORD = (
    r"[a-z0-9]*\d(?:[.,:/]\d[a-z0-9]*){1,9}|\B\.\d+|[a-z](?:\.[a-z]){1,3}\b"
    r"|[a-z]{1,2}/[a-z]{1,2}\b|[a-z]+'[a-z]+|[a-z0-9]+"
)
SENTENCE_ENDS = ".!?\n"
TOKEN = f"{WORD}|[{SENTENCE_ENDS}]"
MIN_REPORTS = 5
