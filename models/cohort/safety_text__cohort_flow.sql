-- One row per step from the rows of the events input to the matched cases.
{{ config(enabled=safety_text.has_cohort()) }}

with steps as (
    select * from (
        values
        (1, 'unusable_row', 'The row is a copy, or lacks an id or a readable time.'),
        (2, 'unknown_encounter', 'Its encounter is missing or unusable.'),
        (3, 'same_incident', 'It was merged into an earlier event.'),
        (4, 'outside_stay', 'It is dated before admission or after discharge.'),
        (5, 'outside_study', 'The admission is outside the study window.'),
        (6, 'foreseen', 'A note in its window holds a monitoring term.'),
        (7, 'no_notes', 'Its window holds no note of the chosen types.'),
        (8, 'no_admission_note', 'No admission note was written before it.'),
        (9, 'unmatched', 'No eligible control was free.')
    ) as listed (step_number, step, description)
),

removed as (
    select 'unusable_row' as step from {{ ref('stg_safety_text__events') }}
    where exclusion_reason is not null
    union all
    select exclusion_reason as step from {{ ref('safety_text__cohort_events') }}
    where not is_case
    union all
    select 'unmatched' as step from {{ ref('safety_text__unmatched_cases') }}
),

counts as (
    select steps.step_number, steps.step, steps.description, count(removed.step) as n_removed
    from steps
    left join removed on steps.step = removed.step
    group by steps.step_number, steps.step, steps.description
),

running as (
    select
        *,
        cast((select count(*) from {{ ref('stg_safety_text__events') }}) - sum(n_removed) over (order by step_number) as bigint) as n_left
    from counts
)

select step_number, step, description, n_left + n_removed as n_before, n_removed, n_left
from running
