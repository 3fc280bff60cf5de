{#- _cohort_models.yml repeats the condition, since a properties file cannot call a macro. -#}
{% macro has_cohort() %}
    {{ return(safety_text.has_input('encounters') and safety_text.has_input('events')) }}
{% endmacro %}
