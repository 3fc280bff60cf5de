-- One row per window of notes, as the common pipeline reads it.
{{ config(enabled=safety_text.has_windows(), tags=['phi']) }}

{% set slices = {
    'sex': 'stays.sex',
    'age_band': "case when stays.age < 18 then '0-17' when stays.age < 40 then '18-39' when stays.age < 65 then '40-64' else '65+' end",
} %}
{% for column in safety_text.extra_columns('encounters') %}
    {% do slices.update({column | lower: 'encounters.' ~ adapter.quote(column)}) %}
{% endfor %}

with fields as (
    select
        document_id,
        feature,
        '"' || {{ safety_text.regex_replace('feature', '\\W', '_') }} || '":' || cast(max(value) as string) as field
    from {{ ref('int_safety_text__window_features') }}
    group by document_id, feature
),

features as (
    select document_id, '{' || {{ safety_text.join_in_order('field', ',', ['feature']) }} || '}' as features
    from fields
    group by document_id
)

select
    times.document_id,
    texts.text,
    features.features,
    times.person_id,
    times.split,
    times.index_at as reported_at,
    stays.unit,
    {{ safety_text.literal(safety_text.setting('event_label')) }} as label,
    times.is_positive,
    {{ safety_text.json_of_texts(slices) }} as slices
from {{ ref('int_safety_text__index_times') }} as times
inner join {{ ref('int_safety_text__window_texts') }} as texts on times.document_id = texts.document_id
inner join features on times.document_id = features.document_id
inner join {{ ref('int_safety_text__stays') }} as stays on times.encounter_id = stays.encounter_id
inner join {{ safety_text.usable('encounters') }} as encounters on times.encounter_id = encounters.encounter_id
