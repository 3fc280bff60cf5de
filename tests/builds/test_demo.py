from demo.show import main as show


def test_the_demo_builds_and_shows_its_results(warehouse, capsys):
    assert "WARN=0" in warehouse.dbt()
    assert len(warehouse.table("predictions")) == 4 * len(warehouse.table("demo_reports"))
    hives = warehouse.table("term_scores").set_index(["label", "term"]).loc["allergic_reaction", "hives"]
    assert (hives.direction, hives.q_value < 0.001) == ("positive", True)

    show(str(warehouse.path))
    printed = capsys.readouterr().out
    assert "safety_text__predictions" in printed
    assert str(warehouse.path) in printed
    warehouse.dbt("docs generate")
