{#- The weights of the combined score, scaled to add up to 1. A weight of 0 leaves its label out. -#}
{% macro label_weights() %}
    {% set given = safety_text.setting('label_weights') %}
    {% set weights = {} %}
    {% for label, weight in (given.items() if given is mapping else []) if weight is number and weight > 0 %}
        {% do weights.update({label | string: weight / given.values() | select('number') | map('abs') | sum}) %}
    {% endfor %}
    {{ return(weights) }}
{% endmacro %}


{#- The weight of the label in a column, or NULL. -#}
{% macro label_weight(label) -%}
    case
        {%- for name, weight in safety_text.label_weights().items() %}
        when {{ label }} = {{ safety_text.literal(name) }} then {{ '%.16e' % weight }}
        {%- else %}
        when false then 0e0
        {%- endfor %}
    end
{%- endmacro %}


{#- A misspelt label stops the build. A skipped one only leaves the combined score out. -#}
{% macro check_label_weights(labels) %}
    {% set weights = safety_text.label_weights() %}
    {% if weights and safety_text.is_building() %}
        {% set statuses = dict(run_query('select label, status from ' ~ labels).rows | map('list')) %}
        {% if 'combined' in statuses %}
            {% do safety_text.stop('a label is named combined, as the score from safety_text__label_weights is; rename the label.') %}
        {% endif %}
        {% for label in weights if statuses %}
            {% do safety_text.check_choice(label, statuses | list, 'a label for safety_text__label_weights') %}
            {% if statuses[label] == 'skipped' %}
                {% do log('safety_text: there is no combined score, since ' ~ label ~ ' is skipped.', info=true) %}
            {% endif %}
        {% endfor %}
    {% endif %}
{% endmacro %}
