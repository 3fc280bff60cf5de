-- One row per active model, held-out split and distinct score: what flagging from that score up finds.

with tallies as (
    select
        scores.model_id,
        examples.split,
        scores.score,
        count(case when examples.is_positive then 1 end) as n_positive,
        count(case when not examples.is_positive then 1 end) as n_negative
    from {{ ref('int_safety_text__scores') }} as scores
    inner join {{ ref('int_safety_text__active_models') }} as models on scores.model_id = models.model_id
    inner join {{ ref('int_safety_text__examples') }} as examples
        on
            scores.document_type = examples.document_type
            and scores.document_id = examples.document_id
            and models.label = examples.label
    where examples.split <> 'train'
    group by scores.model_id, examples.split, scores.score
)

select
    *,
    cast(sum(n_positive) over (partition by model_id, split order by score desc) as double) as true_positives,
    cast(sum(n_negative) over (partition by model_id, split order by score desc) as double) as false_positives,
    cast(sum(n_positive) over (partition by model_id, split) as double) as positives,
    cast(sum(n_negative) over (partition by model_id, split) as double) as negatives
from tallies
