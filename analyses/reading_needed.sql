-- What share of the reports must be read, from the top score down, to find 80, 90 and 95% of cases?
{{ config(enabled=safety_text.has_input('reports')) }}

with goals as (
    select * from (values (0.8), (0.9), (0.95)) as listed (goal)
),

curves as (
    select
        thresholds.*,
        thresholds.true_positives + thresholds.false_positives as n_read,
        sum(thresholds.band_reports) over (partition by thresholds.label) as n_reports
    from {{ ref('safety_text__thresholds') }} as thresholds
    inner join {{ ref('safety_text__models') }} as models using (label, method)
    where thresholds.split = 'test' and models.is_chosen
)

select
    curves.label,
    goals.goal as share_of_cases,
    min(curves.n_read) as n_read,
    max(curves.n_reports) as n_test_reports,
    min(curves.n_read / curves.n_reports) as share_read
from curves
inner join goals on curves.sensitivity >= goals.goal
group by curves.label, goals.goal
order by curves.label, goals.goal
