{#- Stops the build on inputs from which the cohort would come out empty or wrong. -#}
{% macro check_cohort_inputs() %}
    {% if not safety_text.has_windows() %}
        {{ return(none) }}
    {% endif %}

    {% set columns = safety_text.input_columns('notes') %}
    {% if 'written_at' not in columns %}
        {% do safety_text.stop('safety_text__notes has no column written_at, which places a note before or after an event; add it.') %}
    {% elif 'encounter_id' not in columns and 'person_id' not in columns %}
        {% do safety_text.stop('safety_text__notes has no column encounter_id or person_id, which ties a note to a stay; add one.') %}
    {% elif 'note_type' not in columns and (safety_text.setting('window_note_types') or safety_text.setting('admission_note_types')) %}
        {% do safety_text.stop(
            'safety_text__notes has no column note_type; add it, or set safety_text__window_note_types and safety_text__admission_note_types to [].'
        ) %}
    {% endif %}

    {% if safety_text.setting('as_of') is not none and 'discharged_at' not in safety_text.input_columns('encounters') %}
        {% do safety_text.stop('safety_text__encounters has no column discharged_at, which says who is in hospital; add it, or unset safety_text__as_of.') %}
    {% endif %}

    {#- A label has one model per method, which cannot serve both reports and windows. -#}
    {% set label = safety_text.setting('event_label') %}
    {% if safety_text.has_input('report_labels') and run_query(
        'select 1 as found from (' ~ safety_text.select_input('report_labels') ~ ') as feed where trim(label) = ' ~ safety_text.literal(label) ~ ' limit 1'
    ).rows %}
        {% do safety_text.stop(label ~ ' is both a label of reports and the label of events; set safety_text__event_label to another name.') %}
    {% endif %}
{% endmacro %}
