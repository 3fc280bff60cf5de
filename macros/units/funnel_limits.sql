{#- Spiegelhalter's funnel limits, widened by a random effect for the units' true differences.

    units: (label, `periods`, unit, peer_group, n_reports, mean_percentile, percentile_variance)

    Units are compared within a label, period and peer group, where there are three or more. One
    period's few units say little about the random effect, so all periods share it. -#}
{% macro funnel_limits(units, periods=[]) %}
    {%- set keys = ['label'] + periods %}
    {%- set peers = (keys + ['peer_key']) | join(', ') %}
    {%- set among_peers = 'over (partition by ' ~ peers ~ ')' %}
    with keyed as (
        select *, coalesce(peer_group, '') as peer_key from {{ units }}
    ),

    pooled as (
        select
            *,
            count(*) {{ among_peers }} as n_peers,
            n_reports / sum(n_reports) {{ among_peers }} as weight,
            sum(n_reports * mean_percentile) {{ among_peers }} / sum(n_reports) {{ among_peers }} as funnel_centre,
            sum((n_reports - 1) * percentile_variance) {{ among_peers }}
            / nullif(sum(n_reports - 1) {{ among_peers }}, 0) / n_reports as sampling_variance
        from keyed
    ),

    standardised as {% call safety_text.compute_once() %}
        select *, (mean_percentile - funnel_centre) / sqrt(sampling_variance) as z
        from pooled
        where n_peers >= 3 and sampling_variance > 1e-12
    {%- endcall %},

    {#- The outliers that the funnel is meant to show must not set its width. #}
    bounds as (
        select
            label,
            peer_key,
            percentile_cont(0.1) within group (order by z) as lowest_z,
            percentile_cont(0.9) within group (order by z) as highest_z
        from standardised
        group by label, peer_key
    ),

    {#- DerSimonian and Laird's moments. Winsorising a tenth at each end leaves 0.6787 of a normal variance. #}
    dispersions as (
        select
            label,
            peer_key,
            greatest(0, sum(power(least(greatest(z, lowest_z), highest_z), 2) / 0.6787e0 - (n_peers - 1) / n_peers))
            / sum((1 - weight) / sampling_variance) as between_variance
        from standardised
        inner join bounds using (label, peer_key)
        group by label, peer_key
    ),

    limits as (
        select
            {{ keys | join(', ') }},
            unit,
            mean_percentile,
            n_peers,
            funnel_centre,
            {%- for level, z in {'95': safety_text.z_95(), '998': '3.090232306167813e0'}.items() %}
            greatest(0, funnel_centre - {{ z }} * sqrt(sampling_variance + between_variance)) as funnel_low_{{ level }},
            least(100, funnel_centre + {{ z }} * sqrt(sampling_variance + between_variance)) as funnel_high_{{ level }}{{ ',' if not loop.last }}
            {%- endfor %}
        from standardised
        inner join dispersions using (label, peer_key)
    )

    select
        *,
        case when mean_percentile > funnel_high_998 then 'above' when mean_percentile < funnel_low_998 then 'below' else 'within' end as funnel_position
    from limits
{%- endmacro %}


{% macro funnel_columns(alias) -%}
    {%- for column in ['n_peers', 'funnel_centre', 'funnel_low_95', 'funnel_high_95', 'funnel_low_998', 'funnel_high_998', 'funnel_position'] -%}
        {{ alias }}.{{ column }}{{ ', ' if not loop.last }}
    {%- endfor -%}
{%- endmacro %}
