{% macro units_defaults() %}
    {{ return({
        'label_weights': {},
        'min_unit_reports': 20,

        'monitor_as_of': none,
        'baseline_months': 24,
        'baseline_end': none,
        'min_month_reports': 5,
        'emerging_months': 6,
        'emerging_max_q': 0.05,
    }) }}
{% endmacro %}


{% macro check_units_settings() %}
    {% for label, weight in safety_text.setting('label_weights').items() %}
        {% do safety_text.check_kind('safety_text__label_weights.' ~ label, weight, 1.0) %}
    {% endfor %}
    {% if safety_text.setting('label_weights') and not safety_text.label_weights() %}
        {% do safety_text.stop('every weight in safety_text__label_weights is 0; give a label a weight over 0.') %}
    {% endif %}
    {% if not 0 < safety_text.setting('emerging_max_q') < 1 %}
        {% do safety_text.stop('safety_text__emerging_max_q is not between 0 and 1; set it to a share, such as 0.05.') %}
    {% endif %}
    {% do safety_text.date_setting('monitor_as_of') %}
    {% do safety_text.date_setting('baseline_end') %}
{% endmacro %}
