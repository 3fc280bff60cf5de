-- One row per row of the report_labels input, typed, with the reason if it cannot be used.
-- depends_on: {{ ref('stg_safety_text__settings') }}

with feed as (
    {{ safety_text.select_input('report_labels') }}
),

trimmed as (
    select
        trim(report_id) as report_id,
        trim(label) as label,
        is_positive,
        nullif(trim(labelled_at), '') as labelled_at,
        nullif(trim(source), '') as source
    from feed
)

select
    report_id,
    label,
    is_positive,
    try_cast(labelled_at as timestamp) as labelled_at,
    source,
    case
        when coalesce(report_id, '') = '' then 'no_report_id'
        when coalesce(label, '') = '' then 'no_label'
        when is_positive is null then 'not_yes_or_no'
        when labelled_at is not null and try_cast(labelled_at as timestamp) is null then 'unreadable_date'
    end as exclusion_reason
from trimmed
