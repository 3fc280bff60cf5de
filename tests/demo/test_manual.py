import pytest

from ..support.manual import blocks, commands


@pytest.mark.parametrize("page", ["terms.md", "evaluation.md", "review.md", "risk-factors.md"])
def test_the_queries_of_a_page_find_rows(demo, page):
    assert min(len(demo.sql(query)) for query in blocks(page, "sql")) > 0


def test_the_readme_gives_the_commands_that_the_tests_of_files_run():
    assert commands("../README.md")[-2:] == commands("files.md")[:2]


@pytest.mark.parametrize(
    ("view", "grain"),
    [
        ("sentences", "document_type, document_id, sentence_number"),
        ("tokens", "document_type, document_id, sentence_number, word_number"),
        ("document_terms", "document_type, document_id, term"),
        ("rich_sentences", "document_type, document_id, label, sentence_number"),
        ("evidence_words", "report_id, label, word_rank"),
        ("attention_weights", "report_id, label, word_position"),
    ],
)
def test_the_grain_of_views_too_long_to_test_in_every_build(demo, view, grain):
    sizes = demo.sql(f"select distinct count(*) as n from safety_text__{view} group by {grain}")
    assert sizes.n.tolist() == [1]
