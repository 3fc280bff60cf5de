{#- python_models/_note_changes.yml repeats the condition, since a properties file cannot call a macro. -#}
{% macro compares_notes() %}
    {{ return(safety_text.has_input('notes') and safety_text.setting('change_date') is not none) }}
{% endmacro %}
