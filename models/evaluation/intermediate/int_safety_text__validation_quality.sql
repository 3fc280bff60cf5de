-- One row per model that validation can judge: its average precision, and its best cut-off by F1.
{{ config(enabled=safety_text.has_documents()) }}

with points as (
    select *, 2 * true_positives / (true_positives + false_positives + positives) as f1
    from {{ ref('int_safety_text__score_curves') }}
    where split = 'validation' and positives > 0 and negatives > 0
),

ranked as (
    select *, max(f1) over (partition by model_id) as best_f1 from points
)

select model_id, {{ safety_text.average_precision() }} as average_precision, max(case when f1 = best_f1 then score end) as cutoff
from ranked
group by model_id
