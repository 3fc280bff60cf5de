-- One row per alert and month behind it: those that met the rule, and the baseline before them.
{{ config(enabled=safety_text.has_input('reports')) }}

with alerts as (
    select label, unit, month_number, signals.direction, signals.first_month, months.first_baseline_month, months.last_baseline_month
    from {{ ref('int_safety_text__signals') }} as signals
    inner join {{ ref('int_safety_text__month_scores') }} as months using (label, unit, month_number)
    where signals.is_alert
),

unit_months as (
    select unit, month_number, count(*) as n_reports, {{ safety_text.sum_of_hashes('text_hash') }} as hash_sum
    from {{ ref('int_safety_text__dated_reports') }}
    group by unit, month_number
),

word_rules as (
    select concat_ws('|', {{ safety_text.term_rules() }}) as rules
),

-- The combined score draws on every label's terms.
training_sets as (
    select label, training_set_id from {{ ref('int_safety_text__training_sets') }}
    {% if safety_text.label_weights() %}
        union all
        select
            'combined' as label,
            {{ safety_text.literal(tojson(safety_text.label_weights(), sort_keys=true)) }}
            || {{ safety_text.fingerprint(safety_text.md5_number('training_set_id')) }} as training_set_id
        from {{ ref('int_safety_text__training_sets') }}
    {% endif %}
),

months as (
    select
        alerts.*,
        unit_months.month_number as counted_month,
        unit_months.n_reports as n_counted,
        unit_months.hash_sum,
        unit_months.month_number >= alerts.first_month as is_recent
    from alerts
    inner join unit_months on alerts.unit = unit_months.unit and alerts.month_number >= unit_months.month_number
    where
        unit_months.month_number >= alerts.first_month
        or unit_months.month_number between alerts.first_baseline_month and alerts.last_baseline_month
),

evidence as (
    select
        label,
        unit,
        month_number,
        cast(sum(case when is_recent then n_counted else 0 end) as bigint) as n_reports,
        cast(sum(case when is_recent then 0 else n_counted end) as bigint) as n_baseline_reports,
        left(md5(concat_ws(
            '|',
            unit,
            cast(month_number as string),
            direction,
            training_set_id,
            {{ safety_text.fingerprint('case when is_recent then hash_sum end') }},
            {{ safety_text.fingerprint('hash_sum') }}
        )), 16) as evidence_id
    from months
    inner join training_sets using (label)
    group by label, unit, month_number, direction, training_set_id
)

select
    label,
    unit,
    month_number,
    evidence.evidence_id,
    evidence.n_reports,
    evidence.n_baseline_reports,
    months.direction,
    months.counted_month,
    months.is_recent,
    {{ safety_text.md5_number("concat_ws('|', unit, cast(counted_month as string), cast(hash_sum as string), rules)") }} as words_id,
    -- Several labels often alert at once, on the same months.
    {{ safety_text.md5_number("concat_ws('|', unit, cast(month_number as string), cast(first_month as string))") }} as span_id
from months
inner join evidence using (label, unit, month_number)
cross join word_rules
