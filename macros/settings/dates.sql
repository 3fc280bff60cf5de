{#- A setting as a date, or none. -#}
{% macro date_setting(name) %}
    {% set value = safety_text.setting(name) %}
    {% if value is none %}
        {{ return(none) }}
    {% endif %}
    {% set moment = safety_text.parse_moment(value) %}
    {% if not moment or value | string | length > 10 %}
        {% do safety_text.stop('safety_text__' ~ name ~ ' is ' ~ value ~ '; set it to a date, such as "2025-06-30".') %}
    {% endif %}
    {{ return(moment.date()) }}
{% endmacro %}


{#- An ISO date, with or without a time of day, or none. Jinja cannot catch Python's own refusal. -#}
{% macro parse_moment(value) %}
    {% set parts = modules.re.fullmatch('([12]\d{3})-(0[1-9]|1[0-2])-(\d\d)(?:[ T]([01]\d|2[0-3]):([0-5]\d)(?::([0-5]\d))?)?', value | string) %}
    {% if not parts %}
        {{ return(none) }}
    {% endif %}
    {% set year, month, day, hour, minute, second = parts.groups('0') | map('int') | list %}
    {% set moment = modules.datetime.datetime(year, month, 1, hour, minute, second) + modules.datetime.timedelta(day - 1) %}
    {{ return(moment if moment.month == month else none) }}
{% endmacro %}
