{#- true, t, yes, y, 1 or 1.0 and their opposites, in any case.
    Anything else is NULL, never an error that quotes the value. -#}
{% macro parse_boolean(expression) -%}
    coalesce(
        try_cast(trim({{ expression }}) as boolean),
        case try_cast({{ expression }} as double) when 1 then true when 0 then false end
    )
{%- endmacro %}
