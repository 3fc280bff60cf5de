-- One row per label row that may share its report and label with another.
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

repeated as (
    {{ safety_text.repeated_buckets(ref('stg_safety_text__report_labels'), 'report_id || label') }}
),

ranked as (
    select /*+ broadcast(repeated) */
        label_rows.*,
        rank() over (partition by report_id, label order by counts_from desc nulls last) as age,
        row_number() over (partition by report_id, label, counts_from order by source nulls last) as copy_number,
        min(is_positive) over (partition by report_id, label, counts_from)
        <> max(is_positive) over (partition by report_id, label, counts_from) as is_disputed
    from label_rows
    semi join repeated on {{ safety_text.bucket_of('report_id || label') }} = repeated.bucket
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
