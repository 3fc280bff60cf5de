-- One row per month, unit or '(all)', and term that is in more of the month's reports than chance explains.
{{ config(enabled=safety_text.has_input('reports')) }}

with comparisons as (
    select * from {{ ref('int_safety_text__month_comparisons') }}
),

counts as (
    select * from {{ ref('int_safety_text__rising_terms') }}
    where term is not null
),

-- Chi-square overstates a term seen twice in a short month, so p-values are Fisher's, one-sided: the
-- chance of each table at least as uneven. Beyond ten standard deviations they add nothing.
tables as (
    select distinct label, positives_with as a, n_positive - positives_with as b, negatives_with as c, n_negative - negatives_with as d
    from counts
    inner join comparisons using (label)
),

uneven_tables as (
    select *, {{ safety_text.explode(safety_text.integers('least(b, c, cast(floor(10 * sqrt(a)) as bigint) + 20) + 1')) }} as place
    from tables
),

p_values as (
    select
        label,
        a as positives_with,
        c as negatives_with,
        sum({{ safety_text.hypergeometric('a + place - 1', 'b - place + 1', 'c - place + 1', 'd + place - 1') }}) as p_value
    from uneven_tables
    group by label, a, c
),

ranked as (
    select
        *,
        unit = '(all)' as is_overall,
        count(*) over (partition by month_number, unit = '(all)' order by p_value) as p_rank
    from counts
    inner join p_values using (label, positives_with, negatives_with)
    inner join (select label, month_number, unit, n_positive, n_negative from comparisons) as sizes using (label)
),

adjusted as (
    select *, {{ safety_text.q_value('p_value', 'p_rank', 'n_tests', 'month_number, is_overall') }} as q_value
    from ranked
),

found as {% call safety_text.compute_once() %}
    select * from adjusted
    where q_value <= {{ safety_text.setting('emerging_max_q') }}
{% endcall %},

statistics as (
    {{ safety_text.term_statistics('found', 'comparisons', false) }}
)

select
    {{ safety_text.month_start('found.month_number') }} as month,
    found.unit,
    term,
    found.stem,
    statistics.n_words,
    found.month_number = (select max(month_number) from comparisons) as is_latest,
    found.negatives_with = 0 as is_new,
    found.positives_with as reports_with,
    found.n_positive as n_reports,
    found.negatives_with as baseline_reports_with,
    found.n_negative as n_baseline_reports,
    statistics.relative_risk,
    statistics.relative_risk_low,
    statistics.relative_risk_high,
    statistics.chi_square,
    found.p_value,
    found.q_value,
    found.n_tests
from found
inner join statistics using (label, term)
