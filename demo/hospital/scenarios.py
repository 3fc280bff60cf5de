"""A topic is a kind of incident; a scenario is one way it happens, with its true labels."""

from dataclasses import dataclass

from .templates import lines


@dataclass(frozen=True)
class Scenario:
    labels: tuple[str, ...]
    weight: float
    events: tuple[str, ...]


@dataclass(frozen=True)
class Topic:
    details: tuple[str, ...]
    scenarios: tuple[Scenario, ...]


def scenario(*labels: str, weight: float, events: str) -> Scenario:
    return Scenario(labels, weight, lines(events))


def topic(*scenarios: Scenario, details: str) -> Topic:
    return Topic(lines(details), scenarios)
