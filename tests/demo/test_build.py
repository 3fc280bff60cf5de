from demo.show import main as show


def test_the_demo_builds_and_shows_its_results(demo, capsys):
    assert "WARN=0" in demo.output
    assert len(demo.table("predictions")) == 4 * len(demo.table("demo_reports"))
    terms = demo.table("term_scores").set_index(["label", "term"]).sort_index()
    swelling = terms.loc["allergic_reaction", "swelling"]
    assert (swelling.direction, swelling.q_value < 0.001) == ("positive", True)

    show(str(demo.path))
    printed = capsys.readouterr().out
    assert "safety_text__predictions" in printed
    assert str(demo.path) in printed
    demo.dbt("docs generate")
