-- One row per build and model that it scored with. A build with no model leaves one empty row.
-- Freezing needs to know what was in use, so this outlives --full-refresh, like the registry.
{{ config(enabled=safety_text.has_documents(), materialized='incremental', full_refresh=false) }}

with history as (
    {{ safety_text.earlier_builds() }}
),

last_build as (
    select max(build_number) as build_number from history
),

last_used as (
    select model_id from history
    inner join last_build using (build_number)
),

planned as (
    select * from {{ ref('int_safety_text__model_plan') }}
),

candidates as (
    select
        registered.model_id,
        registered.label,
        registered.method,
        registered.trained_at,
        case
            when {{ safety_text.is_one_of('registered.model_id', safety_text.setting('pinned_models')) }} then 1
            {% if safety_text.setting('freeze_models') %}
                when last_used.model_id is not null and {{ safety_text.is_one_of('registered.method', safety_text.methods_for('window')) }} then 2
            {% endif %}
            when registered.model_id = planned.model_id and planned.skip_reason is null then 3
            {% if safety_text.setting('freeze_models') %}
                when planned.model_id is not null then 4
            {% endif %}
        end as precedence
    from {{ ref('int_safety_text__registry') }} as registered
    left join planned on registered.label = planned.label and registered.method = planned.method
    left join last_used on registered.model_id = last_used.model_id
    where registered.part = 0
),

ranked as (
    select model_id, row_number() over (partition by label, method order by precedence asc, trained_at desc) as place
    from candidates
    where precedence is not null
)

select last_build.build_number + 1 as build_number, ranked.model_id
from last_build
left join ranked on ranked.place = 1
