-- Which clinical notes read like a label's cases, and so may tell of one that nobody reported?
-- Choose the label with --vars '{label: error}'. The scores were learnt on reports: use the order only.
{{ config(enabled=safety_text.has_documents() and safety_text.has_input('notes') and not safety_text.setting('stemming')) }}

with notes as (
    select * from {{ safety_text.usable('notes') }} as usable
)

select notes.note_id, notes.encounter_id, notes.written_at, scores.score, scores.n_known_words
from ({{ safety_text.score_text('notes', 'note_id', 'text', label=var('label', 'allergic_reaction')) }}) as scores
inner join notes on scores.id = notes.note_id
where scores.n_known_words >= 10
order by scores.score desc, notes.note_id asc
