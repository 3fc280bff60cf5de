-- One row per usable note: what decides its risk factors, and its split.
{{ config(enabled=safety_text.finds_risk_factors()) }}

with word_list as (
    select left(md5('{{ safety_text.phrases_version() }}|' || {{ safety_text.fingerprint('word_hash') }}), 16) as word_list_id
    from (
        select distinct {{ safety_text.md5_number("concat_ws('|', category, keyword)") }} as word_hash
        from {{ safety_text.risk_words() }}
    ) as words
),

hashed as (
    select
        note_id,
        split,
        is_annotated,
        length(text) as n_chars,
        {{ safety_text.md5_number('text') }} as text_hash,
        {{ safety_text.md5_number('person_id') }} as person_hash
    from {{ safety_text.usable('notes') }} as notes
)

select
    note_id,
    text_hash,
    word_list_id,
    n_chars,
    is_annotated,
    coalesce(split, {{ safety_text.split_of_hash('coalesce(person_hash, text_hash)') }}) as split
from hashed
cross join word_list
