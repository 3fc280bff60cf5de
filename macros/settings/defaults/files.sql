{% macro files_defaults() %}
    {{ return({
        'columns': {},
        'label_columns': none,
        'encoding': 'utf-8',
        'date_order': none,
    }) }}
{% endmacro %}


{% macro check_files_settings() %}
    {% for name, renamed in safety_text.setting('columns').items() %}
        {% do safety_text.check_choice(name, safety_text.inputs() | list, 'an input for safety_text__columns') %}
        {% do safety_text.check_kind('safety_text__columns.' ~ name, renamed, {}) %}
        {% set ours = safety_text.wanted_columns(name) %}
        {% for column in renamed.values() if column is not none %}
            {% do safety_text.check_choice(column, ours, 'a column of ' ~ name ~ ' (safety_text__columns maps your name to ours)') %}
            {% if column != 'text' and renamed.values() | select('eq', column) | list | length > 1 %}
                {% do safety_text.stop('safety_text__columns maps more than one column of ' ~ name ~ ' to ' ~ column ~ '; keep one.') %}
            {% endif %}
        {% endfor %}
    {% endfor %}

    {% set label_columns = safety_text.setting('label_columns') %}
    {% if label_columns is not none and label_columns is not mapping %}
        {% do safety_text.check_kind('safety_text__label_columns', label_columns, []) %}
    {% endif %}
    {% if label_columns and var('safety_text__reports', none) is none %}
        {% do safety_text.stop('no reports are given for safety_text__label_columns; set the var safety_text__reports too.') %}
    {% endif %}

    {% if safety_text.setting('date_order') is not none %}
        {% do safety_text.check_choice(safety_text.setting('date_order'), ['dmy', 'mdy', 'ymd'], 'an order for safety_text__date_order') %}
    {% endif %}
{% endmacro %}
