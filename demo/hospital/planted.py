"""The changes hidden in the reports for monitoring to find."""

from datetime import datetime

ERROR_SURGE_UNIT = "4 West"
ERROR_SURGE_START = datetime(2025, 7, 1)
ERROR_SURGE_SHARE = 0.9

NEW_PUMP_MODEL = "Quorvex"
NEW_PUMP_START = datetime(2025, 9, 1)
NEW_PUMP_REPORTS = 50
NEW_PUMP_UNITS = ("ICU", "Oncology", "5 North")
