{#- The relation of (category, keyword) that finds risk factors while there is no tagger. -#}
{% macro risk_words() %}
    {{ return(safety_text.replaceable_seed('risk_words', 'category and keyword')) }}
{% endmacro %}


{#- What decides a note's hits in the word list. -#}
{% macro word_hit_key() %}
    {{ return(['note_id', 'text_hash', 'word_list_id']) }}
{% endmacro %}
