{#- The moment that counts as now: the setting, or else the start of this build on the local clock. -#}
{% macro as_of() %}
    {%- set value = safety_text.setting('as_of') %}
    {%- if value is none %}
        {%- set value = run_started_at.astimezone().strftime('%Y-%m-%d %H:%M:%S') %}
    {%- endif %}
    {%- set moment = safety_text.parse_moment(value) %}
    {%- if not moment %}
        {%- do safety_text.stop('safety_text__as_of is ' ~ value ~ '; set it to a time with no zone, such as "2025-06-30 07:00".') %}
    {%- endif %}
    {{- return("timestamp '" ~ moment ~ "'") }}
{% endmacro %}


{% macro window_micros() %}
    {{- return(safety_text.setting('window_hours') * 3600 * 10 ** 6) }}
{% endmacro %}


{#- Whether a note falls in the window that ends just before an index time. -#}
{% macro is_in_window(written_at, index_at) -%}
    ({{ written_at }} < {{ index_at }} and {{ safety_text.micros_between(written_at, index_at) }} <= {{ safety_text.window_micros() }})
{%- endmacro %}


{% macro micros_between(earlier, later) -%}
    ({{ safety_text.to_micros(later) }} - {{ safety_text.to_micros(earlier) }})
{%- endmacro %}


{#- Completed years. An engine's own difference in years counts New Year's Days. -#}
{% macro age_at(birth_date, moment) -%}
    cast(
        year({{ moment }}) - year({{ birth_date }})
        - case when 100 * month({{ moment }}) + day({{ moment }}) < 100 * month({{ birth_date }}) + day({{ birth_date }}) then 1 else 0 end
        as integer
    )
{%- endmacro %}
