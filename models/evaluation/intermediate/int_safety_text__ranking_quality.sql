-- One row per active model and held-out split: the measures that need no cut-off.

with placed as (
    select
        *,
        -- DeLong's placements: the share of the other class that a score is on the right side of.
        (negatives - false_positives + 0.5e0 * n_negative) / nullif(negatives, 0) as positive_placement,
        (true_positives - 0.5e0 * n_positive) / nullif(positives, 0) as negative_placement,
        true_positives / (true_positives + false_positives) as hit_rate
    from {{ ref('int_safety_text__score_curves') }}
),

moments as (
    select
        model_id,
        split,
        positives,
        negatives,
        {{ safety_text.exact_sum('n_positive * hit_rate') }} / nullif(positives, 0) as average_precision,
        {{ safety_text.exact_sum('n_positive * positive_placement') }} / nullif(positives, 0) as auroc,
        {{ safety_text.exact_sum('n_positive * positive_placement * positive_placement') }} as positive_squares,
        {{ safety_text.exact_sum('n_negative * negative_placement * negative_placement') }} as negative_squares
    from placed
    group by model_id, split, positives, negatives
)

select
    model_id,
    split,
    positives,
    negatives,
    average_precision,
    auroc,
    sqrt(
        abs(positive_squares / nullif(positives, 0) - auroc * auroc) / nullif(positives - 1, 0)
        + abs(negative_squares / nullif(negatives, 0) - auroc * auroc) / nullif(negatives - 1, 0)
    ) as auroc_error
from moments
