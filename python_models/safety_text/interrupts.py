"""Let Ctrl-C stop a Python model, which dbt would otherwise wait for."""

import sys
import threading

from . import SafetyTextError


def stop_if_interrupted() -> None:
    """Signals reach only the main thread, which then waits for this one while it handles them."""
    handled = sys._current_exceptions().get(threading.main_thread().ident or 0)
    # Python 3.11 gives the exception in a tuple.
    error = handled[1] if isinstance(handled, tuple) else handled
    if isinstance(error, KeyboardInterrupt):
        raise SafetyTextError("Interrupted; this step has stored nothing.")
