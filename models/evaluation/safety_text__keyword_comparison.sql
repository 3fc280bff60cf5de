-- One row per label with keywords, held-out split and way to pick reports for review.
{{ config(enabled=safety_text.has_documents()) }}

with scores as (
    select * from {{ ref('int_safety_text__held_out_scores') }}
),

both_scores as {% call safety_text.compute_once() %}
    select label, by_model.split, by_model.is_positive, by_model.score, by_model.cutoff, by_keyword.score > 0 as has_keyword
    from (
        select scores.*, chosen.cutoff from scores
        inner join {{ ref('int_safety_text__chosen_models') }} as chosen on scores.model_id = chosen.model_id
    ) as by_model
    inner join (select * from scores where method = 'keywords') as by_keyword using (document_type, document_id, label)
{% endcall %},

cases as (
    select
        label,
        split,
        score,
        row_number() over (partition by label, split order by score desc) as place,
        count(case when has_keyword then 1 end) over (partition by label, split) as keyword_cases
    from both_scores
    where is_positive
),

-- The score down to which the model must be read to find as many cases as the keywords do.
level_cutoffs as (
    select label, split, score as level_cutoff from cases
    where place = keyword_cases
),

approaches as (
    select *, {{ safety_text.explode_names(['keywords', 'model', 'model_same_cases']) }} as approach
    from both_scores
    left join level_cutoffs using (label, split)
),

picked as (
    select *, case approach when 'keywords' then has_keyword when 'model' then score >= cutoff else score >= level_cutoff end as is_picked
    from approaches
),

counts as (
    select
        label,
        split,
        approach,
        count(*) as n_reports,
        count(case when is_picked then 1 end) as reports_to_review,
        count(case when is_picked and is_positive then 1 end) as cases_found,
        count(case when is_picked and not is_positive then 1 end) as false_alarms,
        count(case when is_picked and is_positive and not has_keyword then 1 end) as extra_cases,
        nullif(count(case when has_keyword then 1 end), 0) as keyword_reports,
        nullif(count(case when has_keyword and not is_positive then 1 end), 0) as keyword_false_alarms
    from picked
    group by label, split, approach
)

select
    label,
    split,
    approach,
    n_reports,
    reports_to_review,
    cases_found,
    false_alarms,
    extra_cases,
    cast(cases_found as double) / nullif(reports_to_review, 0) as ppv,
    1 - cast(reports_to_review as double) / keyword_reports as fall_in_reports,
    1 - cast(false_alarms as double) / keyword_false_alarms as fall_in_false_alarms
from counts
