-- Of the test reports that are given a chance of about 70%, are about 70% cases?
{{ config(enabled=safety_text.has_input('reports')) }}

select
    label,
    least(floor(probability * 5), 4) / 5 as probability_from,
    count(*) as n_reports,
    avg(probability) as mean_probability,
    avg(cast(known_label as integer)) as share_of_cases
from {{ ref('safety_text__predictions') }}
where split = 'test' and known_label is not null
group by 1, 2
order by 1, 2
