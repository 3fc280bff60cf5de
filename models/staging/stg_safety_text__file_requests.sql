-- One row: what to read from each input that is a file, as JSON for the Python model that reads it.

{% set requests = [] %}
{% if safety_text.is_building() %}
    {% do safety_text.check_settings() %}
    {% for name in safety_text.inputs() if safety_text.file_of(safety_text.setting(name)) %}
        {% do requests.append(safety_text.file_request(name)) %}
    {% endfor %}
{% endif %}

select {{ safety_text.literal(tojson(requests)) }} as requests
