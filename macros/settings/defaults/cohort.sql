{% macro cohort_defaults() %}
    {{ return({
        'event_label': 'violence',
        'event_merge_minutes': 120,
        'study_start': none,
        'study_end': none,

        'window_hours': 72,
        'window_note_types': ['H&P', 'Nursing Note'],
        'admission_note_types': ['H&P'],
        'monitoring_terms': ['1:1', 'sitter', 'sitters', 'detained', 'against medical advice'],

        'controls_per_case': 1,
        'max_age_gap': 5,
        'paper_controls': false,

        'structured_codes': none,
        'structured_terms': none,

        'as_of': '2025-12-31 07:00:00' if safety_text.is_demo() else none,
        'event_rate': none,
    }) }}
{% endmacro %}


{% macro check_cohort_settings() %}
    {% set start, end = safety_text.date_setting('study_start'), safety_text.date_setting('study_end') %}
    {% if start and end and end < start %}
        {% do safety_text.stop('safety_text__study_end is before safety_text__study_start; swap them.') %}
    {% endif %}
    {% do safety_text.as_of() %}

    {% if not safety_text.setting('event_label') | trim %}
        {% do safety_text.stop('safety_text__event_label is empty; set it to a name, such as violence.') %}
    {% endif %}
    {% for name in ['window_note_types', 'admission_note_types', 'monitoring_terms'] %}
        {#- Unquoted, YAML reads 1:1 as the number 61. -#}
        {% for item in safety_text.setting(name) if item is not string %}
            {% do safety_text.stop('safety_text__' ~ name ~ ' holds ' ~ item ~ ', which is not text; put each item in quotes, as in "1:1".') %}
        {% endfor %}
    {% endfor %}

    {% set rate = safety_text.setting('event_rate') %}
    {% if rate is not none and not (rate is number and 0 < rate < 1) %}
        {% do safety_text.stop('safety_text__event_rate is ' ~ rate ~ '; set it to a share between 0 and 1, such as 0.002.') %}
    {% endif %}
{% endmacro %}


{% macro structured_defaults() %}
    {{ return({'version': 1, 'l1_ratio': 0.0, 'inverse_penalties': [0.1, 0.3, 1, 3]}) }}
{% endmacro %}
