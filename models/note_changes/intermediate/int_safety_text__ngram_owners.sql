-- One row per period and set of authors, with how many n-grams are significant for just that set.
-- It is all that merging needs to know. Each author has a row alone, even with no n-grams.
{{ config(enabled=safety_text.compares_notes()) }}

with families as (
    select period, array_sort(array_agg(author_id)) as author_ids, max(n_ngrams) as n_ngrams
    from {{ safety_text.period_families() }} as families
    group by period, family_id
    union all
    select period, {{ safety_text.array_of(['author_id']) }} as author_ids, 0 as n_ngrams
    from {{ ref('int_safety_text__compared_notes') }}
    group by period, author_id
)

select period, author_ids, cast(sum(n_ngrams) as bigint) as n_ngrams
from families
group by period, author_ids
