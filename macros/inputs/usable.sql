{#- A subquery of an input's usable rows. It has none when the input is not given. -#}
{% macro usable(name) -%}
    {%- if safety_text.has_input(name) -%}
        (select * from {{ ref('safety_text', 'stg_safety_text__' ~ name) }} where exclusion_reason is null)
    {%- else -%}
        {#- A model that reads nothing else must still wait for the checks. -#}
        {%- do ref('safety_text', 'stg_safety_text__settings') -%}
        {%- set contract = safety_text.inputs()[name] -%}
        (select {% for column in contract.required + contract.optional + ['exclusion_reason'] -%}
            cast(null as {{ safety_text.column_type(column) }}) as {{ column }}{{ ', ' if not loop.last }}
        {%- endfor %}{% for column in safety_text.extra_columns(name) %}, null as {{ adapter.quote(column) }}{% endfor %} where false)
    {%- endif -%}
{%- endmacro %}


{#- Judging a report means reading its text, which the documents table has already done. -#}
{% macro usable_ids(name) -%}
    {%- if name == 'reports' and safety_text.has_input(name) -%}
        select document_id as report_id from {{ ref('safety_text', 'int_safety_text__documents') }} where document_type = 'report'
    {%- else -%}
        select {{ safety_text.inputs()[name].id }} from {{ safety_text.usable(name) }} as usable_rows
    {%- endif -%}
{%- endmacro %}
