-- One row per label, method, held-out split and metric, with a 95% interval.

{% set shares = {
    'prevalence': ('positives', 'positives + negatives'),
    'sensitivity': ('tp', 'positives'),
    'specificity': ('negatives - fp', 'negatives'),
    'ppv': ('tp', 'tp + fp'),
    'npv': ('negatives - fp', 'positives + negatives - tp - fp'),
    'accuracy': ('tp + negatives - fp', 'positives + negatives'),
    'f1': ('tp', 'positives + fp'),
} %}

with quality as (
    select * from {{ ref('int_safety_text__ranking_quality') }}
),

flagged as (
    select
        curves.model_id,
        curves.split,
        max(case when curves.score >= calibrations.cutoff then curves.true_positives else 0 end) as tp,
        max(case when curves.score >= calibrations.cutoff then curves.false_positives else 0 end) as fp
    from {{ ref('int_safety_text__score_curves') }} as curves
    inner join {{ ref('int_safety_text__calibrations') }} as calibrations on curves.model_id = calibrations.model_id
    group by curves.model_id, curves.split
),

confusion as (
    select * from quality
    left join flagged using (model_id, split)
),

shares as (
    {% for metric, (hits, trials) in shares.items() %}
        select model_id, split, '{{ metric }}' as metric, {{ hits }} as hits, nullif({{ trials }}, 0) as trials
        from confusion
        {{ 'union all' if not loop.last }}
    {% endfor %}
),

bounded_shares as (
    select
        model_id,
        split,
        metric,
        hits / trials as value,
        {{ safety_text.wilson_bound('hits', 'trials', '-') }} as low,
        {{ safety_text.wilson_bound('hits', 'trials', '+') }} as high
    from shares
),

measures as (
    select * from bounded_shares
    where metric <> 'f1'
    union all
    -- F1 is a rising function of a plain share, the Jaccard index, and takes its interval from it.
    select model_id, split, metric, 2 * value / (1 + value) as value, 2 * low / (1 + low) as low, 2 * high / (1 + high) as high
    from bounded_shares
    where metric = 'f1'
    union all
    select
        model_id,
        split,
        'average_precision' as metric,
        average_precision as value,
        {{ safety_text.wilson_bound('average_precision * positives', 'nullif(positives, 0)', '-') }} as low,
        {{ safety_text.wilson_bound('average_precision * positives', 'nullif(positives, 0)', '+') }} as high
    from quality
    union all
    select
        model_id,
        split,
        'auroc' as metric,
        auroc as value,
        {{ safety_text.clamp('auroc - ' ~ safety_text.z_95() ~ ' * auroc_error') }} as low,
        {{ safety_text.clamp('auroc + ' ~ safety_text.z_95() ~ ' * auroc_error') }} as high
    from quality
)

select
    models.label,
    models.method,
    split,
    measures.metric,
    measures.value,
    measures.low,
    measures.high,
    cast(quality.positives as bigint) as n_positive,
    cast(quality.negatives as bigint) as n_negative,
    model_id
from measures
inner join quality using (model_id, split)
inner join {{ ref('int_safety_text__active_models') }} as models using (model_id)
