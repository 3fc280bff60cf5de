-- One row per held-out report and label that models are measured on, with its score and its answer.
{{ config(enabled=safety_text.has_input('reports')) }}

select document_id, label, documents.unit, examples.split, examples.is_positive, ranked.score, ranked.percentile
from {{ ref('int_safety_text__examples') }} as examples
inner join {{ ref('int_safety_text__documents') }} as documents using (document_type, document_id)
inner join {{ ref('int_safety_text__ranked_scores') }} as ranked using (document_id, label)
where document_type = 'report' and examples.split <> 'train'
