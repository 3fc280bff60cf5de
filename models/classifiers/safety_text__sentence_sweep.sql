-- One row per label, method and number of information-rich terms that was tried on validation.
{{ config(enabled=safety_text.has_documents()) }}

with trials as (
    select model_id, label, method, {{ safety_text.explode('sweep') }} as trial
    from {{ ref('int_safety_text__registry') }}
    where part = 0 and model_id in (select model_id from {{ ref('int_safety_text__active_models') }})
)

-- noqa: disable=RF01,RF03
select
    label,
    method,
    coalesce(cast(trial.n_terms as string), 'all text') as selection,
    trial.n_terms,
    trial.n_features,
    trial.average_precision,
    trial.is_used,
    model_id
from trials
