{% macro is_one_of(expression, texts) -%}
    {%- if texts is sequence and texts -%}
        ({{ expression }} in ({% for text in texts %}{{ safety_text.literal(text) }}{{ ', ' if not loop.last }}{% endfor %}))
    {%- else -%}
        false
    {%- endif -%}
{%- endmacro %}
