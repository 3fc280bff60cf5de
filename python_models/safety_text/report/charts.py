"""Plotly figures as plain data. report.js holds the look that they share."""

import html
from collections.abc import Sequence
from typing import Any

from .tables import Row
from .words import shorten

BLUE, RED, AMBER, GREY, PALE = "#1f5fa8", "#c2381f", "#e69f00", "#6b7480", "#c4cad2"
# Okabe and Ito's colours, which colour-blind readers can tell apart.
PALETTE = ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#7a6a00", "#444444")

LOG_TICKS = [step * 10**power for power in range(7) for step in (1, 3)]

Figure = dict[str, Any]


def figure(traces: list[Figure], x: Figure, y: Figure, height: int = 340, **layout: Any) -> Figure:
    return {"data": traces, "layout": {"xaxis": x, "yaxis": y, "height": height, **layout}}


def axis(title: str = "", **options: Any) -> Figure:
    return ({"title": {"text": title}} if title else {}) | options


def named_rows(names: Sequence[str]) -> Figure:
    """An axis with a name at 0, 1, 2 and on, from the top. Two rows may share a name."""
    return axis(
        tickvals=list(range(len(names))),
        ticktext=[plain(shorten(name, 44)) for name in names],
        range=[len(names) - 0.4, -0.6],
    )


def rows_height(n_rows: int) -> int:
    return 90 + 24 * n_rows


def line(x: Sequence[Any], y: Sequence[Any], colour: str, **style: Any) -> Figure:
    line = {"color": colour, "width": 1.5} | style
    return {"mode": "lines", "x": x, "y": y, "line": line, "hoverinfo": "skip", "showlegend": False}


def points(
    x: Sequence[Any], y: Sequence[Any], colour: str | list[str], hover: Sequence[str], size: int = 9
) -> Figure:
    return {
        "mode": "markers",
        "x": x,
        "y": y,
        "marker": {"color": colour, "size": size},
        "hovertext": ["<br>".join(map(plain, text.split("\n")[:3])) for text in hover],
        "hoverinfo": "text",
        "showlegend": False,
    }


def in_legend(trace: Figure, name: str) -> Figure:
    return trace | {"name": plain(name), "showlegend": True}


def intervals(rows: Sequence[Row], colour: str | list[str], hover: Sequence[str]) -> Figure:
    """A point at each row's `value`, with a bar from its `low` to its `high`."""
    bar = {"type": "data", "symmetric": False, "color": PALE, "thickness": 2.5, "width": 0}
    for side, end in (("array", "high"), ("arrayminus", "low")):
        bar[side] = [0 if r[end] is None else round(abs(r[end] - r["value"]), 4) for r in rows]
    return points(column(rows, "value"), list(range(len(rows))), colour, hover) | {"error_x": bar}


def dumbbells(before: list[float], after: list[float]) -> Figure:
    x = [value for pair in zip(before, after, strict=True) for value in (*pair, None)]
    return line(x, [place // 3 for place in range(len(x))], PALE, width=2.5)


def upright(x: float) -> Figure:
    style = {"color": GREY, "width": 1, "dash": "dot"}
    return {"type": "line", "x0": x, "x1": x, "yref": "paper", "y0": 0, "y1": 1, "line": style}


def column(rows: Sequence[Row], name: str, digits: int = 4) -> list[Any]:
    return [round(r[name], digits) if isinstance(r[name], float) else r[name] for r in rows]


def plain(text: str) -> str:
    """Plotly reads tags and entities in every text, so users' text is escaped for it too."""
    return html.escape(shorten(text, 90), quote=False)
