-- One row per compared note, with the limits of its author and period.
-- An author's notes are numbered in blocks of 63, so that a set of them is the bits of a few
-- integers. Even blocks are before the change, and odd ones after.
{{ config(enabled=safety_text.compares_notes()) }}

{% set min_people = safety_text.setting('min_reports') %}

with authors as (
    select author_id, cast(row_number() over (order by author_id) as integer) as author_number
    from {{ ref('safety_text__note_authors') }}
    where is_compared
),

notes as (
    select
        note_id,
        author_id,
        author_number,
        period,
        written_at,
        person_key,
        n_words,
        row_number() over (partition by author_id, period order by written_at, note_id) - 1 as turn
    from {{ ref('int_safety_text__note_words') }}
    inner join authors using (author_id)
    where period is not null
),

people as (
    select
        author_id,
        period,
        count(*) as n_notes,
        row_number() over (partition by author_id, period order by count(*) desc) as person_rank
    from notes
    group by author_id, period, person_key
),

limits as (
    select
        author_id,
        period,
        -- As doubles, 7% of 100 is a little over 7.
        greatest(
            cast(ceil(sum(n_notes) * cast({{ safety_text.setting('min_note_share') }} as double) - 1e-9) as bigint), {{ min_people }}
        ) as min_notes,
        -- An n-gram in more notes than this is sure to meet the privacy floor.
        cast(sum(case when person_rank < {{ min_people }} then n_notes else 0 end) as bigint) as few_peoples_notes
    from people
    group by author_id, period
),

blocked as (
    select *, cast(floor(turn / 63) * 2 + case when period = 'after' then 1 else 0 end as integer) as block
    from notes
)

select
    note_id,
    author_id,
    author_number,
    period,
    written_at,
    person_key,
    n_words,
    block,
    cast(1 as bigint) << cast(turn % 63 as integer) as note_bit,
    cast(block as bigint) * 63 + turn % 63 as note_number,
    min_notes,
    few_peoples_notes
from blocked
inner join limits using (author_id, period)
