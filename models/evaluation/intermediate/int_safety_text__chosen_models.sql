-- One row per label: the calibrated model with the best average precision on validation.

with ranked as (
    select
        models.label,
        models.method,
        calibrations.*,
        row_number() over (
            partition by models.label
            -- A pinned or frozen model may outlive its labels; its stored figure then stands in.
            order by coalesce(quality.average_precision, calibrations.average_precision) desc, models.method asc
        ) as place
    from {{ ref('int_safety_text__active_models') }} as models
    inner join {{ ref('int_safety_text__calibrations') }} as calibrations on models.model_id = calibrations.model_id
    left join {{ ref('int_safety_text__ranking_quality') }} as quality
        on models.model_id = quality.model_id and quality.split = 'validation'
)

select label, method, model_id, slope, intercept, cutoff from ranked
where place = 1
