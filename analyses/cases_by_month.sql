-- How many cases were there each month, counting the reports that nobody has read by their chance?
{{ config(enabled=safety_text.has_input('reports')) }}

select
    label,
    cast(date_trunc('month', reported_at) as date) as month,
    count(*) as n_reports,
    count(*) filter (where known_label) as confirmed_cases,
    count(*) filter (where known_label is null) as n_unread,
    round(sum(coalesce(cast(known_label as integer), probability)), 1) as estimated_cases
from {{ ref('safety_text__predictions') }}
where reported_at is not null
group by 1, 2
order by 1, 2 desc
