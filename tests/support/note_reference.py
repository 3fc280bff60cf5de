"""Significant n-grams by brute force: every n-gram of each length is counted, with no pruning."""

import re
from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import combinations, count, islice

import pandas as pd

from .warehouse import assert_same_rows

PERIODS = ("before", "after")
MAX_CONSTITUENT_WORDS = 120


def clean(text):
    return [word for word in re.split(r"[\W_]+", text.lower()) if len(word) > 1]


def parts(ngrams):
    return {part for ngram in ngrams for part in (ngram[1:], ngram[:-1])}


@dataclass
class Corpus:
    """One author's notes of one period."""

    note_ids: list
    notes: list
    people: list
    share: Fraction
    min_people: int

    @cached_property
    def significant(self):
        """Each significant n-gram, with how many notes hold it."""
        found = {}
        for n in count(1):
            held = [set(zip(*(w[i:] for i in range(n)), strict=False)) for w in self.notes]
            counts = Counter(ngram for own in held for ngram in own)
            least = -(-len(self.notes) * self.share // 1)
            level = {
                ngram: n_notes
                for ngram, n_notes in counts.items()
                if n_notes >= least and self._has_enough_people(ngram, held)
            }
            if not level:
                break
            found |= level
        return found

    def _has_enough_people(self, ngram, held):
        people = set()
        for person, own in zip(self.people, held, strict=True):
            if ngram in own:
                people.add(person)
                if len(people) == self.min_people:
                    return True
        return False

    @cached_property
    def primary(self):
        return self.significant.keys() - parts(self.significant)

    @cached_property
    def listed(self):
        return {g for g in self.significant if len(g) <= MAX_CONSTITUENT_WORDS} | self.primary

    @cached_property
    def texts(self):
        return [f" {' '.join(words)} " for words in self.notes]

    def count(self, ngram):
        phrase = f" {' '.join(ngram)} "
        return self.significant.get(ngram) or sum(phrase in text for text in self.texts)

    def template_words(self, words, n):
        """Any longer significant n-gram is made of significant ones of `n` words."""
        starts = (
            i for i in range(len(words) - n + 1) if tuple(words[i : i + n]) in self.significant
        )
        return len({place for i in starts for place in range(i, i + n)})


def corpora(notes, change_date, min_notes=100, share="0.1", min_people=5):
    """The corpus of each compared author and period."""
    notes = notes.dropna(subset=["author_id", "written_at"])
    periods = (notes.written_at >= change_date).map({False: "before", True: "after"})
    people = notes.get("person_id", notes.note_id).fillna(notes.note_id)
    found = {
        key: Corpus(
            list(own.note_id),
            [clean(text) for text in own.text],
            list(people[own.index]),
            Fraction(share),
            min_people,
        )
        for key, own in notes.groupby([notes.author_id, periods])
        if len(own) >= min_notes
    }
    return {key: own for key, own in found.items() if all((key[0], p) in found for p in PERIODS)}


def check(warehouse, name, columns, rows):
    """A table's columns must hold just these rows."""
    columns = columns.split()
    built = warehouse.sql(f"select {', '.join(columns)} from safety_text__{name}")
    assert_same_rows(built, pd.DataFrame(rows, columns=columns), name=name)


def check_author_ngrams(warehouse, reference):
    rows = [
        (author, period, " ".join(g), len(g), own.significant[g], len(own.notes), g in own.primary)
        for (author, period), own in reference.items()
        for g in own.listed
    ]
    columns = "author_id period ngram n_words n_notes total_notes is_primary"
    check(warehouse, "author_ngrams", columns, rows)


def merges(lists):
    """(authors, n-grams in both, n-grams in either) of each merge, by the definition."""
    lists = {(author,): set(ngrams) for author, ngrams in lists.items()}
    sizes = {}
    while len(lists) > 1:
        pairs = list(combinations(sorted(lists), 2))
        for a, b in (pair for pair in pairs if pair not in sizes):
            n_both = len(lists[a] & lists[b])
            sizes[a, b] = n_both, len(lists[a]) + len(lists[b]) - n_both
        a, b = max(pairs, key=lambda pair: Fraction(sizes[pair][0], sizes[pair][1] or 1))
        lists[tuple(sorted(a + b))] = lists.pop(a) | lists.pop(b)
        yield tuple(sorted(a + b)), *sizes[a, b]


def clusters(lists, n_clusters):
    """The groups of authors, largest first, before the last merges."""
    groups = {author: (author,) for author in lists}
    for authors, _, _ in islice(merges(lists), max(len(lists) - n_clusters, 0)):
        groups |= dict.fromkeys(authors, authors)
    return sorted(set(groups.values()), key=lambda group: (-len(group), group))
