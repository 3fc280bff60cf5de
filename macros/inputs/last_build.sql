{#- What the last build recorded about its inputs. Stops the demo from replacing real data. -#}
{% macro last_build() %}
    {% set record = {'is_demo': true, 'filled_inputs': [], 'phi_tables': []} %}
    {% set node = graph.nodes['model.safety_text.stg_safety_text__settings'] %}
    {% set relation = adapter.get_relation(node.database, node.schema, node.alias) %}
    {% if relation %}
        {% for row in run_query('select settings from ' ~ relation).rows %}
            {% do record.update(fromjson(row[0])) %}
        {% endfor %}
    {% endif %}

    {% if safety_text.is_demo() and not record.is_demo %}
        {% do safety_text.stop(
            'no input is given, so this would build the demo over real data; pass your inputs with --vars, or use another warehouse for the demo.'
        ) %}
    {% endif %}
    {{ return(record if record.is_demo == safety_text.is_demo() else {'filled_inputs': [], 'phi_tables': []}) }}
{% endmacro %}


{#- A hook for the demo's seeds, which load before any model can look. -#}
{% macro refuse_real_data() %}
    {% if safety_text.is_building() %}
        {% do safety_text.check_parents() %}
        {% do safety_text.last_build() %}
    {% endif %}
{% endmacro %}
