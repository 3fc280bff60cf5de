{#- An input under the contract's column names: flags as booleans, dates as they are, the rest as
    text, and NULL for an absent optional column. Labels that are columns of the reports join report_labels. -#}
{% macro select_input(name) %}
    {{- safety_text.select_feed(name, safety_text.input_relation(name), safety_text.input_columns(name)) }}
    {%- if name == 'report_labels' and safety_text.label_columns() %}
        {{- safety_text.select_label_columns() }}
    {%- endif %}
{%- endmacro %}


{% macro select_feed(name, relation, present) %}
    {%- set extras = safety_text.extra_columns(name) %}
    select
        {%- for column in safety_text.wanted_columns(name) %}
        {%- set found = present.get(column, []) %}
        {%- set value = adapter.quote(found[0].name) if found else 'null' %}
        {%- if column in extras %}
        {{ value }} as {{ adapter.quote(column) }}
        {%- elif found | length > 1 %}
        {#- A line break ends a sentence, so no term spans two columns. #}
        concat_ws(chr(10){% for part in found %}, cast({{ adapter.quote(part.name) }} as string){% endfor %}) as {{ column }}
        {%- elif column.startswith('is_') %}
        {{ value if found and found[0].dtype | lower == 'boolean' else safety_text.parse_boolean('cast(%s as string)' % value) }} as {{ column }}
        {%- elif safety_text.column_type(column) == 'timestamp' %}
        {{ safety_text.date_or_text(value, found[0].dtype | lower if found else none) }} as {{ column }}
        {%- else %}
        cast({{ value }} as string) as {{ column }}
        {%- endif %}{{ ',' if not loop.last }}
        {%- endfor %}
    {{ 'from ' ~ relation ~ ' as feed' if relation else 'where false' }}
{%- endmacro %}


{% macro date_or_text(value, type) -%}
    {%- if type in ['date', 'timestamp'] -%}
        {{ value }}
    {%- elif type in ['varchar', 'string'] -%}
        {#- A cast would take 01/02/24 for a day in the year 1. -#}
        case when {{ safety_text.regex_matches(value, '^\\s*\\d{1,3}\\D') }} then 'unreadable' else nullif(trim({{ value }}), '') end
    {%- else -%}
        nullif(trim(cast({{ value }} as string)), '')
    {%- endif -%}
{%- endmacro %}


{% macro select_label_columns() %}
    {%- set relation = safety_text.input_relation('reports') %}
    {%- set feed = safety_text.feed_columns('reports') %}
    {%- if feed %}
        {%- set labels = {} %}
        {%- for theirs, label in safety_text.label_columns().items() %}
            {%- set found = safety_text.find_column(feed, theirs) %}
            {%- if not found %}
                {%- do safety_text.stop('safety_text__reports has no column ' ~ theirs ~ '; correct it in safety_text__label_columns.') %}
            {%- endif %}
            {%- do labels.update({found.name: label}) %}
        {%- endfor %}
        {%- set report_id = adapter.quote(safety_text.input_columns('reports').report_id[0].name) %}
    union all
    select cast(report_id as string), label, {{ safety_text.parse_boolean('is_positive') }}, null, null
    from ({{ safety_text.labels_from_columns(relation ~ ' as feed', labels, report_id) }}) as answers
    {%- endif %}
{%- endmacro %}
