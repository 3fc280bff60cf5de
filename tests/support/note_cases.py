"""Authors whose notes are awkward for an n-gram counter. Many go into one build."""

from datetime import datetime, timedelta
from random import Random

import pandas as pd
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

CHANGE_DATE = datetime(2009, 1, 1)
SETTINGS = {"change_date": "2009-01-01", "min_author_notes": 10, "min_reports": 2}


def words(stem, n):
    return " ".join(f"{stem}{i}" for i in range(n))


def notes_of(author, before, after, people=None):
    """The last note before the change is a second short of it, and the first after is on it."""
    moments = [CHANGE_DATE - timedelta(days=3 * n, seconds=1) for n in range(len(before))]
    moments += [CHANGE_DATE + timedelta(days=3 * n) for n in range(len(after))]
    return pd.DataFrame(
        {
            "note_id": [f"{author}/{n}" for n in range(len(moments))],
            "text": [*before, *after],
            "written_at": moments,
            "author_id": author,
            "note_type": "progress",
            "person_id": pd.Series(people or [None] * len(moments), dtype=object),
        }
    )


def among(texts, n_notes):
    """The texts, and enough notes that share nothing to make up the number."""
    return [*texts, *(f"filler{n}" for n in range(n_notes - len(texts)))]


@st.composite
def authors(draw):
    """Notes spliced from a few templates over a tiny vocabulary, so they overlap and repeat."""
    vocabulary = [f"w{n}" for n in range(draw(st.sampled_from([2, 3, 6, 30])))]
    template = st.lists(st.sampled_from(vocabulary), min_size=4, max_size=24)
    templates = draw(st.lists(template, min_size=1, max_size=3))
    sizes = [draw(st.sampled_from([10, 20, 21, 30, 70, 130])) for _ in range(2)]
    n_people = draw(st.sampled_from([0, 2, 8]))
    rng = Random(draw(st.integers()))

    def piece(rate):
        whole = rng.choice(templates)
        if rng.random() < rate:
            return whole
        start = rng.randrange(len(whole))
        cut = whole[start : start + rng.randint(1, len(whole))]
        return rng.choice([cut, [rng.choice(vocabulary)], [f"rare{rng.randrange(999)}"], ["a,"]])

    def side(size):
        rate = rng.choice([0, 0.05, 0.3, 0.9])
        pieces = ([piece(rate) for _ in range(rng.randint(1, 4))] for _ in range(size))
        return [".\n".join(map(" ".join, own)) for own in pieces]

    people = [
        f"p{min(rng.randrange(3 * n_people), n_people)}" for _ in range(sum(sizes)) if n_people
    ]
    return side(sizes[0]), side(sizes[1]), people


def generated_notes(n_authors):
    found = []

    @settings(
        max_examples=n_authors,
        derandomize=True,
        database=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(authors())
    def collect(case):
        found.append(notes_of(f"generated {len(found):02}", *case))

    collect()
    return pd.concat(found, ignore_index=True)


def written_notes():
    long = words("long", 135).split()
    head, tail = " ".join(long[:128]), " ".join(long[5:])
    attestation = words("sign", 12)
    cases = [
        notes_of("a tenth", among(["just enough"] * 3, 30), among(["just enough"] * 3, 31)),
        notes_of("repeats", among(["no " * 40, "no " * 9], 20), among(["up down " * 30], 20)),
        notes_of(
            "one patient",
            among(["mrs zyxwvut has gout"] * 4 + ["has gout"], 10),
            among([], 10),
            ["same"] * 4 + [None] * 16,
        ),
        notes_of(
            "overlapping", among([head, tail] * 2, 10), among([" ".join(long)] * 2 + [head], 10)
        ),
        notes_of("shorter", among([head] * 3, 10), among([tail] * 2, 10)),
        notes_of("cleaning", ["Heme/Lymph: I saw a B_12 rise.\r\nNo  it's OK"] * 10, ["? x"] * 10),
        *(
            notes_of(
                f"signer {n}",
                among(["sign3 sign4"] * 20, 100),
                among([attestation] * 60 + ["sign3 sign4"] * 8, 100),
            )
            for n in range(3)
        ),
        notes_of("few before", among([], 9), among([], 10)),
        notes_of("few after", among([], 10), []),
        notes_of("few", ["seen"], ["seen"]),
        notes_of("undated", among([], 10), among([], 10)).assign(written_at=pd.NaT),
        notes_of("nobody", among([], 10), among([], 10)).assign(author_id=None),
    ]
    return pd.concat(cases, ignore_index=True)
