-- One row per n-gram and direction in which it moved for two or more authors.
{{ config(enabled=safety_text.compares_notes(), tags=['phi']) }}

with moves as (
    select
        family_id,
        direction,
        count(*) as n_authors,
        min(author_id) as author_id,
        cast(sum(n_notes_before) as bigint) as n_notes_before,
        cast(sum(n_notes_after) as bigint) as n_notes_after,
        cast(sum(total_notes_before) as bigint) as total_notes_before,
        cast(sum(total_notes_after) as bigint) as total_notes_after
    from {{ ref('int_safety_text__family_changes') }}
    where direction <> 'none'
    group by family_id, direction
    having count(*) > 1
),

families as (
    select * from moves
    inner join {{ safety_text.family_shapes() }} as shapes using (author_id, family_id)
),

marked as (
    {{ safety_text.mark_extended('families', ['direction', 'n_authors']) }}
),

listed as (
    {{ safety_text.list_ngrams('marked', 'is_extended is null') }}
)

select
    ngram,
    direction,
    length as n_words,
    n_authors,
    (select count(*) from {{ ref('safety_text__note_authors') }} where is_compared) as n_compared_authors,
    n_notes_before,
    n_notes_after,
    total_notes_before,
    total_notes_after,
    cast(n_notes_before as double) / total_notes_before as share_before,
    cast(n_notes_after as double) / total_notes_after as share_after,
    is_whole and is_extended is null as is_primary
from listed
