-- One row per tracked phrase and month that has compared notes.
{{ config(enabled=safety_text.compares_notes()) }}

{% set phrases = safety_text.setting('tracked_phrases') %}

with given as (
    {% for phrase in phrases or [''] %}
        select {{ safety_text.literal(phrase) }} as text {{ 'union all' if not loop.last }}
    {% endfor %}
),

phrases as (
    select distinct {{ safety_text.padded_note_words('text') }} as phrase from given where text <> ''
),

notes as {% call safety_text.compute_once() %}
    select cast(date_trunc('month', written_at) as date) as month, {{ safety_text.padded_note_words('text') }} as words
    from {{ safety_text.usable('notes') }} as notes
    semi join {{ ref('int_safety_text__compared_notes') }} using (note_id)
    where {{ 'true' if phrases else 'false' }}
{% endcall %},

counts as (
    select trim(phrase) as phrase, month, count(*) as n_notes, count(case when contains(words, phrase) then 1 end) as n_notes_with
    from notes
    cross join phrases
    group by phrases.phrase, month
)

select *, 1e3 * n_notes_with / n_notes as per_1000_notes
from counts
