-- One row per label and unlabelled report to review: the highest scores, and a random audit.
{{ config(enabled=safety_text.has_documents()) }}

with unlabelled as (
    select scores.document_type, scores.document_id, models.label, models.ranking_method as method, scores.model_id, scores.score
    from {{ ref('int_safety_text__scores') }} as scores
    inner join {{ ref('int_safety_text__review_models') }} as models on scores.model_id = models.ranking_model_id
),

candidates as {% call safety_text.compute_once() %}
    select * from unlabelled
    anti join {{ ref('int_safety_text__answers') }} as answers using (document_type, document_id, label)
{% endcall %},

by_score as (
    select *, row_number() over (partition by label order by score desc, document_id asc) as place
    from candidates
    where method <> 'keywords' or score > 0
),

-- The audit is there to calibrate and measure, so it draws on the held-out splits.
by_chance as (
    select candidates.*, row_number() over (partition by candidates.label order by md5(candidates.label || document_id)) as place
    from candidates
    inner join {{ ref('int_safety_text__documents') }} as documents using (document_type, document_id)
    where documents.split <> 'train'
),

picked as (
    select *, false as is_audit from by_score
    where place <= {{ safety_text.setting('review_queue_size') }}
    union all
    select *, true as is_audit from by_chance
    where place <= {{ safety_text.setting('audit_size') }}
)

select document_type, document_id, label, method, model_id, score, bool_or(is_audit) as is_audit
from picked
group by document_type, document_id, label, method, model_id, score
