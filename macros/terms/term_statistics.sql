{#- Completes each term's 2x2 table and adds its statistics.

    counts: (label, term, positives_with, negatives_with)
    labels: (label, n_positive, n_negative), whose `keep` columns are carried along

    Millions of terms share a few thousand distinct tables, so the arithmetic and the ranking are
    done on those. -#}
{% macro term_statistics(counts, labels, zero_reversed_scores, keep=[]) %}
    with distinct_counts as (
        select label, positives_with, negatives_with, count(*) as n_terms
        from {{ counts }}
        group by label, positives_with, negatives_with
    ),

    {#- Products of counts overflow integers. #}
    distinct_tables as (
        select
            *,
            cast(positives_with as double) as a,
            cast(n_positive - positives_with as double) as b,
            cast(negatives_with as double) as c,
            cast(n_negative - negatives_with as double) as d
        from distinct_counts
        inner join {{ labels }} using (label)
    ),

    measured as (
        select
            *,
            {{ safety_text.chi_square('a', 'b', 'c', 'd') }} as chi_square,
            sign(a * d - b * c) as raw_sign,
            ((a + 1) * (c + d + 1)) / ((c + 1) * (a + b + 1)) as smoothed_risk,
            {#- Where a class never has the term, each class gains pseudo-counts in proportion to its
                size. Equal ones would make every such term look risky for a rare label. #}
            case when a = 0 or c = 0 then (a + b) / (a + b + c + d) else 0 end as extra_positives,
            case when a = 0 or c = 0 then (c + d) / (a + b + c + d) else 0 end as extra_negatives
        from distinct_tables
    ),

    tested as (
        select
            *,
            {{ safety_text.chi_square_p_value('chi_square') }} as p_value,
            (a + extra_positives) / (a + b + 2 * extra_positives) as positive_share,
            (c + extra_negatives) / (c + d + 2 * extra_negatives) as negative_share,
            case when smoothed_risk >= 1 then smoothed_risk else -1 / smoothed_risk end as paper_score,
            sum(case when chi_square is not null then n_terms end) over (partition by label) as n_tests,
            sum(n_terms) over (partition by label order by chi_square desc nulls last) as last_rank,
            sum(n_terms) over (partition by label, chi_square) as n_tied
        from measured
    ),

    statistics as (
        select
            label,
            positives_with,
            negatives_with,
            n_positive - positives_with as positives_without,
            n_negative - negatives_with as negatives_without,
            {%- for column in keep %}
            {{ column }},
            {%- endfor %}
            chi_square,
            p_value,
            {{ safety_text.q_value('p_value', 'last_rank', 'n_tests', 'label') }} as q_value,
            case when chi_square is not null then cast(last_rank - n_tied + 1 as bigint) end as chi_square_rank,
            case raw_sign when 1 then 'positive' when -1 then 'negative' else 'none' end as direction,
            positive_share / negative_share as relative_risk,
            {%- set error = 'sqrt((1 - positive_share) / (a + extra_positives) + (1 - negative_share) / (c + extra_negatives))' %}
            positive_share / negative_share / exp({{ safety_text.z_95() }} * {{ error }}) as relative_risk_low,
            positive_share / negative_share * exp({{ safety_text.z_95() }} * {{ error }}) as relative_risk_high,
            {{ 'case when paper_score * raw_sign < 0 then 0 else paper_score end' if zero_reversed_scores else 'paper_score' }} as term_score
        from tested
    )

    select statistics.*, term, {{ safety_text.n_words('term') }} as n_words
    from {{ counts }}
    inner join statistics using (label, positives_with, negatives_with)
{%- endmacro %}
