-- One row per test example and slice that it is in.
{{ config(enabled=safety_text.has_documents(), materialized='view') }}

with examples as (
    select documents.*, examples.label
    from {{ ref('int_safety_text__examples') }} as examples
    inner join {{ ref('int_safety_text__documents') }} as documents
        on examples.document_type = documents.document_type and examples.document_id = documents.document_id
    where examples.split = 'test'
),

{% set columns = {'period': 'year(reported_at)', 'unit': 'unit'} %}
{% for column in safety_text.setting('passthrough_columns') %}
    {% do columns.setdefault(column, adapter.quote(column)) %}
{% endfor %}

slices as (
    select
        document_type,
        document_id,
        label,
        'keywords' as slice_type,
        case when scores.score > 0 then 'any' else 'none' end as slice
    from {{ ref('int_safety_text__held_out_scores') }} as scores
    where method = 'keywords' and split = 'test'
    {% for name, column in columns.items() %}
        union all
        select document_type, document_id, label, {{ safety_text.literal(name) }} as slice_type, cast({{ column }} as string) as slice
        from examples
    {% endfor %}
    {% if safety_text.has_windows() %}
        union all
        select 'window' as document_type, document_id, label, {{ safety_text.explode_object('slices', 'slice_type', 'slice') }}
        from {{ ref('int_safety_text__windows') }}
        where split = 'test'
    {% endif %}
)

select distinct * from slices
where slice is not null
