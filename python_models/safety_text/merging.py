"""Greedy merging of authors' n-gram lists, most similar first."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from .build import Build
from .engines import Frame

SCHEMA = pa.schema(
    {
        "period": pa.string(),
        "step": pa.int32(),
        "left_step": pa.int32(),
        "left_author_id": pa.string(),
        "right_step": pa.int32(),
        "right_author_id": pa.string(),
        "author_ids": pa.list_(pa.string()),
        "n_shared_ngrams": pa.int64(),
        "n_ngrams": pa.int64(),
    }
)


def merge_authors(build: Build, owners: Frame) -> Frame:
    table = build.engine.fetch(owners)
    rows = []
    for period in ("before", "after"):
        own = table.filter(pc.field("period") == period)
        steps = merge_lists(own["author_ids"].to_pylist(), own["n_ngrams"].to_pylist())
        rows += [step | {"period": period} for step in steps]
    return build.engine.frame(pa.Table.from_pylist(rows, SCHEMA))


def merge_lists(owners: Sequence[Sequence[str]], counts: Sequence[int]) -> Iterator[dict[str, Any]]:
    """Each merge in turn, where `counts[i]` n-grams belong to just the authors `owners[i]`.

    Similarity is Jaccard's, and a merged list is the union. A list is known by its first author,
    and a tie goes to the pair that sorts first.
    """
    authors = sorted({author for group in owners for author in group})
    number = {author: n for n, author in enumerate(authors)}
    # One entry for each list and group of n-grams in it.
    lists = np.array([number[author] for group in owners for author in group], dtype=np.int64)
    groups = np.repeat(np.arange(len(owners)), [len(group) for group in owners])
    weights = np.array(counts, dtype=np.float64)

    def held_by(which: int) -> Any:
        held = np.zeros(len(owners), dtype=bool)
        held[groups[lists == which]] = True
        return held

    def shared_with(which: int) -> Any:
        return np.bincount(lists, (weights * held_by(which))[groups], minlength=len(authors))

    shared = np.array([shared_with(n) for n in range(len(authors))])
    members = {n: [author] for n, author in enumerate(authors)}
    made_at: dict[int, int] = {}
    for step in range(1, len(authors)):
        left, right = _most_similar(shared, list(members))
        yield {
            "step": step,
            "left_step": made_at.get(left),
            "left_author_id": None if left in made_at else authors[left],
            "right_step": made_at.get(right),
            "right_author_id": None if right in made_at else authors[right],
            "author_ids": members[left] + members[right],
            "n_shared_ngrams": int(shared[left, right]),
            "n_ngrams": int(shared[left, left] + shared[right, right] - shared[left, right]),
        }
        members[left] = members[left] + members.pop(right)
        made_at[left] = step
        is_kept = (lists != right) | ~held_by(left)[groups]
        lists, groups = np.where(lists == right, left, lists)[is_kept], groups[is_kept]
        shared[left] = shared[:, left] = shared_with(left)


def _most_similar(shared: Any, remaining: list[int]) -> tuple[int, int]:
    both = shared[np.ix_(remaining, remaining)]
    either = both.diagonal()[:, None] + both.diagonal() - both
    similarity = both / np.maximum(either, 1)
    np.fill_diagonal(similarity, -1)
    left, right = divmod(int(similarity.argmax()), len(remaining))
    return remaining[left], remaining[right]
