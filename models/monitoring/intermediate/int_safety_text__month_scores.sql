-- One row per label, unit and month with reports: its mean, its baseline, and the distance between them.
{{ config(enabled=safety_text.has_input('reports')) }}

{% set n_months = safety_text.setting('baseline_months') %}
{% set frozen_at = safety_text.date_setting('baseline_end') %}
{% set last_frozen = safety_text.month_number("date '%s'" % frozen_at) if frozen_at else 'cast(null as integer)' %}

with months as (
    select
        ranked.label,
        dated.unit,
        dated.month_number,
        dated.is_finished,
        count(*) as n_reports,
        {{ safety_text.exact_sum('ranked.score') }} / count(*) as mean_score,
        sum({{ safety_text.to_exact('ranked.percentile') }}) as total,
        sum(ranked.percentile * ranked.percentile) as squares,
        var_samp(ranked.percentile) as percentile_variance,
        least(dated.month_number - 1, {{ last_frozen }}) as last_baseline_month
    from {{ ref('int_safety_text__ranked_reports') }} as ranked
    inner join {{ ref('int_safety_text__dated_reports') }} as dated on ranked.document_id = dated.document_id
    where dated.unit is not null
    group by ranked.label, dated.unit, dated.month_number, dated.is_finished
),

baselines as (
    select
        *,
        {% for column in ['n_reports', 'total', 'squares'] %}
            case
                when last_baseline_month = month_number - 1
                    then sum({{ column }}) over (
                        partition by label, unit order by month_number range between {{ n_months }} preceding and 1 preceding
                    )
                else sum(case when {{ last_frozen }} - month_number between 0 and {{ n_months - 1 }} then {{ column }} end)
                    over (partition by label, unit)
            end as baseline_{{ column }}{{ ',' if not loop.last }}
        {% endfor %}
    from months
),

centred as (
    select
        *,
        {{ safety_text.from_exact('total') }} / n_reports as mean_percentile,
        cast(coalesce(baseline_n_reports, 0) as bigint) as n_baseline_reports,
        case
            when baseline_n_reports >= {{ safety_text.min_baseline_reports() }}
                then {{ safety_text.from_exact('baseline_total') }} / baseline_n_reports
        end as centre
    from baselines
),

-- A short baseline can understate the variance, so it borrows ten reports' worth from that of all
-- percentiles, 100 * 100 / 12. The centre is an estimate too, and its error counts.
errors as (
    select
        *,
        sqrt(
            (baseline_squares - n_baseline_reports * centre * centre + 1e5 / 12) / (n_baseline_reports + 9)
            * (1e0 / n_reports + 1e0 / nullif(n_baseline_reports, 0))
        ) as standard_error,
        case
            when not is_finished then 'unfinished'
            when n_reports < {{ safety_text.setting('min_month_reports') }} then 'too_few_reports'
            when centre is null then 'no_baseline'
            else 'judged'
        end as status
    from centred
)

select
    label,
    unit,
    month_number,
    status,
    n_reports,
    mean_score,
    mean_percentile,
    percentile_variance,
    last_baseline_month - {{ n_months - 1 }} as first_baseline_month,
    last_baseline_month,
    n_baseline_reports,
    centre,
    standard_error,
    case when status = 'judged' then (mean_percentile - centre) / standard_error end as z_score
from errors
