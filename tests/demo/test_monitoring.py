import pandas as pd

from demo.hospital import planted


def test_the_ward_whose_errors_rise_is_found_within_two_months(demo):
    alerts = demo.table("alerts").query("label == 'error' and direction == 'up'")
    alert = alerts[alerts.unit == planted.ERROR_SURGE_UNIT].sort_values("month").iloc[0]
    start = pd.Timestamp(planted.ERROR_SURGE_START)
    assert start <= alert.month < start + pd.DateOffset(months=2)
    assert "wrong" in alert.terms


def test_the_new_pump_is_found_in_its_first_month(demo):
    terms = demo.table("emerging_terms")
    pump = terms[terms.term == planted.NEW_PUMP_MODEL.lower()]
    first = pump[pump.month == planted.NEW_PUMP_START]
    assert first.is_new.all()
    assert {"(all)"} < set(first.unit) <= {"(all)", *planted.NEW_PUMP_UNITS}
