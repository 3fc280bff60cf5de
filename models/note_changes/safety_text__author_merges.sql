-- One row per period and step of its merge tree.
{{ config(enabled=safety_text.compares_notes()) }}

select
    period,
    step,
    left_step,
    left_author_id,
    right_step,
    right_author_id,
    cast({{ safety_text.count_items('author_ids') }} as bigint) as n_authors,
    n_shared_ngrams,
    n_ngrams,
    cast(n_shared_ngrams as double) / nullif(n_ngrams, 0) as similarity
from {{ ref('int_safety_text__merges') }}
