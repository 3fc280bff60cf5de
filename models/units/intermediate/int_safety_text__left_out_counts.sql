-- One row per label and way to leave a report out of its counts. A training report takes one from
-- its class and from each of its words, and any other takes nothing. So three ways serve all reports.
{{ config(enabled=safety_text.has_input('reports')) }}

with ways as (
    select label, training_set_id, {{ safety_text.explode_names(['positive', 'negative', 'none']) }} as own_class
    from {{ ref('safety_text__labels') }}
    where status <> 'skipped' and document_type = 'report'
)

select
    label,
    own_class,
    {{ safety_text.md5_number('training_set_id || own_class') }} as counts_id,
    own_class <> 'none' as is_training,
    cast(own_class = 'positive' as integer) as own_positives,
    cast(own_class = 'negative' as integer) as own_negatives
from ways
