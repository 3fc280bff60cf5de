import pandas as pd
import pytest

from ..support.samples import from_rows
from ..support.warehouse import DATA, Warehouse

pytest.importorskip("fugashi", reason="the [ja] extra is not installed")

CASES = {
    "患者が転倒した。頭部を打撲！意識は？": ["患者 が 転倒 し た", "頭部 を 打撲", "意識 は"],
    "Pt c/o pain. K 2.9のためＩＣＵへ": ["pt c/o pain", "k 2.9 の ため icu へ"],
    "ｲﾝｽﾘﾝを投与した．２．５ｍｇを追加．": ["インスリン を 投与 し た", "2.5mg を 追加"],
    "<p>発熱</p>\n嘔吐\x00下痢": ["発熱", "嘔吐 下痢"],
    "Dr. Lee gave 2.5 mg. Pt fell.": ["dr lee gave 2.5 mg", "pt fell"],
}
ROWS = [("患者誤認があった。wrong", True)] * 12 + [("患者が歩いた。", False)] * 12
INPUTS = from_rows(ROWS)
INPUTS["reports"] = pd.concat(
    [INPUTS["reports"], pd.DataFrame({"report_id": list("abcde"), "text": list(CASES)})]
)
RUN = "run -s +safety_text__sentences +int_safety_text__relative_risk_scores"


@pytest.fixture(scope="module")
def built(shared_warehouse):
    shared_warehouse.load(**INPUTS).dbt(RUN, japanese=True, methods=["relative_risk"])
    return shared_warehouse


def sentences_of(warehouse):
    rows = warehouse.table("sentences").sort_values("sentence_number")
    return rows.groupby("document_id").sentence.agg(list)


def test_japanese_and_mixed_reports_are_cut_into_words_and_sentences(built):
    assert sentences_of(built)[list("abcde")].tolist() == list(CASES.values())


def test_only_nouns_and_english_words_are_scored(built):
    terms = built.table("term_scores").set_index("term")
    assert terms.is_noun[["誤認", "歩い", "が"]].tolist() == [True, False, False]
    assert terms.chi_square["歩い"] == 24
    scores = built.sql("from int_safety_text__relative_risk_scores").set_index("document_id").score
    assert scores["r0"] == pytest.approx(terms.term_score[["患者", "誤認", "wrong"]].mean())
    assert scores["r12"] == pytest.approx(terms.term_score["患者"])


def test_a_user_dictionary_keeps_a_compound_whole(built, tmp_path):
    warehouse = Warehouse(tmp_path)
    warehouse.path.write_bytes(built.path.read_bytes())
    (tmp_path / "terms.txt").write_text("患者誤認\n", encoding="utf-8")
    warehouse.load(**INPUTS | {"reports": INPUTS["reports"].query("report_id != 'a'")}).dbt(
        RUN,
        japanese=True,
        japanese_dictionaries=[str(tmp_path / "terms.txt")],
        methods=["relative_risk"],
    )
    assert sentences_of(warehouse)["r0"] == ["患者誤認 が あっ た", "wrong"]
    terms = warehouse.table("term_scores").set_index("term")
    assert terms.is_noun["患者誤認"]
    assert "誤認" not in terms.index
    assert warehouse.holding("打撲") == []


def test_japanese_is_excluded_while_it_is_off(warehouse):
    texts = [
        "熱がある。",
        "転倒転落",
        "CT検査",
        "Fell. 頭部打撲傷 noted",
        "SEEN BY 田中 TODAY",
        "38.5°",
    ]
    warehouse.load(**from_rows([(text, True) for text in texts]))
    warehouse.dbt("run -s +stg_safety_text__reports")
    reasons = warehouse.sql("from stg_safety_text__reports order by report_id").exclusion_reason
    assert reasons.fillna("").str.contains("[ja]", regex=False).tolist() == [True] * 4 + [False] * 2


@pytest.mark.skipif(not (DATA / "japanese_symptoms").exists(), reason="the real data is absent")
def test_the_nouns_of_fever(warehouse):
    warehouse.vars = {
        name: str(DATA / "japanese_symptoms" / f"{name}.parquet")
        for name in ("reports", "report_labels")
    }
    warehouse.dbt("run -s +safety_text__term_scores", japanese=True)
    nouns = warehouse.sql("""
        select term from safety_text__term_scores where label = 'fever' and is_noun
        order by chi_square desc limit 3
    """)
    assert set(nouns.term) == {"熱", "微熱", "高熱"}
