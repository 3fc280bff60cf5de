{#- Incremental models here work one way: append the rows whose key is not stored, then delete the
    rows whose key has gone. A key holds a hash of all that decides the row, so nothing is updated,
    and a build that stops halfway is mended by the next. -#}

{% macro is_not_stored(alias, key) -%}
    {{ 'not ' ~ safety_text.has_key(alias, this, key) if is_incremental() else 'true' }}
{%- endmacro %}


{#- A post-hook. `parents` maps each parent model to the columns of its key. -#}
{% macro delete_stale_rows(parents) %}
    {%- set checks = [] %}
    {%- for parent, key in parents.items() %}
        {%- do checks.append(safety_text.has_key('stored', ref('safety_text', parent), key)) %}
    {%- endfor %}
    {%- if execute and is_incremental() %}
        {{- safety_text.keep_rows(this, checks | join(' and ')) }}
    {%- endif %}
{% endmacro %}


{% macro delete_stale_scores() %}
    {{- safety_text.delete_stale_rows({
        'int_safety_text__documents': ['document_type', 'document_id', 'text_hash'],
        'int_safety_text__active_models': ['model_id'],
    }) }}
{% endmacro %}


{#- What decides a document's tokens. -#}
{% macro text_key() %}
    {{ return(['document_type', 'document_id', 'text_hash', 'tokeniser_version']) }}
{% endmacro %}


{% macro has_key(alias, relation, key) -%}
    exists (
        select 1 from {{ relation }} as other
        where {% for column in key %}other.{{ column }} = {{ alias }}.{{ column }}{{ ' and ' if not loop.last }}{% endfor %}
    )
{%- endmacro %}
