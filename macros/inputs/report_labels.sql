{#- report_labels from a table with one column for each label. `columns` is a list, or a mapping
    from column to label. An empty cell is unknown. Other values are handed on as they are, so that
    one that is neither yes nor no reaches safety_text__exclusions. -#}
{% macro labels_from_columns(relation, columns, report_id='report_id') %}
    {%- for column in columns %}
    select
        {{ report_id }} as report_id,
        {{ safety_text.literal(columns[column] if columns is mapping else column) }} as label,
        cast({{ adapter.quote(column) }} as string) as is_positive
    from {{ relation }}
    where trim(cast({{ adapter.quote(column) }} as string)) <> ''
    {{ 'union all' if not loop.last }}
    {%- endfor %}
{% endmacro %}


{#- report_labels from a column that lists each report's ticked boxes: delimited text, or an array
    when `delimiter` is none. A box left clear is a no only where some other box was ticked.
    `labels` limits the result to those boxes. -#}
{% macro labels_from_ticked_boxes(relation, column, labels=none, delimiter=',', report_id='report_id') %}
    {%- set boxes = adapter.quote(column) if delimiter is none else safety_text.split(adapter.quote(column), delimiter) %}
    with listed as (
        select {{ report_id }} as report_id, {{ safety_text.explode(boxes) }} as box
        from {{ relation }}
    ),

    ticks as (
        select distinct report_id, trim(box) as box from listed where trim(box) <> ''
    ),

    {#- People type one box in several cases. -#}
    boxes as (
        {%- if labels %}
        {%- for label in labels %}
        select {{ safety_text.literal(label) }} as label {{ 'union all' if not loop.last }}
        {%- endfor %}
        {%- else %}
        select distinct lower(box) as label from ticks
        {%- endif %}
    )

    select ticks.report_id, boxes.label, bool_or(lower(ticks.box) = lower(boxes.label)) as is_positive
    from ticks
    cross join boxes
    group by ticks.report_id, boxes.label
{% endmacro %}
