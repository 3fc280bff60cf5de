-- One row per usable document, with its text.
{{ config(enabled=safety_text.has_documents(), materialized='view') }}

select
    'report' as document_type,
    report_id as document_id,
    text,
    cast(null as string) as features,
    reported_at,
    unit,
    person_id,
    split
    {{ safety_text.passthrough_columns('reports') }}
from {{ safety_text.usable('reports') }} as reports
{% if safety_text.has_windows() %}
    union all
    select
        'window' as document_type,
        document_id,
        text,
        features,
        reported_at,
        unit,
        person_id,
        split
        {{ ', null' * safety_text.setting('passthrough_columns') | length }}
    from {{ ref('int_safety_text__windows') }}
{% endif %}
