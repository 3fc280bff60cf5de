-- One row per active model and distinct validation score, with the cut-off that has the best F1.
{{ config(materialized='view') }}

with points as (
    select
        curves.*,
        {{ safety_text.linear_scale('curves.score', 'models.method') }} as linear_score,
        2 * curves.true_positives / (curves.true_positives + curves.false_positives + curves.positives) as f1
    from {{ ref('int_safety_text__score_curves') }} as curves
    inner join {{ ref('int_safety_text__active_models') }} as models on curves.model_id = models.model_id
    where curves.split = 'validation' and curves.positives > 0 and curves.negatives > 0
)

select
    points.model_id,
    points.linear_score,
    points.n_positive,
    points.n_negative,
    quality.average_precision,
    first_value(points.score) over (partition by points.model_id order by points.f1 desc, points.score desc) as cutoff
from points
inner join {{ ref('int_safety_text__ranking_quality') }} as quality
    on points.model_id = quality.model_id and points.split = quality.split
