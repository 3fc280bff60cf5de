{#- The key of one author's pair of words, which starts `offset` words after `place`. -#}
{% macro pair_key(offset=0) -%}
    {{ safety_text.fast_hash('author_number, ' ~ safety_text.keys_from('place + ' ~ offset, 2)) }}
{%- endmacro %}


{#- `n_words` items of `word_keys`, as arguments. A slice would be shorter to write, but DuckDB's
    costs as much as the whole array, which makes a long template quadratic. -#}
{% macro keys_from(place, n_words) -%}
    {%- for offset in range(n_words) %}
        {{- safety_text.item_at('word_keys', place ~ ' + ' ~ offset) }}{{ ', ' if not loop.last }}
    {%- endfor %}
{%- endmacro %}
