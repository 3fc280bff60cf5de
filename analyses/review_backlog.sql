-- Where are flagged reports waiting for review, since when, and how many cases do they likely hold?
{{ config(enabled=safety_text.has_input('reports')) }}

select
    label,
    unit,
    count(*) as n_waiting,
    round(sum(probability), 1) as expected_cases,
    min(reported_at) as oldest_reported_at
from {{ ref('safety_text__predictions') }}
where is_flagged and known_label is null
group by label, unit
order by expected_cases desc, label asc, unit asc
