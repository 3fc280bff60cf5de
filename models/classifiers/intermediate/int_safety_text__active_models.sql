-- One row per label and method: the model that scores it.
{{ config(enabled=safety_text.has_documents()) }}

with history as (
    select * from {{ ref('int_safety_text__model_history') }}
)

select model_id, document_type, label, method, settings, validation_positives, fair_quality
from {{ ref('int_safety_text__registry') }}
where
    part = 0
    and model_id in (select model_id from history where build_number = (select max(build_number) from history))
