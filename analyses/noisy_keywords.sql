-- Which keywords bring false alarms, and which find cases that no other keyword does?
{{ config(enabled=safety_text.has_input('reports')) }}

with hits as (
    select distinct label, keyword, document_id as report_id
    from {{ ref('safety_text__keyword_hits') }}
    where document_type = 'report' and not is_negated
),

answered as (
    select hits.label, hits.keyword, predictions.known_label, count(*) over (partition by label, report_id) = 1 as is_alone
    from hits
    inner join {{ ref('safety_text__predictions') }} as predictions using (label, report_id)
    where predictions.known_label is not null
)

select
    label,
    keyword,
    count(*) filter (where known_label) as cases,
    count(*) filter (where not known_label) as false_alarms,
    count(*) filter (where is_alone and known_label) as cases_lost_without_it,
    count(*) filter (where is_alone and not known_label) as false_alarms_saved_without_it
from answered
group by label, keyword
order by false_alarms_saved_without_it desc, label asc, keyword asc
