{% macro cohort_defaults() %}
    {{ return({}) }}
{% endmacro %}


{% macro check_cohort_settings() %}
{% endmacro %}


{% macro structured_defaults() %}
    {{ return({'version': 1}) }}
{% endmacro %}
