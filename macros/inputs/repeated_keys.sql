{#- Repeated keys are found by their hashes, and named by bucket. There are so few buckets that Spark
    can send them to every executor and leave the rows where they are. A bucket may hold other keys too. -#}
{% macro repeated_buckets(rows, key) %}
    select distinct {{ safety_text.bucket_of_hash('key_hash') }} as bucket
    from (
        select {{ safety_text.fast_hash(key) }} as key_hash from {{ rows }} where {{ key }} <> ''
        group by 1
        having count(*) > 1
    ) as repeated_hashes
{%- endmacro %}


{% macro bucket_of(key) -%}
    {{ safety_text.bucket_of_hash(safety_text.fast_hash(key)) }}
{%- endmacro %}


{% macro bucket_of_hash(number) -%}
    {{ number }} % 4194304
{%- endmacro %}
