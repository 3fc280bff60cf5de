"""One set of checks on every learner, with the task that a real build hands it."""

import json
from dataclasses import replace

import duckdb
import numpy as np
import pyarrow as pa
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from safety_text.build import Build
from safety_text.engines import engine_for
from safety_text.methods import StoredModel, method_class
from safety_text.methods.rich_sentences import Selection
from safety_text.tasks import TaskSource
from safety_text.texts import Texts

from ..support.samples import hospital

LABEL = "allergic_reaction"
MEMBERS = ["elastic_net", "log_count_ratio", "char_ngrams", "xgboost", "feed_forward", "attention"]


def texts(*tokens):
    return Texts.from_tokens(pa.array(tokens))


@pytest.fixture(scope="module")
def tasks(shared_warehouse):
    inputs = hospital(1500, [LABEL])
    reports, labels = inputs["reports"], inputs["report_labels"]
    reports["text"] = reports.text.str.replace("(?i)ben[a-z]*dryl", "it", regex=True)
    is_treated = reports.report_id.isin(labels.report_id[labels.is_positive][::2])
    reports.loc[is_treated, "text"] += " Benadryl given."
    shared_warehouse.load(**inputs).dbt(
        "run --select +int_safety_text__model_plan +safety_text__rich_sentences",
        method_settings={"attention": {"epochs": 3, "networks": 1}},
    )
    with duckdb.connect(shared_warehouse.path) as db:
        names = ("examples", "learner_terms", "documents", "tokens", "texts")
        settings = json.loads(db.sql("from stg_safety_text__settings").fetchall()[0][0])
        source = TaskSource(
            Build(engine_for(db), settings, None),
            *(db.sql(f"from int_safety_text__{name}") for name in names),
        )
        source.load(set())
        plan = db.sql("select method, settings from int_safety_text__model_plan").fetchall()
        return {method: source.task(LABEL, json.loads(chosen)) for method, chosen in plan}


@pytest.fixture(scope="module")
def models(tasks):
    fitted = {method: method_class(method).fit(tasks[method]) for method in MEMBERS}
    members = [StoredModel(name, name, tasks[name].settings, fitted[name].save) for name in MEMBERS]
    tasks["ensemble"] = replace(tasks["ensemble"], members=members)
    return fitted | {"ensemble": method_class("ensemble").fit(tasks["ensemble"])}


@pytest.fixture
def tokens(tasks):
    return tasks["elastic_net"].validation.texts.to_tokens().to_pylist()


@pytest.mark.parametrize("method", [*MEMBERS, "ensemble"])
class TestEveryLearner:
    def test_it_learns(self, method, models, tasks):
        held = tasks[method].validation
        assert held.average_precision(models[method].score(held.texts)) > 4 * held.answers.mean()

    def test_fitting_again_gives_the_same_scores(self, method, models, tasks, tokens):
        again = method_class(method).fit(tasks[method])
        assert_array_equal(again.score(texts(*tokens)), models[method].score(texts(*tokens)))

    def test_stored_and_reloaded_it_gives_the_same_scores(self, method, models, tasks, tokens):
        files = models[method].save()
        assert {name.rpartition(".")[2] for name in files} <= {"json", "safetensors", "ubj"}
        loaded = method_class(method).load(files, tasks[method].settings)
        assert_array_equal(loaded.score(texts(*tokens)), models[method].score(texts(*tokens)))

    def test_a_score_does_not_depend_on_its_batch(self, method, models, tokens):
        alone = [models[method].score(texts(text))[0] for text in tokens[:15]]
        assert_allclose(alone, models[method].score(texts(*tokens))[:15], atol=1e-6)

    @pytest.mark.parametrize("n_words", [0, 1, 100_000])
    def test_it_scores_and_explains_any_length(self, method, models, n_words):
        text = texts(" ".join((["hives", "after", "the", "dose"] * 25_000)[:n_words]))
        assert 0 <= models[method].score(text)[0] <= 1
        assert np.isfinite(models[method].explain(text)).sum() == n_words

    def test_an_unseen_misspelling_scores_near_the_right_spelling(self, method, models, tasks):
        assert "benedryl" not in tasks[method].terms["term"].to_pylist()
        written = (f"patient seen . {word} given" for word in ("benadryl", "benedryl", "tylenal"))
        right, misspelt, unrelated = models[method].score(texts(*written))
        assert abs(right - misspelt) < 0.25 * (right - unrelated)


def test_attention_adds_up_to_one_over_words_alone(models):
    batch = texts("hives . gave benadryl", "", "fell")
    attention = models["attention"].attend(batch)
    assert_allclose(np.bincount(batch.rows, attention), [1, 0, 1], atol=1e-6)
    assert attention[1] == 0


def test_the_ensemble_fits_weights_only_with_enough_positives(models, tasks):
    assert set(models["ensemble"].weights) == {1 / len(MEMBERS)}
    task = tasks["ensemble"]
    weighted = method_class("ensemble").fit(
        replace(task, settings=task.settings | {"min_positives": 5})
    )
    assert weighted.weights.sum() == pytest.approx(1)
    assert weighted.weights.std() > 0
    assert weighted.fair_quality > 0


@pytest.mark.parametrize("n_terms", [2, 40])
def test_learners_keep_the_sentences_that_sql_lists(shared_warehouse, tasks, n_terms):
    top = shared_warehouse.sql(f"""
        select term from safety_text__term_scores order by chi_square desc, term limit {n_terms}
    """)
    selection = Selection.top(tasks["elastic_net"], n_terms)
    assert set(selection.terms) == set(top.term)
    rows = shared_warehouse.sql(f"""
        select tokens, coalesce((
            select string_agg(sentence, ' ' order by sentence_number)
            from safety_text__rich_sentences as rich
            where rich.document_id = whole.document_id and rich_place <= {n_terms}
        ), '') as kept
        from int_safety_text__tokens as whole
    """)
    cut = selection.cut(texts(*rows.tokens))
    assert cut.keep(cut.is_word).to_tokens().to_pylist() == list(rows.kept)
