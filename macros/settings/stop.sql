{% macro stop(sentence) %}
    {% do exceptions.raise_compiler_error('safety_text: ' ~ sentence) %}
{% endmacro %}
