"""Fill sentence templates: `[a|b]` is a choice and `{name}` a slot."""

import re
from collections.abc import Mapping, Sequence
from random import Random
from textwrap import dedent

CHOICE = re.compile(r"\[([^\[\]]*)\]")
SLOT = re.compile(r"\{(\w+)\}")


def lines(block: str) -> tuple[str, ...]:
    """One template a line; an indented line continues the one above."""
    return tuple(re.sub(r"\n +", " ", dedent(block)).strip().splitlines())


def fill(templates: Sequence[str], slots: Mapping[str, str], rng: Random) -> list[str]:
    """A slot keeps one value across the sentences, so a story does not change drug midway."""
    values: dict[str, str] = {}

    def choose(options: str) -> str:
        return rng.choice(options.split("|"))

    def value_of(slot: re.Match[str]) -> str:
        name = slot[1]
        if name not in values:
            values[name] = choose(slots[name])
        return values[name]

    chosen = (CHOICE.sub(lambda choice: choose(choice[1]), template) for template in templates)
    filled = (SLOT.sub(value_of, sentence) for sentence in chosen)
    return [sentence[0].upper() + sentence[1:] for sentence in filled]
