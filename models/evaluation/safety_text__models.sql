-- One row per model in the registry, and per model that was skipped.
{{ config(enabled=safety_text.has_documents()) }}

with registered as (
    select * from {{ ref('int_safety_text__registry') }}
    where part = 0
),

listed as (
    select
        model_id,
        label,
        method,
        settings,
        train_positives,
        train_negatives,
        validation_positives,
        validation_negatives,
        cast(null as string) as skip_reason
    from registered
    union all
    select
        model_id,
        label,
        method,
        settings,
        train_positives,
        train_negatives,
        validation_positives,
        validation_negatives,
        skip_reason
    from {{ ref('int_safety_text__model_plan') }} as planned
    where
        skip_reason is not null
        and not exists (select 1 from registered where registered.model_id = planned.model_id)
)

select
    listed.model_id,
    listed.label,
    listed.method,
    case
        when listed.skip_reason is not null then 'skipped'
        when active.model_id is not null then 'active'
        else 'stored'
    end as status,
    listed.skip_reason,
    {{ safety_text.is_one_of('listed.model_id', safety_text.setting('pinned_models')) }} as is_pinned,
    chosen.model_id is not null as is_chosen,
    listed.train_positives,
    listed.train_negatives,
    listed.validation_positives,
    listed.validation_negatives,
    calibrations.cutoff,
    listed.settings,
    registered.details,
    registered.versions,
    cast(registered.trained_at as timestamp) as trained_at
from listed
left join registered on listed.model_id = registered.model_id
left join {{ ref('int_safety_text__active_models') }} as active on listed.model_id = active.model_id
left join {{ ref('int_safety_text__calibrations') }} as calibrations on listed.model_id = calibrations.model_id
left join {{ ref('int_safety_text__chosen_models') }} as chosen on listed.model_id = chosen.model_id
