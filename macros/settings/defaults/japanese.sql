{% macro japanese_defaults() %}
    {{ return({
        'japanese': false,
        'japanese_dictionaries': [],
        'japanese_system_dictionary': '',
    }) }}
{% endmacro %}


{% macro check_japanese_settings() %}
    {% for path in safety_text.setting('japanese_dictionaries') %}
        {% do safety_text.check_kind('an item of safety_text__japanese_dictionaries', path, '') %}
    {% endfor %}
{% endmacro %}
