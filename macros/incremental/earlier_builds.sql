{#- The running history model's own rows, or a build 0 that used no model. -#}
{% macro earlier_builds() %}
    {%- if is_incremental() %}
    select build_number, model_id from {{ this }}
    {%- else %}
    select cast(0 as bigint) as build_number, cast(null as string) as model_id
    {%- endif %}
{%- endmacro %}
