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
    {% set chosen = safety_text.setting('method_settings').get(method, {}) %}
    {% set settings = {'tokeniser': safety_text.versions().tokeniser} if method == 'keywords' else safety_text.term_settings() %}
    {% do settings.update(safety_text.method_defaults()[method]) %}
    {% do settings.update(safety_text.published_attention() if chosen.get('published') else {}) %}
    {% do settings.update(chosen) %}
    {% if settings.get('pretrain_until') %}
        {% do settings.update({'pretrain_until': settings.pretrain_until | string}) %}
    {% endif %}

    {% if method in ['elastic_net', 'xgboost', 'feed_forward'] %}
        {% for name in ['rich_term_counts', 'sentence_sweep'] %}
            {% do settings.update({name: safety_text.setting(name)}) %}
        {% endfor %}
    {% elif method == 'ensemble' %}
        {% set members = {} %}
        {% for member in safety_text.methods_for(document_type) if member not in ['relative_risk', 'keywords', 'ensemble'] %}
            {% do members.update({member: safety_text.method_settings(member, document_type)}) %}
        {% endfor %}
        {% do settings.update({'members': members, 'shared': members.values() | selectattr('shared') | list | length > 0}) %}
    {% endif %}
    {{ return(settings) }}
{% endmacro %}
