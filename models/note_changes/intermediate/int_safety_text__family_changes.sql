-- One row per author and family: whether its whole n-gram is primary, and the test of its change.
{{ config(enabled=safety_text.compares_notes(), tags=['phi']) }}

{% set longest = safety_text.max_constituent_words() %}

with marked_before as (
    {{ safety_text.mark_extended(ref('int_safety_text__families'), ['author_id'], 'is_significant_before', 'is_extended_before') }}
),

marked_after as (
    {{ safety_text.mark_extended('marked_before', ['author_id'], 'is_significant_after', 'is_extended_after') }}
),

marked as (
    select
        *,
        is_significant_before and is_extended_before is null as is_primary_before,
        is_significant_after and is_extended_after is null as is_primary_after
    from marked_after
),

lengths as (
    {{ safety_text.family_lengths('marked') }}
),

-- Each listed n-gram is one test, and those with the same counts have the same result.
distinct_counts as (
    select
        author_id,
        n_notes_before,
        n_notes_after,
        sum(
            case when length <= {{ longest }} or (length = n_words and (is_primary_before or is_primary_after)) then n_of_length else 0 end
        ) as n_listed
    from lengths
    group by author_id, n_notes_before, n_notes_after
),

distinct_tables as (
    select
        distinct_counts.*,
        authors.n_notes_before as total_notes_before,
        authors.n_notes_after as total_notes_after,
        cast(distinct_counts.n_notes_after as double) as a,
        cast(authors.n_notes_after - distinct_counts.n_notes_after as double) as b,
        cast(distinct_counts.n_notes_before as double) as c,
        cast(authors.n_notes_before - distinct_counts.n_notes_before as double) as d
    from distinct_counts
    inner join {{ ref('safety_text__note_authors') }} as authors on distinct_counts.author_id = authors.author_id
),

-- The pooled z statistic is the signed root of Pearson's. The condition is that the smallest
-- expected count is at least 10.
measured as (
    select
        *,
        case
            when least(a + b, c + d) * least(a + c, b + d) >= 10 * (a + b + c + d) then {{ safety_text.chi_square('a', 'b', 'c', 'd') }}
        end as chi_square
    from distinct_tables
),

tested as (
    select
        *,
        {{ safety_text.chi_square_p_value('chi_square') }} as p_value,
        sum(case when chi_square is not null then n_listed end) over (partition by author_id) as n_tests,
        nullif(sum(n_listed) over (partition by author_id order by chi_square desc nulls last), 0) as last_rank
    from measured
),

statistics as (
    select
        author_id,
        n_notes_before,
        n_notes_after,
        total_notes_before,
        total_notes_after,
        c / (c + d) as share_before,
        a / (a + b) as share_after,
        (a * d - b * c) / ((a + b) * (c + d)) as share_change,
        sign(a * d - b * c) * sqrt(chi_square) as z_score,
        p_value,
        case when p_value is not null then {{ safety_text.q_value('p_value', 'last_rank', 'n_tests', 'author_id') }} end as q_value
    from tested
)

select
    *,
    case when q_value < 0.05 and z_score > 0 then 'rose' when q_value < 0.05 then 'fell' else 'none' end as direction
from marked
inner join statistics using (author_id, n_notes_before, n_notes_after)
