-- One row per report that monitoring sees, with its month and whether that month is over.
-- Terms are counted by group: the reports of one unit and month.
{{ config(enabled=safety_text.has_input('reports')) }}

{% set as_of = safety_text.date_setting('monitor_as_of') %}

-- A report from the future is a typing error, and must not finish the months before it.
with reports as (
    select
        document_type,
        document_id,
        text_hash,
        person_id,
        unit,
        reported_at,
        {{ safety_text.month_number('reported_at') }} as month_number
    from {{ ref('int_safety_text__documents') }}
    where document_type = 'report' and cast(reported_at as date) <= {{ "date '%s'" % as_of if as_of else 'current_date' }}
),

-- A feed may lag, so a month is over only when the reports reach its last day, and that day has passed.
last_day as (
    {% if as_of %}
        select least(date '{{ as_of }}', current_date - 1) as day
    {% else %}
        select least(max(cast(reported_at as date)), current_date - 1) as day from reports
    {% endif %}
),

marked as (
    {{ safety_text.mark_repeats('reports') }}
)

select
    marked.*,
    marked.month_number < {{ safety_text.month_number('last_day.day + 1') }} as is_finished,
    {{ safety_text.fast_hash("concat_ws('|', cast(month_number as string), cast(is_repeat as string), unit)") }} as group_id
from marked
cross join last_day
