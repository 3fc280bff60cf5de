-- One row per label, level and band of unit size: how widely scores vary there.
{{ config(enabled=safety_text.has_input('reports')) }}

with units as (
    select
        *,
        case
            when n_reports < 10 then '1-9'
            when n_reports < 100 then '10-99'
            when n_reports < 1000 then '100-999'
            else '1000+'
        end as unit_size
    from {{ ref('safety_text__unit_scores') }}
),

scores as (
    select label, 'term' as level, '(all)' as unit_size, term_score as score
    from {{ ref('safety_text__term_scores') }}
    where n_words = 1 and label in (select label from {{ ref('int_safety_text__left_out_counts') }})
    union all
    select label, 'report' as level, '(all)' as unit_size, score from {{ ref('int_safety_text__ranked_reports') }}
    {% for level, score in {'unit': 'mean_score', 'unit_per_staff': 'score_per_staff'}.items() %}
        union all
        select
            label,
            '{{ level }}' as level,
            {{ safety_text.all_and_own('unit_size') }} as unit_size,
            {{ score }} as score
        from units
    {% endfor %}
)

select
    label,
    level,
    unit_size,
    count(*) as n_scores,
    avg(score) as mean,
    stddev_samp(score) as sd,
    {{ safety_text.quartiles('score') }}
from scores
where score is not null
group by label, level, unit_size
