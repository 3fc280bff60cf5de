-- One row per held-out report and label that models are measured on, with its score and its answer.
{{ config(enabled=safety_text.has_input('reports'), materialized='view') }}

select document_id, label, ranked.unit, ranked.split, ranked.is_positive, ranked.score, ranked.percentile
from {{ ref('int_safety_text__ranked_reports') }} as ranked
semi join (
    select document_id, label from {{ ref('int_safety_text__examples') }}
    where document_type = 'report' and split <> 'train'
) as examples using (document_id, label)
