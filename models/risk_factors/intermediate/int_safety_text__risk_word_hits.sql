-- One row per hit of the word list in a note, placed by word. A note with no hit has one empty
-- row, which records that it was read. Only new and edited notes are read.
{{ config(
    enabled=safety_text.finds_risk_factors(),
    materialized='incremental',
    post_hook="{{ safety_text.delete_stale_rows({'int_safety_text__note_keys': safety_text.word_hit_key()}) }}"
) }}

{% set key = safety_text.word_hit_key() %}

with new_notes as (
    select {{ key | join(', ') }}
    from {{ ref('int_safety_text__note_keys') }} as note_keys
    where {{ safety_text.is_not_stored('note_keys', key) }}
),

new_texts as (
    select new_notes.*, notes.text
    from {{ safety_text.usable('notes') }} as notes
    inner join new_notes on notes.note_id = new_notes.note_id
),

tokenised as {% call safety_text.compute_once() %}
    {{ safety_text.tokenise('new_texts', key) }}
{%- endcall %},

risk_words as (
    select trim(category) as label, keyword
    from {{ safety_text.risk_words() }}
    where trim(category) <> ''
),

hits as (
    {{ safety_text.find_phrases('tokenised', key, 'risk_words') }}
),

numbered as (
    select *, row_number() over (partition by {{ key | join(', ') }} order by first_word) as hit_number
    from hits
)

select
    {{ key | join(', ') }},
    numbered.label as category,
    numbered.first_word,
    numbered.last_word,
    numbered.is_negated,
    numbered.is_history,
    -- Finding the hits in the text takes the note's tokens, so its first hit keeps them.
    case when numbered.hit_number = 1 then tokenised.tokens end as tokens
from tokenised
left join numbered using ({{ key | join(', ') }})
