-- One row per curve and metric, with a 95% interval.
{{ config(enabled=safety_text.has_documents()) }}

{% set key = safety_text.curve_key() | join(', ') %}
{% set shares = {
    'prevalence': ('positives', 'positives + negatives'),
    'sensitivity': ('tp', 'positives'),
    'specificity': ('negatives - fp', 'negatives'),
    'ppv': ('tp', 'tp + fp'),
    'npv': ('negatives - fp', 'positives + negatives - tp - fp'),
    'accuracy': ('tp + negatives - fp', 'positives + negatives'),
    'f1': ('tp', 'positives + fp'),
} %}
{% set top_k = safety_text.setting('top_k') | unique | list %}

with outside_cutoffs as (
    -- Answers of yes and no need no cut-off to be chosen.
    select model_id, case when bool_and(curves.score in (0, 1)) then 1 else max(quality.cutoff) end as cutoff
    from {{ ref('int_safety_text__score_curves') }} as curves
    left join {{ ref('int_safety_text__validation_quality') }} as quality using (model_id)
    where model_id like 'outside %'
    group by model_id
),

cutoffs as (
    select model_id, cutoff from {{ ref('int_safety_text__calibrations') }}
    union all
    select model_id, cutoff from outside_cutoffs
),

-- A fold is scored by another model, to which the cut-off does not belong.
points as (
    select curves.*, case when curves.split <> 'train' then curves.score >= cutoffs.cutoff end as is_flagged
    from {{ ref('int_safety_text__curves') }} as curves
    left join cutoffs on curves.model_id = cutoffs.model_id
),

summaries as {% call safety_text.compute_once() %}
    select
        {{ key }},
        label,
        method,
        max(positives) as positives,
        max(negatives) as negatives,
        max(case when is_flagged then true_positives when not is_flagged then 0 end) as tp,
        max(case when is_flagged then false_positives when not is_flagged then 0 end) as fp,
        {% for k in top_k %}
            {{ safety_text.precision_at(k) }} as precision_at_{{ k }},
        {% endfor %}
        {{ safety_text.auroc() }} as auroc,
        {{ safety_text.average_precision() }} as average_precision
    from points
    group by {{ key }}, label, method
{% endcall %},

{% for k in top_k %}
    {% do shares.update({'precision_at_%s' % k: ('precision_at_%s * %s' % (k, k), k ~ 'e0')}) %}
{% endfor %}

-- Every metric but the two of ranking is a share: so many hits in so many trials.
listed as (
    select *, {{ safety_text.explode_names(['auroc', 'average_precision'] + shares | list) }} as metric
    from summaries
),

shares as (
    select
        *,
        case metric
            {% for metric, (hits, trials) in shares.items() %}
                when '{{ metric }}' then {{ hits }}
            {% endfor %}
        end as hits,
        case metric
            {% for metric, (hits, trials) in shares.items() %}
                when '{{ metric }}' then nullif({{ trials }}, 0)
            {% endfor %}
        end as trials,
        case metric when 'auroc' then auroc when 'average_precision' then average_precision end as ranking
    from listed
),

drawn as (
    select {{ key }}, intervals.metric, intervals.below, intervals.above
    from (select distinct {{ key }}, bands_id from {{ ref('int_safety_text__curve_bands') }}) as bands
    inner join {{ ref('int_safety_text__intervals') }} as intervals using (bands_id)
),

bounded as (
    select
        *,
        coalesce(ranking, hits / trials) as value,
        coalesce({{ safety_text.clamp('ranking + below') }}, {{ safety_text.wilson_bound('hits', 'trials', '-') }}) as low,
        coalesce({{ safety_text.clamp('ranking + above') }}, {{ safety_text.wilson_bound('hits', 'trials', '+') }}) as high
    from shares
    left join drawn using ({{ key }}, metric)
)

select
    label,
    method,
    split,
    slice_type,
    slice,
    metric,
    -- F1 is a rising function of a plain share, the Jaccard index, and takes its interval from it.
    {% for column in ['value', 'low', 'high'] %}
        case when metric = 'f1' then 2 * {{ column }} / (1 + {{ column }}) else {{ column }} end as {{ column }},
    {% endfor %}
    cast(positives as bigint) as n_positive,
    cast(negatives as bigint) as n_negative,
    case when model_id not like 'outside %' then model_id end as model_id
from bounded
where value is not null or metric not like 'precision_at_%'
