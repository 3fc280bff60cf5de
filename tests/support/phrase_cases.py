"""Texts, keywords and the hits that they must give, on every engine."""

import random
from fnmatch import fnmatchcase

import pandas as pd

KEYWORDS = ["rash", "Allerg*", "*cillin", "short* of breath", "E. coli", "Ménière’s", "c/o", "1:1"]
KEYWORDS += ["left * arm", "not eating", "it's \\ ${x}", "50%", "r_sh", "(a|b)+", "*", "...", None]

PLAIN, NEGATED, HISTORY = (False, False), (True, False), (False, True)
CUES = {
    "rash,": PLAIN,
    "no rash": NEGATED,
    "Negative for rash": NEGATED,
    "Denies fever, chills, itch or rash": NEGATED,
    "didn’t have any rash": NEGATED,
    "Rash was not seen today": NEGATED,
    "Rash: absent": NEGATED,
    "Rash, denied pain": PLAIN,
    "Not sleeping, rash on arm": PLAIN,
    "No fever. Rash on arm": PLAIN,
    "No fever\nrash": PLAIN,
    "no fever but a rash": PLAIN,
    "no change in the rash": PLAIN,
    "Rash. No": PLAIN,
    "piano rash": PLAIN,
    "no one two three four five six seven rash": PLAIN,
    "h/o rash": HISTORY,
    "rash two years ago": HISTORY,
    "no history of rash": (True, True),
    "3 day history of rash": PLAIN,
    "prior to the rash": PLAIN,
    "history of gout, now rash": PLAIN,
    "not eating": PLAIN,
}
# Each hit's keyword, sentence_number, word_number, first_word and last_word.
PLACES = {
    "Crash, rashes": [],
    "Well. ALLERGIC to amoxicillin": [("*cillin", 2, 3, 3, 3), ("Allerg*", 2, 1, 1, 1)],
    "Shortness of breath. Short. Of breath": [("short* of breath", 1, 1, 0, 2)],
    "short walk of breath": [],
    "left upper arm, left arm, left. Arm": [("left * arm", 1, 1, 0, 2)],
    "Grew E. coli. Rash": [("E. coli", 1, 2, 1, 2), ("rash", 3, 1, 3, 3)],
    "meniere's, on 1:1, C/O": [("1:1", 1, 3, 2, 2), ("Ménière’s", 1, 1, 0, 0), ("c/o", 1, 4, 3, 3)],
    "500 rush ab": [],
    "50 it's x": [("50%", 1, 1, 0, 0), ("it's \\ ${x}", 1, 2, 1, 2)],
    "...": [],
    "well. " * 20_000 + "rash": [("rash", 20_001, 1, 20_000, 20_000)],
}
PLACE = ["keyword", "sentence_number", "word_number", "first_word", "last_word"]


def _generated():
    chance = random.Random(0)
    words = ["ka", "kak", "ak", "akka", "k"]
    parts = [*words, "ka*", "*ak", "*kk*", "a*a"]
    keywords = {" ".join(chance.choices(parts, k=chance.randint(1, 4))) for _ in range(40)}
    keywords.add(" ".join(["*k*"] * 11 + ["akka"]))
    texts = {
        ". ".join(" ".join(chance.choices(words, k=chance.randint(1, 30))) for _ in range(3))
        for _ in range(30)
    }
    return sorted(keywords), {text: sorted(_search(text, keywords)) for text in sorted(texts)}


def _search(text, keywords):
    n_before = 0
    for number, sentence in enumerate(map(str.split, text.split(". ")), 1):
        for keyword in keywords:
            parts = keyword.split()
            for at in range(len(sentence) - len(parts) + 1):
                if all(map(fnmatchcase, sentence[at:], parts)):
                    yield keyword, number, at + 1, n_before + at, n_before + at + len(parts) - 1
        n_before += len(sentence)


GENERATED_KEYWORDS, GENERATED = _generated()
TEXTS = [*CUES, *PLACES, *GENERATED]


def case_inputs():
    """Every keyword is listed twice, which must not double its hits."""
    return {
        "documents": pd.DataFrame({"number": range(len(TEXTS)), "text": TEXTS}),
        "keywords": pd.DataFrame({"label": "a", "keyword": (KEYWORDS + GENERATED_KEYWORDS) * 2}),
    }


def wrong_cases(hits):
    wrong = {}
    for number, text in enumerate(TEXTS):
        own = hits[hits.number == number]
        columns = ["is_negated", "is_history"] if text in CUES else PLACE
        found = sorted(own[columns].itertuples(index=False, name=None))
        if found != ([CUES[text]] if text in CUES else (PLACES | GENERATED)[text]):
            wrong[text[:50]] = found[:5]
    return wrong


def find_phrases(warehouse):
    """Run the macro on the cases. dbt compiles it, and the warehouse's own engine runs it."""
    files = {}
    for name, frame in case_inputs().items():
        files[name] = f"safety_text.parquet_file('{warehouse.folder / name}.parquet')"
        frame.to_parquet(f"{warehouse.folder / name}.parquet")
    call = "{{safety_text.find_phrases(%(documents)s,['number'],%(keywords)s,from_text=true)}}"
    return warehouse.sql(warehouse.dbt(f"compile --quiet --inline {call % files}"))
