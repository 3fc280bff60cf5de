-- One row per label: the ensemble, unless another calibrated model beats it on validation by the margin.
-- The best of many methods often leads by chance, so the margin grows by the most that the standard
-- error of an average precision can be.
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
                + case
                    when models.method <> 'ensemble' then 0
                    else {{ safety_text.setting('ensemble_margin') }} + 0.5e0 / sqrt(greatest(models.validation_positives, 1))
                end desc,
                models.method asc
        ) as place
    from {{ ref('int_safety_text__active_models') }} as models
    inner join {{ ref('int_safety_text__calibrations') }} as calibrations on models.model_id = calibrations.model_id
    left join {{ ref('int_safety_text__validation_quality') }} as quality on models.model_id = quality.model_id
)

select label, method, model_id, slope, intercept, cutoff from ranked
where place = 1
