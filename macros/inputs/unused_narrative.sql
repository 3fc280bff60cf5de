{#- The schema and name of each model that is on and holds narrative. -#}
{% macro phi_tables() %}
    {% set tables = [] %}
    {% for node in graph.nodes.values() if node.package_name == 'safety_text' and node.resource_type == 'model' and 'phi' in node.tags %}
        {% do tables.append([node.schema, node.alias]) %}
    {% endfor %}
    {{ return(tables) }}
{% endmacro %}


{#- dbt leaves a disabled model's table behind, where a deleted person's text would live on. -#}
{% macro drop_unused_narrative(last_build) %}
    {% set in_use = safety_text.phi_tables() | map('last') | list %}
    {% for schema, name in last_build.phi_tables if name not in in_use %}
        {% set leftover = adapter.get_relation(this.database, schema, name) %}
        {% do adapter.drop_relation(leftover) if leftover %}
    {% endfor %}
{% endmacro %}
