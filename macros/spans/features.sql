{#- _risk_factor_models.yml repeats the condition, since a properties file cannot call a macro. -#}
{% macro has_tagger() %}
    {{ return(true if var('safety_text__encoder', none) and safety_text.has_spans() else false) }}
{% endmacro %}


{#- Notes that are given only to be compared across a date are not searched. -#}
{% macro finds_risk_factors() %}
    {{ return(safety_text.has_input('notes') and (
        not safety_text.compares_notes() or safety_text.has_input('encounters') or safety_text.has_input('note_spans')
    )) }}
{% endmacro %}


{% macro has_spans() %}
    {{ return(safety_text.has_input('notes') and safety_text.has_input('note_spans')) }}
{% endmacro %}
