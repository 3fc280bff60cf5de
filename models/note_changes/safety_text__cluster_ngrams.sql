-- One row per period, cluster and n-gram that is significant for one of its authors.
-- A view, since it would otherwise store the text of every n-gram again for each period.
{{ config(enabled=safety_text.compares_notes(), materialized='view', tags=['phi']) }}

with listed as (
    {{ safety_text.list_ngrams(ref('int_safety_text__cluster_families'), 'is_primary or n_members_primary > 0') }}
)

select
    period,
    cluster_number,
    ngram,
    length as n_words,
    n_members_with,
    n_members,
    n_others_with,
    n_others,
    cast(n_members_with as double) / n_members as sensitivity,
    cast(n_others - n_others_with as double) / nullif(n_others, 0) as specificity,
    is_distinctive,
    is_whole and is_primary as is_primary
from listed
