-- One row per label and pair of sources that answered it for the same reports: Cohen's kappa.
{{ config(enabled=safety_text.has_documents()) }}

with ranked as (
    select *, rank() over (partition by report_id, label, source order by labelled_at desc nulls last) as age
    from {{ safety_text.usable('report_labels') }} as given
    where source is not null and report_id in ({{ safety_text.usable_ids('reports') }})
),

answers as (
    select report_id, label, source, min(is_positive) as is_positive
    from ranked
    where age = 1
    group by report_id, label, source
    having min(is_positive) = max(is_positive)
),

tallies as (
    select
        label,
        one.source as first_source,
        other.source as second_source,
        count(*) as n_reports,
        count(case when one.is_positive = other.is_positive then 1 end) as n_agreed,
        avg(case when one.is_positive then 1e0 else 0e0 end) as first_share,
        avg(case when other.is_positive then 1e0 else 0e0 end) as second_share
    from answers as one
    inner join answers as other using (report_id, label)
    where one.source < other.source
    group by label, one.source, other.source
)

select
    label,
    first_source,
    second_source,
    n_reports,
    n_agreed,
    1 - (1 - cast(n_agreed as double) / n_reports) / nullif(first_share + second_share - 2 * first_share * second_share, 0) as kappa
from tallies
