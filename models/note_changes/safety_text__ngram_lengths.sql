-- One row per author, period and length of a significant n-gram. Long constituents are counted.
{{ config(enabled=safety_text.compares_notes()) }}

with lengths as (
    {{ safety_text.family_lengths(safety_text.period_families() ~ ' as families') }}
),

counts as (
    select
        author_id,
        period,
        cast(length as integer) as n_words,
        cast(sum(n_of_length) as bigint) as n_ngrams,
        count(case when is_primary and length = lengths.n_words then 1 end) as n_primary
    from lengths
    group by author_id, period, length
)

select *, n_ngrams - n_primary as n_constituent
from counts
