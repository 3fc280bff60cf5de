{% macro sparksession__load_csv_rows(model, agate_table) %}
    {% do adapter.insert_seed(this, agate_table) %}
    {{ return('') }}
{% endmacro %}


{#- Only a scratch table is ever overwritten, so no fault here can cost a stored model. -#}
{% macro sparksession__create_table_as(temporary, relation, compiled_code, language='sql') -%}
{%- if language == 'python' -%}
{{ compiled_code }}

model(dbtObj(spark.table), spark).write.saveAsTable(
    {{ tojson(relation | string) }},
    format={{ tojson(config.get('file_format') or 'parquet') }},
    mode={{ tojson('overwrite' if temporary else 'error') }},
)
{%- else -%}
{{ dbt.spark__create_table_as(temporary, relation, compiled_code, language) }}
{%- endif -%}
{%- endmacro %}
