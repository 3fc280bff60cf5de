{% macro parquet_file(path) -%}
    {{ return(adapter.dispatch('parquet_file', 'safety_text')(path)) }}
{%- endmacro %}

{% macro default__parquet_file(path) -%}
    read_parquet({{ safety_text.literal(path) }}, union_by_name = true)
{%- endmacro %}

{% macro spark__parquet_file(path) -%}
    parquet.`{{ path | replace('`', '``') }}`
{%- endmacro %}


{#- The body of a costly CTE that is read more than once, or whose readers filter on its result.
    Left alone, either engine may work it out again for each reader and each filter. -#}
{% macro compute_once() -%}
    {{ return(adapter.dispatch('compute_once', 'safety_text')(caller())) }}
{%- endmacro %}

{% macro default__compute_once(sql) -%}
    materialized ({{ sql }}
    )
{%- endmacro %}

{#- Spark has no such keyword, but will not copy a query that may give other rows each time. -#}
{% macro spark__compute_once(sql) -%}
    (select * from ({{ sql }}
    ) where spark_partition_id() >= 0)
{%- endmacro %}


{#- Deletes the rows that fail a condition, which calls the table `stored`. -#}
{% macro keep_rows(relation, condition) -%}
    {{ return(adapter.dispatch('keep_rows', 'safety_text')(relation, condition)) }}
{%- endmacro %}

{% macro default__keep_rows(relation, condition) -%}
    delete from {{ relation }} as stored where not ({{ condition }})
{%- endmacro %}

{#- Parquet has no delete, so the table is rewritten, and only when a row must go. -#}
{% macro spark__keep_rows(relation, condition) -%}
    {%- set rows = 'from ' ~ relation ~ ' as stored where ' %}
    {%- set copy = relation.incorporate(path={'identifier': relation.identifier ~ '__kept'}) %}
    {%- do run_query('drop table if exists ' ~ copy) %}
    {%- if run_query('select 1 as found ' ~ rows ~ 'not (' ~ condition ~ ') limit 1').rows %}
        {%- do run_query('create table ' ~ copy ~ ' using parquet as select * ' ~ rows ~ condition) %}
        {%- do run_query('insert overwrite table ' ~ relation ~ ' select * from ' ~ copy) %}
        {%- do run_query('drop table ' ~ copy) %}
    {%- endif %}
{%- endmacro %}
