-- One row per report that monitoring sees, with its month and whether that month is over.

{% set as_of = safety_text.date_setting('monitor_as_of') %}

-- A report from the future is a typing error, and must not finish the months before it.
with reports as (
    select * from {{ ref('int_safety_text__documents') }}
    where document_type = 'report' and cast(reported_at as date) <= {{ "date '%s'" % as_of if as_of else 'current_date' }}
),

-- A feed may lag, so a month is over only when the reports reach its last day, and that day has passed.
last_day as (
    {% if as_of %}
        select least(date '{{ as_of }}', current_date - 1) as day
    {% else %}
        select least(max(cast(reported_at as date)), current_date - 1) as day from reports
    {% endif %}
)

select
    reports.document_type,
    reports.document_id,
    reports.text_hash,
    reports.person_id,
    reports.unit,
    {{ safety_text.month_number('reports.reported_at') }} as month_number,
    {{ safety_text.month_number('reports.reported_at') }} < {{ safety_text.month_number('last_day.day + 1') }} as is_finished
from reports
cross join last_day
