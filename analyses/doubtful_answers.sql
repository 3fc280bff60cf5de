-- Which answers does the model most firmly dispute? They are the first to have read again.
-- A model tends to agree with the answers that trained it, so a dispute in `train` is the stronger.
{{ config(enabled=safety_text.has_input('reports')) }}

select report_id, label, known_label, probability, split, unit, reported_at
from {{ ref('safety_text__predictions') }}
where (known_label and probability < 0.1) or (not known_label and probability > 0.9)
order by abs(probability - 0.5) desc, label asc, report_id asc
