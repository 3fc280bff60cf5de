{#- Scored terms as learners read them. `rich_place` numbers each label's 100 most
    information-rich terms by chi-square, in either direction. -#}
{% macro learner_terms(scored, term) %}
    with terms as (
        select label, {{ term }} as term, positives_with, negatives_with, chi_square_rank, term_score from {{ scored }}
    ),

    rich_terms as (
        select label, term, row_number() over (partition by label order by chi_square_rank, term) as rich_place
        from terms
        where chi_square_rank <= 100
    )

    select label, term, positives_with, negatives_with, term_score, case when rich_place <= 100 then rich_place end as rich_place
    from terms
    left join rich_terms using (label, term)
{%- endmacro %}
