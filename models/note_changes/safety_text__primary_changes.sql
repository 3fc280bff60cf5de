-- One row per author and primary n-gram of either period, so that a template is one row.
{{ config(enabled=safety_text.compares_notes(), materialized='view', tags=['phi']) }}

with primaries as (
    select * from {{ ref('safety_text__ngram_changes') }}
    where is_primary_before or is_primary_after
),

moved as (
    select author_id, direction, ngram, n_words, share_change from primaries where direction <> 'none'
),

-- A new template also lifts the common phrases within it, which were primary until it came.
carried as (
    select parts.author_id, parts.ngram
    from moved as parts
    inner join moved as wholes on parts.author_id = wholes.author_id and parts.direction = wholes.direction
    where
        parts.n_words < wholes.n_words
        and abs(parts.share_change) <= 2 * abs(wholes.share_change)
        and contains(' ' || wholes.ngram || ' ', ' ' || parts.ngram || ' ')
)

select
    *,
    cast(rank() over (partition by author_id order by abs(share_change) desc) as bigint) as change_rank
from primaries
anti join carried using (author_id, ngram)
