-- One row per hit of the word list in a note, placed by word, and one more per note, with no
-- category, which records that it was read. Only new and edited notes are read.
{{ config(
    enabled=safety_text.has_input('notes'),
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

hits as {% call safety_text.compute_once() %}
    {{ safety_text.find_phrases('tokenised', key, 'risk_words') }}
{%- endcall %}

select
    {{ key | join(', ') }},
    label as category,
    first_word,
    last_word,
    is_negated,
    is_history,
    cast(null as string) as tokens
from hits
union all
-- Tokens are kept only where there are hits to find in the text.
select
    {{ key | join(', ') }},
    null as category,
    null as first_word,
    null as last_word,
    null as is_negated,
    null as is_history,
    case when note_id in (select hits.note_id from hits) then tokens end as tokens
from tokenised
