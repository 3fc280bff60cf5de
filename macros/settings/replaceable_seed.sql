{#- The package's seed of this name, or the ref or source that the setting of this name gives instead. -#}
{% macro replaceable_seed(name, columns) %}
    {% set value = safety_text.setting(name) %}
    {% if value is none %}
        {{ return(ref('safety_text', 'safety_text__' ~ name)) }}
    {% elif value is not string or not modules.re.match('\s*(ref|source)\s*\(', value) %}
        {% do safety_text.stop(
            'safety_text__' ~ name ~ ' is not a ref or a source; give one with the columns ' ~ columns ~ ", such as \"ref('my_" ~ name ~ "')\"."
        ) %}
    {% endif %}
    {{ return(render('{{ ' ~ value ~ ' }}')) }}
{% endmacro %}
