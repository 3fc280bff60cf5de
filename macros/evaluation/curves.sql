{#- From one row per scored document, one row per distinct score: what flagging from it up finds. -#}
{% macro score_curves(scores, key) %}
    {%- set key = key | join(', ') %}
    select
        *,
        cast(sum(n_positive) over (partition by {{ key }} order by score desc) as double) as true_positives,
        cast(sum(n_negative) over (partition by {{ key }} order by score desc) as double) as false_positives,
        cast(sum(n_positive) over (partition by {{ key }}) as double) as positives,
        cast(sum(n_negative) over (partition by {{ key }}) as double) as negatives
    from (
        select {{ key }}, score, count(case when is_positive then 1 end) as n_positive, count(case when not is_positive then 1 end) as n_negative
        from {{ scores }}
        group by {{ key }}, score
    ) as tallies
{%- endmacro %}


{#- Aggregates over the rows of one curve. Tied scores are flagged together. -#}
{% macro average_precision() -%}
    {{ safety_text.exact_sum('n_positive * true_positives / (true_positives + false_positives)') }} / nullif(max(positives), 0)
{%- endmacro %}


{% macro auroc() -%}
    sum(n_positive * (negatives - false_positives + 0.5e0 * n_negative)) / nullif(max(positives * negatives), 0)
{%- endmacro %}


{#- Where a tie straddles the k-th place, each of its reports counts in proportion. -#}
{% macro precision_at(k) -%}
    min(case
        when true_positives + false_positives >= {{ k }} and true_positives + false_positives - n_positive - n_negative < {{ k }}
            then (true_positives - (true_positives + false_positives - {{ k }}) * n_positive / (n_positive + n_negative)) / {{ k }}
    end)
{%- endmacro %}


{% macro curve_key() %}
    {{ return(['model_id', 'split', 'slice_type', 'slice']) }}
{% endmacro %}
