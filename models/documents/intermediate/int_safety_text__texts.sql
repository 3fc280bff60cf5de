-- One row per usable document, with its text.
{{ config(materialized='view') }}

-- Rows that share an id are known to be copies. Finding them first spares the rest a sort.
with repeated_ids as (
    select report_id from {{ ref('stg_safety_text__reports') }}
    group by report_id
    having count(*) > 1
),

single_reports as (
    select * from {{ ref('stg_safety_text__reports') }} as reports
    anti join repeated_ids using (report_id)
    union all
    select distinct * from {{ ref('stg_safety_text__reports') }} as reports
    semi join repeated_ids using (report_id)
)

select
    'report' as document_type,
    report_id as document_id,
    text,
    reported_at,
    unit,
    person_id,
    split
    {{ safety_text.passthrough_columns('single_reports') }}
from single_reports
where exclusion_reason is null
