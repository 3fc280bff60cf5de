-- One row per period and compared author, with their cluster when the last merges are undone.
{{ config(enabled=safety_text.compares_notes()) }}

with merges as (  -- noqa: PRS
    select *, max(step) over (partition by period) as last_step from {{ ref('int_safety_text__merges') }}
),

members as (
    select period, step, {{ safety_text.explode('author_ids') }} as author_id
    from merges
    where step <= last_step - {{ safety_text.setting('author_clusters') - 1 }}
),

tops as (
    select period, author_id, max(step) as step from members group by period, author_id
),

-- An author who is in no kept merge is a cluster of one.
sized as (
    select
        period,
        author_id,
        step,
        case when step is null then 1 else count(*) over (partition by period, step) end as n_authors,
        case when step is null then author_id else min(author_id) over (partition by period, step) end as first_author_id
    from (select distinct period, author_id from {{ ref('int_safety_text__compared_notes') }}) as authors
    left join tops using (period, author_id)
)

select
    period,
    author_id,
    cast(dense_rank() over (partition by period order by n_authors desc, first_author_id asc) as integer) as cluster_number,
    n_authors,
    step
from sized
