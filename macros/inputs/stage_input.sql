{#- One row per row of an input, trimmed and typed, with the reason if it cannot be used.
    `checks` are further (condition, reason) pairs, on the trimmed text of the columns. -#}
{% macro stage_input(name, checks=[]) %}
    {%- set contract = safety_text.inputs()[name] %}
    {#- As a CTE, DuckDB would hold all of its text in memory. #}
    {%- set judged = '(' ~ safety_text.judge_rows(name, checks) ~ ') as judged' %}
    {#- Nothing is read before the inputs are checked. #}
    -- depends_on: {{ ref('safety_text', 'stg_safety_text__settings') }}
    {%- if contract.is_keyed %}
    {#- Rows that share a key are known to be copies. Finding them first spares the rest a sort. #}
    with repeated as (
        {{ safety_text.repeated_buckets('(' ~ safety_text.select_input(name) ~ ') as keys', safety_text.trim_spaces(contract.id)) }}
    )

    select /*+ broadcast(repeated) */ *
    from {{ judged }}
    anti join repeated on {{ safety_text.bucket_of(contract.id) }} = repeated.bucket
    union all
    select /*+ broadcast(repeated) */
        {{ (contract.required + contract.optional) | join(', ') }},
        coalesce(
            exclusion_reason,
            case when row_number() over (partition by {{ contract.id }} order by {{ contract.id }}) > 1 then 'duplicate' end
        ) as exclusion_reason
        {%- for column in safety_text.extra_columns(name) %}, {{ adapter.quote(column) }}{% endfor %}
    from {{ judged }}
    semi join repeated on {{ safety_text.bucket_of(contract.id) }} = repeated.bucket
    {%- else %}
    select * from {{ judged }}
    {%- endif %}
{% endmacro %}


{% macro judge_rows(name, checks) %}
    {%- set contract = safety_text.inputs()[name] %}
    {%- set types = {} %}
    {%- for column in contract.required + contract.optional %}
        {%- do types.update({column: safety_text.column_type(column)}) %}
    {%- endfor %}
    {%- set extras %}{% for column in safety_text.extra_columns(name) %}, {{ adapter.quote(column) }}{% endfor %}{% endset %}
    with feed as (
        {{ safety_text.select_input(name) }}
    ),

    trimmed as (
        select
            {%- for column, type in types.items() %}
            {%- if column == 'text' or type in ['boolean', 'timestamp'] %}
            {{ column }}
            {%- else %}
            nullif({{ 'lower' if column in ['split', 'document_type'] }}({{ safety_text.trim_spaces(column) }}), '') as {{ column }}
            {%- endif %}{{ ',' if not loop.last }}
            {%- endfor %}
            {{ extras }}
        from feed
    )

    select
        {%- for column, type in types.items() %}
        {{ column if type in ['string', 'boolean'] else 'try_cast(%s as %s) as %s' % (column if type != 'bigint' else 'try_cast(%s as double)' % column, type, column) }},
        {%- endfor %}
        case
            {%- for column in contract.required %}
            {%- if column == 'text' %}
            when text is null or not {{ safety_text.regex_matches('text', '[^\\s\\pZ]') }} then 'no_text'
            when length(text) > 1000000 then 'text_too_long'
            {%- else %}
            when {{ column }} is null then '{{ 'not_yes_or_no' if types[column] == 'boolean' else 'no_' ~ column }}'
            {%- endif %}
            {%- endfor %}
            {%- if 'split' in types %}
            when split not in ('train', 'validation', 'test') then 'unknown_split'
            {%- endif %}
            {%- for column, type in types.items() if type == 'timestamp' %}
            when {{ column }} is not null and try_cast({{ column }} as timestamp) is null then 'unreadable_date'
            {%- endfor %}
            {%- for column, type in types.items() if type in ['double', 'bigint'] %}
            when {{ column }} is not null and not coalesce(
                abs(try_cast({{ column }} as double)) < 1e18{{ ' and try_cast(%s as double) %% 1 = 0' % column if type == 'bigint' }}, false
            ) then 'unreadable_number'
            {%- endfor %}
            {%- for condition, reason in checks %}
            when {{ condition }} then '{{ reason }}'
            {%- endfor %}
        end as exclusion_reason
        {{ extras }}
    from trimmed
{%- endmacro %}
