{#- Precision, recall and F1 of one side's spans against the other's: a row for each `group`,
    category and match type, and one over all categories, whose category is '(all)'.

    `spans` has the group's columns, note_id, start_char, end_char, category, and is_reference,
    which tells the sides apart. A span is matched by one of the other side in its category that
    has the same offsets (strict), or that shares a character (overlap). -#}
{% macro compare_spans(spans, group) %}
    {%- set columns = group | join(', ') %}
    with sides as {% call safety_text.compute_once() %}
        select * from {{ spans }}
    {%- endcall %},

    judged_spans as (
        select
            {% for column in group %}own.{{ column }}, {% endfor %}
            own.category,
            own.is_reference,
            count(other.note_id) > 0 as has_overlap,
            count_if(own.start_char = other.start_char and own.end_char = other.end_char) > 0 as has_twin
        from sides as own
        left join sides as other
            on {% for column in group + ['note_id', 'category'] %}own.{{ column }} = other.{{ column }} and {% endfor %}
            own.is_reference <> other.is_reference
            and own.start_char < other.end_char
            and other.start_char < own.end_char
        group by {% for column in group %}own.{{ column }}, {% endfor %}own.note_id, own.category, own.is_reference, own.start_char, own.end_char
    ),

    verdicts as (
        select
            {{ columns }},
            case when is_total then '(all)' else category end as category,
            match_type,
            is_reference,
            coalesce(case when match_type = 'strict' then has_twin else has_overlap end, false) as is_matched
        from judged_spans
        cross join (values ('strict', false), ('strict', true), ('overlap', false), ('overlap', true)) as kinds (match_type, is_total)
    ),

    span_counts as (
        select
            {{ columns }},
            category,
            match_type,
            cast(count_if(is_reference) as bigint) as n_marked,
            cast(count_if(is_reference and is_matched) as bigint) as n_marked_matched,
            cast(count_if(not is_reference) as bigint) as n_found,
            cast(count_if(not is_reference and is_matched) as bigint) as n_found_matched
        from verdicts
        group by {{ columns }}, category, match_type
    ),

    shares as (
        select
            *,
            cast(n_found_matched as double) / nullif(n_found, 0) as precision,
            cast(n_marked_matched as double) / nullif(n_marked, 0) as recall
        from span_counts
    )

    select *, case when n_found_matched = 0 then 0 else 2 * precision * recall / (precision + recall) end as f1
    from shares
{%- endmacro %}
