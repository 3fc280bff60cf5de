{% macro setting(name) %}
    {% set value = var('safety_text__' ~ name, none) %}
    {{ return(safety_text.defaults()[name] if value is none else value) }}
{% endmacro %}


{#- What decides a label's terms and their scores, besides its training rows. -#}
{% macro term_settings() %}
    {% set settings = {'tokeniser': safety_text.versions().tokeniser} %}
    {% for name in ['min_reports', 'max_ngram_words', 'stemming', 'zero_reversed_scores'] %}
        {% do settings.update({name: safety_text.setting(name)}) %}
    {% endfor %}
    {{ return(settings) }}
{% endmacro %}


{#- The methods that score a type of document. -#}
{% macro methods_for(document_type) %}
    {% set chosen = safety_text.setting('methods') | list
        + (['transformer'] if safety_text.setting('encoder') else []) + ['structured'] %}
    {% set methods = [] %}
    {% for method in safety_text.method_defaults() if method in chosen and (method != 'structured' or document_type == 'window') %}
        {% do methods.append(method) %}
    {% endfor %}
    {{ return(methods) }}
{% endmacro %}


{#- What decides a method's models, besides their examples. dbt replaces a dict var whole, so the
    project's choices are laid over the defaults here. -#}
{% macro method_settings(method, document_type='report') %}
    {% set settings = safety_text.term_settings() %}
    {% do settings.update(safety_text.method_defaults()[method]) %}
    {% do settings.update(safety_text.setting('method_settings').get(method, {})) %}
    {{ return(settings) }}
{% endmacro %}
