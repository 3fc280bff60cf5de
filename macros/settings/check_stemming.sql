{#- SQL scores with the tokens of today's setting, which a pinned or frozen model may not share. -#}
{% macro check_stemming(active_models) %}
    {% if safety_text.is_building() %}
        {% for (settings,) in run_query("select settings from " ~ active_models ~ " where method = 'relative_risk'").rows %}
            {% if fromjson(settings).stemming != safety_text.setting('stemming') %}
                {% do safety_text.stop('a pinned or frozen relative_risk model was trained with another safety_text__stemming; set that back, or release the model.') %}
            {% endif %}
        {% endfor %}
    {% endif %}
{% endmacro %}
