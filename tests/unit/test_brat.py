import pandas as pd
import pytest

from safety_text.cli import main

from ..support.warehouse import DATA


def write(folder, name, text, *lines):
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    if text is not None:
        (folder / f"{name}.txt").write_bytes(text.encode() if isinstance(text, str) else text)
    (folder / f"{name}.ann").write_text("\n".join(lines), encoding="utf-8")
    return folder


def imported(out, *arguments):
    main(["import-brat", *map(str, arguments), "--out", str(out)])
    notes, spans = (pd.read_parquet(out / f"{name}.parquet") for name in ("notes", "note_spans"))
    spans = spans.merge(notes)
    spans["quote"] = [row.text[row.start_char : row.end_char] for row in spans.itertuples()]
    return notes.set_index("note_id"), spans


@pytest.mark.parametrize(
    ("text", "line", "quotes"),
    [
        ("Pt is angry.", "T1\tmood 6 11\tangry", ["angry"]),
        ("Pt is angry now", "T1\tmood 5 12\t angry ", ["angry"]),
        ("left and right arm", "T1\tsite 0 4;15 18\tleft arm", ["left and right arm"]),
        ("very\nangry", "T1\tmood 0 4;5 10\tvery angry", ["very\nangry"]),
        ("a\r\nb\r\nangry", "T1\tmood 6 11\tangry\r", ["angry"]),
        ("a\r\nb\r\nangry\r\n", "T1\tmood 4 9\tangry", ["angry"]),
        ("sad, mad", "T1\tmood 0 3\tsad\rT2\tmood 5 8\tmad", ["sad", "mad"]),
        ("🙂 İ angry", "T1\tmood 4 9\tangry", ["angry"]),
        ("🙂 İ angry", "T1\tmood 5 10\tangry", ["angry"]),
    ],
)
def test_offsets_point_into_the_file_as_it_is(tmp_path, text, line, quotes):
    notes, spans = imported(tmp_path, write(tmp_path / "a", "n", text, line))
    assert notes.text["n"] == text
    assert spans.quote.tolist() == quotes


def test_annotators_attributes_and_empty_files(tmp_path):
    lines = ["T1\tx 0 3\tsad", "T2\tx 4 7\tmad", "T3\tx 8 11\tbad", "E1\tx:T2", "#1\tNote T1\thm"]
    lines += ["A1\tNegated T1", "A2\tPOLARITY E1 NEG", "R1\tcause Arg1:T1 Arg2:T2"]
    first = write(tmp_path / "first", "ward/1.2", "sad mad bad", *lines)
    second = write(tmp_path / "second", "ward/1.2", "sad mad bad", lines[0])
    write(second, "calm", "All well")

    notes, spans = imported(tmp_path, first, second)
    assert notes.is_annotated.to_dict() == {"ward/1.2": None, "calm": None}
    by_annotator = spans.groupby("annotator").quote.agg(list).to_dict()
    assert by_annotator == {"first": ["mad", "bad"], "second": ["sad"]}

    notes, spans = imported(tmp_path, first, "--all-annotated", "--skip", "POLARITY=NEG")
    assert notes.is_annotated.all()
    assert spans.quote.tolist() == ["sad", "bad"]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("secret words", "T1\tx 1 7\tsecret", "Line 1 .* does not quote"),
        ("secret", "T1\tx 0 60\tsecret", "Line 1 .* does not quote"),
        ("secret", "T1 x secret", "not a brat span"),
        (None, "T1\tx 0 6\tsecret", "is missing"),
        (b"secret \xe9", "T1\tx 0 6\tsecret", "not UTF-8"),
    ],
)
def test_a_broken_file_is_named_and_not_quoted(tmp_path_factory, text, line, cause):
    folder = tmp_path_factory.mktemp("brat")
    with pytest.raises(SystemExit, match=cause) as stopped:
        imported(folder / "out", write(folder, "n", text, line))
    assert "secret" not in str(stopped.value)
    assert not (folder / "out").exists()


def test_annotators_must_share_a_text(tmp_path):
    with pytest.raises(SystemExit, match="differs"):
        imported(tmp_path, write(tmp_path / "a", "n", "one"), write(tmp_path / "b", "n", "two"))


@pytest.mark.skipif(not (DATA / "maccrobat").exists(), reason="the public data sets are absent")
def test_maccrobat_files_give_the_published_spans(tmp_path):
    notes, spans = imported(tmp_path, DATA / "maccrobat" / "brat")
    published = pd.read_parquet(DATA / "maccrobat" / "note_spans.parquet")
    published = published[published.note_id.isin(notes.index)]
    spans["category"] = spans.category.str.lower()
    ours = spans[spans.category.isin(published.category)][published.columns]
    assert len(notes) == 5
    assert set(map(tuple, ours.to_numpy())) == set(map(tuple, published.to_numpy()))
