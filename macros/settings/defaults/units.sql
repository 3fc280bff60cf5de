{% macro units_defaults() %}
    {{ return({}) }}
{% endmacro %}


{% macro check_units_settings() %}
{% endmacro %}
