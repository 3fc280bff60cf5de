-- One row per alert and report behind it, in the months that met the rule or in the baseline before them.
{{ config(enabled=safety_text.has_input('reports')) }}

with alerts as (
    select label, unit, month_number, signals.direction, signals.first_month, months.first_baseline_month, months.last_baseline_month
    from {{ ref('int_safety_text__signals') }} as signals
    inner join {{ ref('int_safety_text__month_scores') }} as months using (label, unit, month_number)
    where signals.is_alert
),

reports as (
    select
        alerts.label,
        alerts.unit,
        alerts.month_number,
        alerts.direction,
        dated.document_type,
        dated.document_id,
        dated.text_hash,
        dated.month_number >= alerts.first_month as is_recent
    from alerts
    inner join {{ ref('int_safety_text__dated_reports') }} as dated
        on alerts.unit = dated.unit and alerts.month_number >= dated.month_number
    where dated.month_number >= alerts.first_month or dated.month_number between alerts.first_baseline_month and alerts.last_baseline_month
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

evidence as (
    select
        label,
        unit,
        month_number,
        count(case when is_recent then 1 end) as n_reports,
        count(case when not is_recent then 1 end) as n_baseline_reports,
        left(md5(concat_ws(
            '|',
            unit,
            cast(month_number as string),
            direction,
            training_set_id,
            {{ safety_text.fingerprint('case when is_recent then text_hash end') }},
            {{ safety_text.fingerprint('text_hash') }}
        )), 16) as evidence_id
    from reports
    inner join training_sets using (label)
    group by label, unit, month_number, direction, training_set_id
)

select * from reports
inner join evidence using (label, unit, month_number)
