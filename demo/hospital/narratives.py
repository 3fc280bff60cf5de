"""Compose the sentences of one report."""

from collections.abc import Collection
from random import Random

from . import phrases
from .scenarios import Scenario, Topic
from .slots import SLOTS
from .templates import fill


def compose(
    topic: Topic, scenario: Scenario, labels: Collection[str], severity: str, rng: Random
) -> list[str]:
    def sometimes(chance: float, bank: tuple[str, ...]) -> list[str]:
        return [rng.choice(bank)] if rng.random() < chance else []

    middle = rng.sample(topic.details, rng.randint(1, len(topic.details)))
    if "communication" in labels:
        middle.append(rng.choice(phrases.HANDOFF_FAILURES))
    else:
        middle += sometimes(0.2, phrases.SOUND_HANDOFFS)
    if "technology" not in labels:
        middle += sometimes(0.12, phrases.SOUND_TECHNOLOGY)
    elif "technology" not in scenario.labels:
        middle.append(rng.choice(phrases.TECHNOLOGY_FAILURES))
    if "allergic_reaction" not in labels:
        middle += sometimes(0.14, phrases.ALLERGY_MENTIONS)
    rng.shuffle(middle)

    templates = [
        *sometimes(0.5, phrases.OPENINGS),
        rng.choice(scenario.events),
        *middle,
        *sometimes(0.75, phrases.OUTCOMES[severity]),
        *sometimes(0.7, phrases.CLOSINGS),
    ]
    return fill(templates, SLOTS, rng)
