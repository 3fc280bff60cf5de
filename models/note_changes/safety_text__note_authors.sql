-- One row per author of a usable note: whether they are compared, and if not, why.
{{ config(enabled=safety_text.compares_notes()) }}

{% set min_notes = safety_text.setting('min_author_notes') %}

with counts as (
    select
        author_id,
        count(case when period = 'before' then 1 end) as n_notes_before,
        count(case when period = 'after' then 1 end) as n_notes_after,
        count(case when written_at is null then 1 end) as n_undated_notes,
        count(case when written_at is not null and period is null then 1 end) as n_other_notes
    from {{ ref('int_safety_text__note_words') }}
    group by author_id
)

select
    *,
    least(n_notes_before, n_notes_after) >= {{ min_notes }} as is_compared,
    case
        when n_notes_before + n_notes_after + n_other_notes = 0 then 'no_dated_notes'
        when n_notes_before + n_notes_after = 0 then 'no_notes_of_the_kind'
        when greatest(n_notes_before, n_notes_after) < {{ min_notes }} then 'too_few_notes'
        when n_notes_before < {{ min_notes }} then 'too_few_notes_before'
        when n_notes_after < {{ min_notes }} then 'too_few_notes_after'
    end as reason
from counts
