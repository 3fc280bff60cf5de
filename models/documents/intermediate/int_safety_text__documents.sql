-- One row per document: everything about it but its text.
{{ config(enabled=safety_text.has_documents()) }}

with hashed as (
    select
        *,
        {{ safety_text.md5_number("case when features is null then text else text || features end") }} as text_hash,
        {{ safety_text.md5_number('person_id') }} as person_hash
    from {{ ref('int_safety_text__texts') }}
)

select
    document_type,
    document_id,
    text_hash,
    {{ safety_text.versions().tokeniser }} as tokeniser_version,
    person_id,
    reported_at,
    unit,
    coalesce(split, {{ safety_text.split_of_hash('coalesce(person_hash, text_hash)') }}) as split
    {{ safety_text.passthrough_columns('hashed') }}
from hashed
