"""Turn folders of brat files, one for each annotator, into the notes and note_spans inputs."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

import pyarrow as pa

from .. import SafetyTextError
from . import Span

NOTES = pa.schema({"note_id": pa.string(), "text": pa.string(), "is_annotated": pa.bool_()})
SPANS = pa.schema(
    {
        "note_id": pa.string(),
        "start_char": pa.int64(),
        "end_char": pa.int64(),
        "category": pa.string(),
        "annotator": pa.string(),
    }
)
TEXT_BOUND = re.compile(r"(T\S+)\t(\S+) (\d+ \d+(?:;\d+ \d+)*)\t(.*)", re.DOTALL)

# What a character adds to an offset. Tools that write brat files differ on emoji and line ends.
WIDTHS: tuple[Callable[[str, str], int], ...] = (
    lambda char, following: 1,
    lambda char, following: 1 + (ord(char) > 0xFFFF),
    lambda char, following: int(char + following != "\r\n"),
)


class Mention(NamedTuple):
    line_number: int
    name: str
    category: str
    fragments: list[tuple[int, ...]]
    quote: str


def read_folders(
    folders: Sequence[Path], all_annotated: bool, skip: Collection[str]
) -> tuple[pa.Table, pa.Table]:
    """A note's id is its path in the folder without .txt. The folder names the annotator."""
    annotators = [folder.resolve().name for folder in folders]
    if max(Counter(annotators).values()) > 1:
        raise SafetyTextError("Two folders have the same name; name each after its annotator.")
    texts: dict[str, str] = {}
    rows = []
    for folder, annotator in zip(folders, annotators, strict=True):
        paths = sorted(folder.rglob("*.ann"))
        if not paths:
            raise SafetyTextError(f"{folder} holds no .ann file; give a folder of brat files.")
        for path in paths:
            note_id = path.relative_to(folder).with_suffix("").as_posix()
            text = _read(path.with_suffix(".txt"))
            if texts.setdefault(note_id, text) != text:
                raise SafetyTextError(
                    f"{path.with_suffix('.txt')} differs from another annotator's copy; "
                    "give one text to each file name."
                )
            spans = read_spans(path, text, skip)
            rows += [{"note_id": note_id, "annotator": annotator} | s._asdict() for s in spans]
    # brat makes an empty file for a note that nobody has opened, so a file alone proves nothing.
    notes = [list(texts), list(texts.values()), [all_annotated or None] * len(texts)]
    return pa.table(notes, schema=NOTES), pa.Table.from_pylist(rows, SPANS)


def read_spans(path: Path, text: str, skip: Collection[str]) -> list[Span]:
    """A broken-up mention gives one span, from its first part to its last."""
    lines = re.split(r"\r\n?|\n", _read(path).removeprefix("\ufeff"))
    skipped = _with_attribute(lines, skip)
    mentions = [
        _parse(path, number, line) for number, line in enumerate(lines, 1) if line.startswith("T")
    ]
    spans: set[Span] = set()
    for mention in _in_code_points(path, mentions, text):
        start, end = min(map(min, mention.fragments)), max(map(max, mention.fragments))
        # A mouse often takes the space beside a word too.
        written = text[start:end]
        start, end = end - len(written.lstrip()), start + len(written.rstrip())
        if start < end and mention.name not in skipped:
            spans.add(Span(start, end, mention.category))
    return sorted(spans)


def _read(path: Path) -> str:
    try:
        # As bytes, since Python's text mode would change line ends, and with them the offsets.
        return path.read_bytes().decode()
    except FileNotFoundError:
        raise SafetyTextError(f"{path} is missing; put it beside its .ann file.") from None
    except UnicodeDecodeError:
        raise SafetyTextError(f"{path} is not UTF-8; save it in that encoding.") from None


def _parse(path: Path, number: int, line: str) -> Mention:
    if not (match := TEXT_BOUND.fullmatch(line)):
        raise SafetyTextError(f"Line {number} of {path} is not a brat span; mend or remove it.")
    name, category, offsets, quote = match.groups()
    fragments = [tuple(map(int, pair.split())) for pair in offsets.split(";")]
    return Mention(number, name, category, fragments, quote)


def _with_attribute(lines: list[str], attributes: Collection[str]) -> set[str]:
    """The mentions that have one of the attributes, or whose event has."""
    fields = [fields for fields in map(str.split, lines) if len(fields) > 1]
    triggers = {name: rest[0].rpartition(":")[2] for name, *rest in fields if name[0] == "E"}
    return {
        triggers.get(rest[1], rest[1])
        for name, *rest in fields
        if name[0] in "AM" and len(rest) > 1
        if (rest[0] in attributes and len(rest) == 2)
        or "=".join([rest[0], *rest[2:]]) in attributes
    }


def _in_code_points(path: Path, mentions: list[Mention], text: str) -> list[Mention]:
    """Read the offsets in the first way by which every mention quotes the text."""
    first_faults = []
    for width in WIDTHS:
        offsets = list(accumulate(map(width, text, text[1:] + " "), initial=0))
        places = {offset: place for place, offset in reversed(list(enumerate(offsets)))}
        moved = [
            m._replace(fragments=[tuple(places.get(at, -1) for at in f) for f in m.fragments])
            for m in mentions
        ]
        faults = [mention.line_number for mention in moved if not _quotes(mention, text)]
        if not faults:
            return moved
        first_faults.append(faults[0])
    raise SafetyTextError(
        f"Line {max(first_faults)} of {path} does not quote the text at its offsets; "
        "restore the .txt file that was annotated."
    )


def _quotes(mention: Mention, text: str) -> bool:
    written = " ".join(text[start:end] for start, end in mention.fragments)
    return min(map(min, mention.fragments)) >= 0 and written.split() == mention.quote.split()
