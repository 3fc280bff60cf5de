-- One row per label and unlabelled report to review: the highest scores, and a random audit.
{{ config(enabled=safety_text.has_documents()) }}

with models as (
    select label, ranking_method as method, ranking_model_id as model_id from {{ ref('int_safety_text__review_models') }}
),

answers as (
    select document_id, label from {{ ref('int_safety_text__answers') }}
    where document_type = 'report'
),

candidates as (
    select label, document_id, score
    from {{ ref('int_safety_text__scores') }}
    inner join models using (model_id)
    anti join answers using (document_id, label)
    where method <> 'keywords' or score > 0
),

-- The top by one number is found without a sort, so only its ties are put in order.
floors as (
    select label, min(score) as lowest_score
    from (select label, score, row_number() over (partition by label order by score desc) as place from candidates) as ranked
    where place <= {{ safety_text.setting('review_queue_size') }}
    group by label
),

by_score as (
    select label, document_id, row_number() over (partition by label order by score desc, document_id asc) as place
    from candidates
    inner join floors using (label)
    where score >= lowest_score
),

-- The audit is there to calibrate and measure, so it draws on the held-out splits.
by_chance as (
    select label, document_id, row_number() over (partition by label order by md5(label || document_id)) as place
    from {{ ref('int_safety_text__documents') }}
    cross join models
    anti join answers using (document_id, label)
    where document_type = 'report' and split <> 'train'
),

picks as (
    select label, document_id, false as is_audit from by_score
    where place <= {{ safety_text.setting('review_queue_size') }}
    union all
    select label, document_id, true as is_audit from by_chance
    where place <= {{ safety_text.setting('audit_size') }}
),

picked as (
    select label, document_id, bool_or(is_audit) as is_audit from picks
    group by label, document_id
)

select document_type, document_id, label, method, model_id, score, is_audit
from picked
inner join models using (label)
inner join {{ ref('int_safety_text__scores') }} using (document_id, model_id)
