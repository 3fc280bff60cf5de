-- One row per input row that was left out, with the reason. Rows in = rows used + rows here.

with reports as (
    select * from {{ ref('stg_safety_text__reports') }}
),

label_rows as (
    select * from {{ ref('stg_safety_text__report_labels') }}
),

excluded_reports as (
    select report_id, exclusion_reason as reason, count(*) as n_rows
    from reports
    where exclusion_reason is not null
    group by report_id, exclusion_reason
    union all
    select report_id, 'duplicate' as reason, count(*) - 1 as n_rows
    from reports
    where exclusion_reason is null
    group by report_id
    having count(*) > 1
),

repeated_labels as (
    select * from {{ ref('int_safety_text__repeated_labels') }}
),

documents as (
    select document_id from {{ ref('int_safety_text__documents') }}
    where document_type = 'report'
),

orphaned_labels as (
    select report_id, label from label_rows
    where
        exclusion_reason is null
        and not exists (select 1 from documents where documents.document_id = label_rows.report_id)
),

excluded_labels as (
    select report_id, label, exclusion_reason as reason from label_rows
    where exclusion_reason is not null
    union all
    select report_id, label, exclusion_reason as reason from repeated_labels
    where
        exclusion_reason is not null
        and exists (select 1 from documents where documents.document_id = repeated_labels.report_id)
    union all
    select
        orphaned_labels.report_id,
        orphaned_labels.label,
        case when excluded.report_id is null then 'unknown_report' else 'excluded_report' end as reason
    from orphaned_labels
    left join (select distinct report_id from excluded_reports) as excluded
        on orphaned_labels.report_id = excluded.report_id
),

every_row as (
    select
        'reports' as input,
        report_id,
        cast(null as string) as label,
        reason,
        {{ safety_text.explode(safety_text.integers('n_rows')) }} as copy_number
    from excluded_reports
    union all
    select
        'report_labels' as input,
        nullif(report_id, '') as report_id,
        nullif(label, '') as label,
        reason,
        row_number() over (partition by nullif(report_id, ''), nullif(label, ''), reason order by reason) as copy_number
    from excluded_labels
)

select input, report_id, label, reason, cast(copy_number as bigint) as copy_number
from every_row
