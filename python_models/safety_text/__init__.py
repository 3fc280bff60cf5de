"""The library behind the Python models of the safety_text dbt package."""

__version__ = "0.1.0"


class SafetyTextError(Exception):
    """A problem that the user can fix. The message names the cause, and never holds narrative."""
