-- One row per period, cluster and family that is significant for one of its authors.
{{ config(enabled=safety_text.compares_notes(), tags=['phi']) }}

with clusters as (
    select period, author_id, cluster_number, n_authors as n_members, count(*) over (partition by period) - n_authors as n_others
    from {{ ref('safety_text__author_clusters') }}
),

counts as (
    select
        period,
        cluster_number,
        family_id,
        n_members,
        n_others,
        min(author_id) as author_id,
        count(*) as n_members_with,
        count(case when is_primary then 1 end) as n_members_primary,
        cast(sum(count(*)) over (partition by period, family_id) - count(*) as bigint) as n_others_with
    from {{ safety_text.period_families() }} as families
    inner join clusters using (period, author_id)
    group by period, cluster_number, family_id, n_members, n_others
),

-- At least 60% sensitive and 80% specific, in whole numbers so that the edges are exact.
judged as (
    select *, 5 * n_members_with >= 3 * n_members and 5 * n_others_with <= n_others and n_others > 0 as is_distinctive
    from counts
    inner join {{ safety_text.family_shapes() }} as shapes using (author_id, family_id)
),

marked as (
    {{ safety_text.mark_extended('judged', ['period', 'cluster_number'], 'is_distinctive') }}
)

select *, is_distinctive and is_extended is null as is_primary
from marked
