-- Which words set one unit's reports apart? Choose it with --vars '{unit: ICU}', or get the largest.
-- noqa: disable=PRS
{{ config(enabled=safety_text.has_input('reports')) }}

with reports as (
    select * from {{ safety_text.usable('reports') }} as usable
    where unit is not null
),

chosen as (
    select unit as chosen_unit from reports
    {%- if var('unit', none) is not none %}
    where unit = {{ safety_text.literal(var('unit') | string) }}
    {%- endif %}
    group by unit
    order by count(*) desc, unit
    limit 1
),

marked as (
    select * from reports cross join chosen
)

select chosen_unit as unit, term, positives_with as its_reports, negatives_with as other_reports, relative_risk, q_value
from ({{ safety_text.term_scores('marked', 'report_id', 'text', 'unit = chosen_unit', person='person_id') }}) as scores
cross join chosen
where direction = 'positive' and q_value < 0.05
order by chi_square desc, term asc
