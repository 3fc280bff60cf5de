import random
import re
from itertools import product

import numpy as np
import pytest

from safety_text.spans import AnnotatedNote, Span
from safety_text.spans.tagger import Tagger
from safety_text.spans.tags import Words, best_runs

from ..support.encoders import PHRASES, calm_text, tiny_encoder

WINDOW = 24


def annotated(text):
    """Each "chair" is also furniture, so that two categories overlap."""
    spans = [
        Span(*match.span(), category)
        for phrase, category in (PHRASES | {"chair": "furniture"}).items()
        for match in re.finditer(phrase, text)
    ]
    return AnnotatedNote(text, sorted(spans))


def notes(seeds):
    for seed in seeds:
        chance = random.Random(seed)
        parts = [
            f"{calm_text(chance.randint(1, 12), chance.random())} {chance.choice(list(PHRASES))}"
            for _ in range(4)
        ]
        yield annotated(" ".join(parts))


@pytest.fixture(scope="module", params=["bert", "longformer"])
def tagger(request, tmp_path_factory):
    settings = {
        "encoder": tiny_encoder(tmp_path_factory.mktemp(request.param), request.param),
        "window_tokens": WINDOW,
        "epochs": 3,
        "batch_size": 8,
        "learning_rate": 0.003,
    }
    trained = Tagger.fit(list(notes(range(60))), list(notes(range(100, 105))), settings)
    return Tagger.load(trained.save())


def test_spans_come_back_whole_wherever_a_window_ends(tagger):
    for place in range(1, 3 * WINDOW):
        note = annotated(f"{calm_text(place, 1)} threw a chair {calm_text(3 * WINDOW - place, 2)}")
        assert tagger.tag(note.text) == note.spans, place


def test_a_span_at_the_very_end_of_a_20000_word_note(tagger):
    note = annotated(f"{calm_text(10_000, 1)} paranoid {calm_text(10_000, 2)} hears loud voices")
    assert note.spans[-1].end_char == len(note.text)
    assert tagger.tag(note.text) == note.spans


def test_offsets_point_into_the_original_text(tagger):
    note = annotated(f"İİ 🙂 e\u0301\r\n{calm_text(WINDOW, 1)} paranoid ate lunch")
    assert note.spans[0] in tagger.tag(note.text)
    assert [tagger.tag(text) for text in ("", " \n")] == [[], []]


def test_the_best_path_is_the_best_of_all_well_formed_ones():
    paths = ["".join(tags) for tags in product("OBIES", repeat=5)]
    paths = [path for path in paths if re.fullmatch("(O|S|BI*E)*", path)]
    for scores in np.random.default_rng(0).normal(size=(100, 5, 5)):
        best = max(paths, key=lambda p: scores[range(5), ["OBIES".index(tag) for tag in p]].sum())
        assert best_runs(scores) == [(m.start(), m.end() - 1) for m in re.finditer("S|BI*E", best)]


def test_spans_grow_to_whole_words_and_the_longest_of_a_category_wins():
    text = "un happy, 不穏 now"
    words = Words.join(
        text, [(0, 2), (2, 6), (6, 8), (8, 9), (9, 10), (10, 11), (11, 12), (13, 16)]
    )
    marked = [Span(0, 5, "a"), Span(3, 5, "a"), Span(4, 5, "b"), Span(11, 12, "b")]
    scores = np.eye(5)[words.tags(marked, ["a", "b"])]
    assert words.spans(scores, ["a", "b"]) == [(0, 8, "a"), (3, 8, "b"), (11, 12, "b")]
