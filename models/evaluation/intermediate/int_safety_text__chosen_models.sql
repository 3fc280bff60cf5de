-- One row per label: the ensemble, unless another calibrated model beats it on validation by the margin.
{{ config(enabled=safety_text.has_documents()) }}

with ranked as (
    select
        models.label,
        models.method,
        calibrations.*,
        row_number() over (
            partition by models.label
            order by
                -- A pinned or frozen model may outlive its labels; its stored figure then stands in.
                coalesce(models.fair_quality, quality.average_precision, calibrations.average_precision)
                + case when models.method = 'ensemble' then {{ safety_text.setting('ensemble_margin') }} else 0 end desc,
                models.method asc
        ) as place
    from {{ ref('int_safety_text__active_models') }} as models
    inner join {{ ref('int_safety_text__calibrations') }} as calibrations on models.model_id = calibrations.model_id
    left join {{ ref('int_safety_text__validation_quality') }} as quality on models.model_id = quality.model_id
)

select label, method, model_id, slope, intercept, cutoff from ranked
where place = 1
