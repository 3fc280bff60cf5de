-- One row per label row that shares its report and label with another.
-- The latest wins, and any date beats none; but a reviewer's verdict without a date is the latest.

with label_rows as (
    select
        *,
        case
            when lower(source) in ('review_queue', 'audit') then coalesce(labelled_at, timestamp '9999-01-01')
            else labelled_at
        end as counts_from
    from {{ ref('stg_safety_text__report_labels') }}
    where exclusion_reason is null
),

repeated_keys as (
    select report_id, label
    from {{ ref('stg_safety_text__report_labels') }}
    group by report_id, label
    having count(*) > 1
),

ranked as (
    select
        label_rows.*,
        rank() over (partition by report_id, label order by counts_from desc nulls last) as age,
        row_number() over (partition by report_id, label, counts_from order by source nulls last) as copy_number,
        min(is_positive) over (partition by report_id, label, counts_from)
        <> max(is_positive) over (partition by report_id, label, counts_from) as is_disputed
    from label_rows
    inner join repeated_keys using (report_id, label)
)

select
    report_id,
    label,
    is_positive,
    labelled_at,
    source,
    case
        when age > 1 then 'superseded'
        when is_disputed then 'labels_disagree'
        when copy_number > 1 then 'duplicate'
    end as exclusion_reason
from ranked
