"""Texts and the sentences that they must become, on every engine."""

import pandas as pd

CASES = {
    "1:1 sitter, K 2.9, L eye, c/o pain, 0.5 mg": ["1:1 sitter k 2.9 l eye c/o pain 0.5 mg"],
    "No rash, not in the system": ["no rash not in the system"],
    "Ménière": ["meniere"],
    "Me\u0301nie\u0300re's": ["meniere's"],
    "ＩＣＵ　Ｋ ２．９": ["icu k 2.9"],
    "no\u00a0break": ["no break"],
    "don’t": ["don't"],
    "Dr. Lee gave 2.5 mg p.o. at noon. Pt fell.": ["dr lee gave 2.5 mg p.o at noon", "pt fell"],
    "DR. LEE GAVE 2.5 MG P.O. AT NOON. PT FELL.": ["dr lee gave 2.5 mg p.o at noon", "pt fell"],
    "Given at 8 a.m. Patient slept": ["given at 8 a.m", "patient slept"],
    "Pt. fell. Spoke to pt. She is well": ["pt fell", "spoke to pt", "she is well"],
    "Plan:\n- stop drug\n* call MD\n• recheck": ["plan", "stop drug", "call md", "recheck"],
    "1. stop drug\r\n2) call MD\r\n": ["stop drug", "call md"],
    "• one • two": ["one", "two"],
    "<p>rash&nbsp;noted</p>": ["rash noted"],
    '<P class="x">one<BR/>two <b>bold</b> can&#39;t</P>': ["one", "two bold can't"],
    "BP <90 and HR >120": ["bp 90 and hr 120"],
    "if a<b and c>d": ["if a b and c d"],
    "İstanbul ΟΔΟΣ": ["istanbul οδοσ"],
    "gave .5 mg, 1,000 units at 12:30 on 4/29/04": ["gave .5 mg 1,000 units at 12:30 on 4/29/04"],
    "nausea/vomiting, follow-up; R41.82": ["nausea vomiting follow up r41.82"],
    "rash noted.Pt left!Why?": ["rash noted", "pt left", "why"],
    "“quoted” – 5 µg ﬂuid soft\u00adened 38°C": ["quoted 5 μg fluid softened 38 c"],
    "שלום 🙂 привет\x00nul": ["שלום привет nul"],
    "жdr. x": ["ж dr x"],
    "'{{ 1 }}' ${x} \\ `a` %s": ["1 x a s"],
    "...": [],
    "x" * 1_000_000: ["x" * 1_000_000],
    "1." * 5000 + "1": [".".join("1" * 10)] * 500 + ["1"],
}


def case_reports():
    return pd.DataFrame(
        {"report_id": [f"case {n}" for n in range(len(CASES))], "text": list(CASES)}
    )


def wrong_cases(sentences):
    """The start of each case whose rows in safety_text__sentences are not as above."""
    found = sentences.sort_values("sentence_number").groupby("document_id").sentence.agg(list)
    return {
        text[:40]: str(found.get(f"case {n}", []))[:200]
        for n, (text, expected) in enumerate(CASES.items())
        if found.get(f"case {n}", []) != expected
    }
