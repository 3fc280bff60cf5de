{#- The relation of (category, keyword) that finds risk factors while there is no tagger. -#}
{% macro risk_words() %}
    {% set value = safety_text.setting('risk_words') %}
    {% if value is none %}
        {{ return(ref('safety_text', 'safety_text__risk_words')) }}
    {% elif value is not string or not modules.re.match('\s*(ref|source)\s*\(', value) %}
        {% do safety_text.stop("safety_text__risk_words is not a ref or a source; give one with the columns category and keyword, such as \"ref('my_risk_words')\".") %}
    {% endif %}
    {{ return(render('{{ ' ~ value ~ ' }}')) }}
{% endmacro %}


{#- What decides a note's hits in the word list. -#}
{% macro word_hit_key() %}
    {{ return(['note_id', 'text_hash', 'word_list_id']) }}
{% endmacro %}
