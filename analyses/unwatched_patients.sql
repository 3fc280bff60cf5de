-- Which of today's patients rank highest with no sitter or other monitoring in their notes?
{{ config(enabled=safety_text.has_windows()) }}

select risk_rank, encounter_id, unit, is_flagged, risk_factors, last_note_at, authors
from {{ ref('safety_text__patient_risk') }}
where risk_rank is not null and not is_monitored
order by risk_rank, encounter_id
