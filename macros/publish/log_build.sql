{#- A post-hook of every model, for the commands that read a DuckDB file after dbt has gone. The
    settings model lists the public tables that this build should make, and each then signs for
    itself. So a build that failed or was killed shows, and so does a table whose feature is off. -#}
{% macro log_build() -%}
    {{ return(adapter.dispatch('log_build', 'safety_text')()) }}
{%- endmacro %}

{% macro default__log_build() -%}
{%- endmacro %}

{% macro duckdb__log_build() -%}
    {%- if execute and (model.name == 'stg_safety_text__settings' or model.access == 'public') %}
        {%- set settings = graph.nodes['model.safety_text.stg_safety_text__settings'] %}
        {%- set log = api.Relation.create(settings.database, settings.schema, 'int_safety_text__build_log') %}
        {%- if model.access == 'public' %}
    create table if not exists {{ log }} (name string, is_built boolean);
    insert into {{ log }} (name, is_built) values ('{{ model.name }}', true)
        {%- else %}
    create or replace table {{ log }} as
    select unnest(entry), false as is_built
    from (
        select unnest(from_json(
            {{ safety_text.literal(tojson(safety_text.public_tables())) }},
            '[{"name": "string", "schema": "string", "alias": "string", "is_phi": "boolean", "grain": ["string"]}]'
        )) as entry
    )
        {%- endif %}
    {%- endif %}
{%- endmacro %}


{% macro public_tables() %}
    {% set nodes = graph.nodes.values() | selectattr('package_name', 'eq', 'safety_text') | list %}
    {% set grains = {} %}
    {% for test in nodes if test.test_metadata and test.test_metadata.name == 'grain' %}
        {% do grains.update({test.attached_node: test.test_metadata.kwargs.columns}) %}
    {% endfor %}

    {% set tables = [] %}
    {% for node in nodes if node.access == 'public' %}
        {% do tables.append({
            'name': node.name, 'schema': node.schema, 'alias': node.alias, 'is_phi': 'phi' in node.tags, 'grain': grains.get(node.unique_id),
        }) %}
    {% endfor %}
    {{ return(tables) }}
{% endmacro %}
