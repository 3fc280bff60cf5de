-- One row per recent finished month and unit, or '(all)', with enough reports to be held against the
-- months before it. A month's id changes when any report that it compares does.
{{ config(enabled=safety_text.has_input('reports')) }}

with months as {% call safety_text.compute_once() %}
    select
        month_number,
        unit,
        count(*) as n_reports,
        {{ safety_text.sum_of_hashes(safety_text.md5_number(
            "concat_ws('|', cast(text_hash as string), cast(month_number as string), coalesce(unit, ''), person_id)"
        )) }} as hash_sum
    from {{ ref('int_safety_text__dated_reports') }}
    where is_finished
    group by month_number, unit
{% endcall %},

recent as (
    select distinct month_number as tested_month from months
    where month_number > (select max(month_number) from months) - {{ safety_text.setting('emerging_months') }}
),

spans as (
    select
        recent.tested_month,
        months.*,
        {{ safety_text.all_and_own('months.unit') }} as scope
    from recent
    inner join months on recent.tested_month - months.month_number between 0 and {{ safety_text.setting('baseline_months') }}
),

totals as (
    select
        tested_month,
        scope,
        cast(sum(case when month_number = tested_month then n_reports else 0 end) as bigint) as n_positive,
        cast(sum(case when month_number < tested_month then n_reports else 0 end) as bigint) as n_negative,
        sum(hash_sum) as hash_sum
    from spans
    where scope is not null
    group by tested_month, scope
)

select
    tested_month as month_number,
    scope as unit,
    tested_month || ' ' || scope as label,
    n_positive,
    n_negative,
    left(md5(concat_ws(
        '|',
        cast(tested_month as string),
        {{ safety_text.term_rules() }},
        '{{ safety_text.setting("min_month_reports") }} {{ safety_text.setting("emerging_max_q") }}',
        cast(max(hash_sum) over (partition by tested_month) as string)
    )), 16) as month_id
from totals
where n_positive >= {{ safety_text.setting('min_month_reports') }} and n_negative >= {{ safety_text.min_baseline_reports() }}
