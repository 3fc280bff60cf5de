{% macro files_defaults() %}
    {{ return({}) }}
{% endmacro %}


{% macro check_files_settings() %}
{% endmacro %}
