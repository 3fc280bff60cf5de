-- One row per note that has an author: its period, NULL if the note is not one to compare, and a
-- hash of each of its words. Hashes are several times quicker than words to store and to count.
{{ config(enabled=safety_text.compares_notes(), tags=['phi']) }}

{% set note_types = safety_text.setting('compared_note_types') %}
{% set opening = safety_text.setting('note_opening') %}

with dated as {% call safety_text.compute_once() %}
    select
        note_id,
        author_id,
        written_at,
        {{ safety_text.person_key("'note ' || note_id") }} as person_key,
        text,
        case
            {% if note_types %}
                when not coalesce({{ safety_text.is_one_of('note_type', note_types) }}, false) then null
            {% endif %}
            {% if opening %}
                when instr({{ safety_text.padded_note_words('text') }}, {{ safety_text.padded_note_words(safety_text.literal(opening)) }}) <> 1 then null
            {% endif %}
            when written_at < cast({{ safety_text.literal(safety_text.setting('change_date')) }} as timestamp) then 'before'
            when written_at is not null then 'after'
        end as period
    from {{ safety_text.usable('notes') }} as notes
    where author_id is not null
{% endcall %},

compared as (
    select note_id, author_id, period, written_at, person_key, case when period is not null then text end as text
    from dated
),

hashed as (
    select
        note_id,
        author_id,
        period,
        written_at,
        person_key,
        {{ safety_text.map_items(safety_text.note_words('text'), 'word', safety_text.fast_hash('word')) }} as word_keys
    from compared
)

select *, cast({{ safety_text.count_items('word_keys') }} as bigint) as n_words
from hashed
