-- One row per curve and distinct score. A curve is a model on a split, or on a slice of one.
-- Reports are many, so they are sliced only for the chosen model and what it is compared with.
{{ config(enabled=safety_text.has_documents()) }}

with sliced as (
    select scores.model_id, label, scores.method, scores.split, slices.slice_type, slices.slice, scores.score, scores.is_positive
    from {{ ref('int_safety_text__held_out_scores') }} as scores
    inner join {{ ref('int_safety_text__slices') }} as slices using (document_type, document_id, label)
    where
        document_type = 'window'
        or scores.method = 'keywords'
        or scores.model_id like 'outside %'
        or scores.model_id in (select chosen.model_id from {{ ref('int_safety_text__chosen_models') }} as chosen)
    {% if safety_text.setting('cross_validation_folds') != 1 %}
        union all
        select model_id, label, method, 'train' as split, 'fold' as slice_type, cast(fold as string) as slice, score, is_positive
        from {{ ref('int_safety_text__fold_scores') }}
        where n_folds = {{ safety_text.setting('cross_validation_folds') }}
    {% endif %}
),

slice_curves as (
    {{ safety_text.score_curves('sliced', safety_text.curve_key() + ['label', 'method']) }}
)

{% set points = 'score, n_positive, n_negative, true_positives, false_positives, positives, negatives' %}
select model_id, split, slice_type, slice, label, method, {{ points }} from slice_curves
union all
select model_id, split, '' as slice_type, '' as slice, label, method, {{ points }} from {{ ref('int_safety_text__score_curves') }}
