{% macro encoders_defaults() %}
    {{ return({
        'encoder': none,
        'tagger_settings': {},
        'pinned_tagger': none,
        'reference_annotator': none,
        'risk_words': none,
    }) }}
{% endmacro %}


{% macro check_encoders_settings() %}
    {% for name in ['encoder', 'pinned_tagger', 'reference_annotator'] if safety_text.setting(name) is not none %}
        {% do safety_text.check_kind('safety_text__' ~ name, safety_text.setting(name), '') %}
    {% endfor %}
    {% if 'transformer' in safety_text.setting('methods') and not safety_text.setting('encoder') %}
        {% do safety_text.stop('the transformer method has no encoder; set safety_text__encoder to a Hugging Face model or a folder.') %}
    {% endif %}
    {% if safety_text.setting('pinned_tagger') and not safety_text.has_tagger() %}
        {% do safety_text.stop('safety_text__pinned_tagger is set while the tagger is off; also give safety_text__encoder and the note_spans input.') %}
    {% endif %}

    {% set defaults = safety_text.tagger_defaults() %}
    {% for name, value in safety_text.setting('tagger_settings').items() %}
        {% do safety_text.check_choice(name, defaults | reject('eq', 'version') | list, 'a setting of safety_text__tagger_settings') %}
        {% do safety_text.check_kind('safety_text__tagger_settings.' ~ name, value, defaults[name]) %}
        {% do safety_text.check_range('safety_text__tagger_settings', name, value) %}
    {% endfor %}
{% endmacro %}


{% macro transformer_defaults() %}
    {{ return({
        'version': 1,
        'encoder': var('safety_text__encoder', none) or '',
        'max_tokens': 4096,
        'epochs': 3,
        'batch_size': 8,
        'learning_rate': 0.00005,
    }) }}
{% endmacro %}


{% macro tagger_defaults() %}
    {{ return({
        'version': 1,
        'encoder': var('safety_text__encoder', none) or '',
        'window_tokens': 128,
        'epochs': 4,
        'batch_size': 8,
        'learning_rate': 0.0001,
    }) }}
{% endmacro %}
