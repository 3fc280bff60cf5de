"""The public tables, as the report's sections read them."""

from collections import defaultdict
from functools import cached_property
from typing import Any

from ..commands.warehouse import PublicTable, Warehouse
from .words import is_fragment

Row = dict[str, Any]
MAX_LABELS = 20


class Tables:
    def __init__(self, warehouse: Warehouse, built: list[PublicTable], narrative: bool) -> None:
        self._warehouse = warehouse
        self._relations = {table.short_name: table.relation for table in built}
        self.settings = warehouse.settings()
        # Whether the reader asked for what people wrote, and for who the patients are.
        self.narrative = narrative

    def rows(self, sql: str, *parameters: Any) -> list[Row]:
        """Run SQL in which `{name}` is a public table. One that was not built gives no rows."""
        try:
            query = sql.format_map(self._relations)
        except KeyError:
            return []
        return self._warehouse.rows(query, *parameters)

    def by_label(self, sql: str, *parameters: Any) -> dict[str, list[Row]]:
        """The rows of each label that is shown. The query has their list as $1."""
        groups = grouped(self.rows(sql, self.labels, *parameters), "label")
        return {label: groups[label] for label in self.labels if label in groups}

    @cached_property
    def labels(self) -> list[str]:
        """The labels that are shown: those in use, and past the cap those with most cases."""
        query = """
            select label from {models} where status = 'active'
            group by label order by max(train_positives) desc nulls last, label
        """
        used = [row["label"] for row in self.rows(query)]
        others = [row["label"] for row in self.rows("select label from {labels} order by label")]
        return list(dict.fromkeys(used + others))[:MAX_LABELS]


def distinct_terms(rows: list[Row], most: int) -> list[Row]:
    """The first row for each word, since a strong word brings its phrases along."""
    kept: list[Row] = []
    seen: set[str] = set()
    for row in rows:
        if not is_fragment(row["term"]) and seen.isdisjoint(words := row["term"].split()):
            kept.append(row)
            seen.update(words)
    return kept[:most]


def grouped(rows: list[Row], column: str) -> dict[Any, list[Row]]:
    groups = defaultdict(list)
    for row in rows:
        groups[row[column]].append(row)
    return dict(groups)
