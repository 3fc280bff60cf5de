-- One row per stored tagger, and one for today's if it was skipped.
{{ config(enabled=safety_text.has_tagger()) }}

with registered as (
    select * from {{ ref('int_safety_text__tagger_registry') }}
    where part = 0
),

in_use as (
    select model_id from {{ ref('int_safety_text__tagger_history') }}
    order by build_number desc
    limit 1
)

select
    registered.model_id,
    case when in_use.model_id is not null then 'active' else 'stored' end as status,
    cast(null as string) as skip_reason,
    registered.train_positives as n_train_spans,
    registered.validation_positives as n_validation_spans,
    registered.settings,
    registered.details,
    registered.versions,
    cast(registered.trained_at as timestamp) as trained_at
from registered
left join in_use on registered.model_id = in_use.model_id
union all
select
    model_id,
    'skipped' as status,
    skip_reason,
    train_positives as n_train_spans,
    validation_positives as n_validation_spans,
    settings,
    null as details,
    null as versions,
    null as trained_at
from {{ ref('int_safety_text__tagger_plan') }}
where skip_reason is not null and model_id not in (select registered.model_id from registered)
