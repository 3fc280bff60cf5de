-- One row per author and n-gram that is significant in either period.
{{ config(enabled=safety_text.compares_notes(), tags=['phi']) }}

with listed as (
    {{ safety_text.list_ngrams(ref('int_safety_text__family_changes'), 'is_primary_before or is_primary_after') }}
)

select
    author_id,
    ngram,
    length as n_words,
    n_notes_before,
    n_notes_after,
    total_notes_before,
    total_notes_after,
    share_before,
    share_after,
    share_change,
    z_score,
    p_value,
    q_value,
    direction,
    is_significant_before,
    is_significant_after,
    is_significant_before <> is_significant_after as crossed_threshold,
    is_whole and is_primary_before as is_primary_before,
    is_whole and is_primary_after as is_primary_after
from listed
