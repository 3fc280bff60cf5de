-- One row: the settings as JSON, for Python models, which cannot read vars.
-- Every model descends from this one, so a broken setting or input stops the build here.
{{ config(materialized='table') }}

{% set settings = {'version': safety_text.versions().package, 'is_demo': safety_text.is_demo()} %}
{% for name in safety_text.inputs() %}
    {% do safety_text.input_relation(name) %}
{% endfor %}

{% if safety_text.is_building() %}
    {% do safety_text.check_settings() %}
    {% set last_build = safety_text.last_build() %}
    {% do settings.update({'filled_inputs': safety_text.check_inputs(last_build), 'phi_tables': safety_text.phi_tables()}) %}
    {% do safety_text.drop_unused_narrative(last_build) %}
    {% for name in safety_text.defaults() if name not in safety_text.inputs() %}
        {% do settings.update({name: safety_text.setting(name)}) %}
    {% endfor %}
{% endif %}

select {{ safety_text.literal(tojson(settings)) }} as settings
