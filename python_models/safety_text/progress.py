"""Progress lines in dbt's log. They hold labels, methods and numbers, and never narrative."""

import time

from dbt_common.events.base_types import EventLevel
from dbt_common.events.functions import fire_event
from dbt_common.events.types import Note

from .interrupts import stop_if_interrupted

SECONDS_BETWEEN_LINES = 15


def log(message: str) -> None:
    fire_event(Note(msg=f"safety_text: {message}"), EventLevel.INFO)


class Progress:
    """Progress through the models of one method, which take about as long as each other."""

    def __init__(self, method: str, n_models: int) -> None:
        self._method = method
        self._n_models = n_models
        self._n_done = 0
        self._label = ""
        self._started = self._last_line = time.monotonic()

    def start(self, label: str) -> None:
        stop_if_interrupted()
        self._label = label
        self._write(self._n_done)

    def advance(self, share: float) -> None:
        """Note that this share of the current model is done."""
        stop_if_interrupted()
        if time.monotonic() - self._last_line >= SECONDS_BETWEEN_LINES:
            self._write(self._n_done + share)

    def finish(self) -> None:
        self._n_done += 1

    def _write(self, done: float) -> None:
        self._last_line = time.monotonic()
        line = f"training {self._method} for {self._label} ({self._n_done + 1} of {self._n_models})"
        if done:
            left = (self._last_line - self._started) * (self._n_models - done) / done
            line += (
                f", about {left / 60:.0f} min left" if left > 90 else f", about {left:.0f} s left"
            )
        log(line)
