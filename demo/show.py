"""Show what a build made: `python -m demo.show`, with the warehouse in SAFETY_TEXT_DB."""

import os
import textwrap

import duckdb

SECTIONS = {
    "Top terms (safety_text__term_scores)": """
        select label, term, positives_with, negatives_with,
            round(chi_square) as chi_square, round(term_score, 1) as term_score
        from safety_text__term_scores
        where direction = 'positive'
        qualify row_number() over (partition by label order by chi_square_rank, term) <= 3
        order by label, chi_square desc
    """,
    "The likeliest unlabelled reports (safety_text__predictions)": """
        select label, round(probability, 2) as probability,
            left(regexp_replace(text, '\\s+', ' ', 'g'), 80) as text
        from safety_text__predictions
        inner join safety_text__demo_reports using (report_id)
        where known_label is null
        qualify row_number() over (partition by label order by probability desc) <= 2
        order by label, probability desc
    """,
}


def main(path: str) -> None:
    with duckdb.connect(path, read_only=True) as db:
        for title, query in SECTIONS.items():
            print(f"\n{title}")
            db.sql(query).show(max_width=130, max_col_width=82)
        tables = db.sql("from (show tables) where starts_with(name, 'safety_text__')").fetchall()
    print(f"The hospital is synthetic. These tables are in {path}, as safety_text__<name>:")
    names = [name.removeprefix("safety_text__") for (name,) in tables if "__demo_" not in name]
    print(textwrap.fill(", ".join(names), 100, initial_indent="  ", subsequent_indent="  "))


if __name__ == "__main__":
    main(os.environ["SAFETY_TEXT_DB"])
