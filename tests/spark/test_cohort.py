import pytest

from ..support.cohort_rules import SELECT, check_cohort, mimic_demo
from ..support.stays import AS_OF, random_hospital, shuffled
from ..support.warehouse import DATA, assert_same_rows


def test_every_rule_holds_and_neither_engine_nor_row_order_matters(spark, warehouse):
    inputs = random_hospital(seed=4)
    warehouse.load(**inputs).dbt(f"run {SELECT}", as_of=AS_OF)
    spark.load(**shuffled(inputs)).dbt(f"run {SELECT}", as_of=AS_OF)
    assert check_cohort(spark, inputs)["all_taken"] > 0
    for name in ("matches", "cohort", "match_balance"):
        assert_same_rows(warehouse.table(name), spark.table(name), name=name)


@pytest.mark.skipif(not (DATA / "mimic_demo").exists(), reason="the real data sets are absent")
def test_mimic_demo(spark):
    inputs = mimic_demo()
    spark.load(**inputs).dbt(f"run {SELECT}")
    check_cohort(spark, inputs)
