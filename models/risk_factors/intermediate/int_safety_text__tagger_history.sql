-- One row per build, with the tagger that it used, if any.
-- Freezing needs to know what was in use, so this outlives --full-refresh, like the registry.
{{ config(enabled=safety_text.has_tagger(), materialized='incremental', full_refresh=false) }}

with history as (
    {{ safety_text.earlier_builds() }}
),

last_build as (
    select max(build_number) as build_number, max_by(coalesce(model_id, ''), build_number) as model_id from history
),

chosen as (
    select registered.model_id
    from {{ ref('int_safety_text__tagger_registry') }} as registered
    cross join {{ ref('int_safety_text__tagger_plan') }} as planned
    cross join last_build
    where
        registered.part = 0
        {% if safety_text.setting('pinned_tagger') %}
            and registered.model_id = {{ safety_text.literal(safety_text.setting('pinned_tagger')) }}
        {% elif not safety_text.setting('freeze_models') %}
            and registered.model_id = planned.model_id and planned.skip_reason is null
        {% endif %}
    order by registered.model_id = last_build.model_id desc, registered.model_id = planned.model_id desc, registered.trained_at desc
    limit 1
)

select last_build.build_number + 1 as build_number, chosen.model_id
from last_build
left join chosen on true
