{% macro note_changes_defaults() %}
    {{ return({}) }}
{% endmacro %}


{% macro check_note_changes_settings() %}
{% endmacro %}
