{% macro encoders_defaults() %}
    {{ return({'encoder': none}) }}
{% endmacro %}


{% macro check_encoders_settings() %}
{% endmacro %}


{% macro transformer_defaults() %}
    {{ return({'version': 1}) }}
{% endmacro %}
