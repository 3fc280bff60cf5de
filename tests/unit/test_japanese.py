import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from safety_text import SafetyTextError
from safety_text.japanese.dictionaries import Dictionaries
from safety_text.japanese.segmenter import Segmenter

pytest.importorskip("fugashi", reason="the [ja] extra is not installed")
unidic_lite = pytest.importorskip("unidic_lite")


def dictionaries(*paths, system=""):
    return Dictionaries.read(
        {"japanese_dictionaries": list(map(str, paths)), "japanese_system_dictionary": system}
    )


def words(text, *paths, system=""):
    return Segmenter(dictionaries(*paths, system=system)).segment(text)[0].split()


@pytest.fixture(scope="module")
def segmenter():
    return Segmenter(dictionaries())


@settings(deadline=None)
@given(st.text("熱がある患者カテーテル。 \n\tab1.-😀", max_size=40))
def test_only_spaces_are_added(segmenter, text):
    spaced = segmenter.segment(text)[0]
    assert "".join(spaced.split()).replace("。", ".") == "".join(text.split()).replace("。", ".")
    assert spaced.count("\n") == text.count("\n")


def test_a_text_of_one_very_long_line(segmenter):
    assert segmenter.segment("患者が転倒" * 20_000)[0].split() == ["患者", "が", "転倒"] * 20_000


def test_a_mecab_source_file_in_shift_jis(tmp_path):
    path = tmp_path / "medical.csv"
    path.write_bytes("Ｂ型肝炎,1285,1285,100,名詞\r\n型肝炎,,,\r\n熱,,,\r\n".encode("cp932"))
    assert words("B型肝炎と情熱", path) == ["B型肝炎", "と", "情熱"]


def test_a_compiled_dictionary(tmp_path):
    source, compiled = tmp_path / "user.csv", tmp_path / "user.dic"
    source.write_text("手元情報,5139,5139,-5000,名詞,普通名詞,一般,*,*,*\n", encoding="utf-8")
    options = f"index -f utf8 -t utf8 -d {unidic_lite.DICDIR} -u {compiled} {source}"
    build = "import fugashi, sys; fugashi.build_dictionary(sys.argv[1])"
    subprocess.run([sys.executable, "-c", build, options], check=True, capture_output=True)
    assert words("手元情報を見る") == ["手元", "情報", "を", "見る"]
    assert words("手元情報を見る", compiled) == ["手元情報", "を", "見る"]


def test_the_id_follows_a_dictionary_s_content(tmp_path):
    path = tmp_path / "terms.txt"
    identities = set()
    for content in ("誤薬\n転落", "転落\n誤薬\n", "誤薬"):
        path.write_text(content, encoding="utf-8")
        identities.add(dictionaries(path).identity)
    assert len(identities) == 2


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("terms.xlsx", b"", "is not a .dic"),
        ("terms.txt", "誤薬".encode("utf-16"), "UTF-8 or Shift JIS"),
        ("terms.dic", b"not a dictionary" * 10, "compiled in UTF-8"),
    ],
)
def test_a_broken_dictionary_is_explained(tmp_path, name, content, message):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(SafetyTextError, match=message):
        words("熱", tmp_path / name)


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "fugashi", None)
    with pytest.raises(SafetyTextError, match=r"dbt-safety-text\[ja\]"):
        words("熱")
