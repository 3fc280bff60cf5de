{#- The parts of a text between a delimiter, which is plain text. -#}
{% macro split(text, delimiter) -%}
    {{ return(adapter.dispatch('split', 'safety_text')(text, delimiter)) }}
{%- endmacro %}

{% macro default__split(text, delimiter) -%}
    string_split({{ text }}, {{ safety_text.literal(delimiter) }})
{%- endmacro %}

{#- Escaping only what must be keeps a single space on Java's fast path. -#}
{% macro spark__split(text, delimiter) -%}
    split({{ text }}, {{ safety_text.literal(modules.re.sub('([^\w ])', '\\\\\\1', delimiter)) }})
{%- endmacro %}


{#- In a select list: one row for each item. -#}
{% macro explode(items) -%}
    {{ return(adapter.dispatch('explode', 'safety_text')(items)) }}
{%- endmacro %}

{% macro default__explode(items) -%}
    unnest({{ items }})
{%- endmacro %}

{% macro spark__explode(items) -%}
    explode({{ items }})
{%- endmacro %}


{#- In a select list: one row for each item, with its index from 0. -#}
{% macro explode_indexed(items, index, item) -%}
    {{ return(adapter.dispatch('explode_indexed', 'safety_text')(items, index, item)) }}
{%- endmacro %}

{% macro default__explode_indexed(items, index, item) -%}
    generate_subscripts({{ items }}, 1) - 1 as {{ index }}, unnest({{ items }}) as {{ item }}
{%- endmacro %}

{% macro spark__explode_indexed(items, index, item) -%}
    posexplode({{ items }}) as ({{ index }}, {{ item }})
{%- endmacro %}


{#- The item at an index from 0, or NULL past the end. -#}
{% macro item_at(items, index) -%}
    {{ return(adapter.dispatch('item_at', 'safety_text')(items, index)) }}
{%- endmacro %}

{% macro default__item_at(items, index) -%}
    {{ items }}[{{ index }} + 1]
{%- endmacro %}

{% macro spark__item_at(items, index) -%}
    get({{ items }}, {{ index }})
{%- endmacro %}


{% macro array_of(expressions) -%}
    {{ return(adapter.dispatch('array_of', 'safety_text')(expressions | join(', '))) }}
{%- endmacro %}

{% macro default__array_of(items) -%}
    [{{ items }}]
{%- endmacro %}

{% macro spark__array_of(items) -%}
    array({{ items }})
{%- endmacro %}


{#- The array 1, 2, ..., last. -#}
{% macro integers(last) -%}
    {{ return(adapter.dispatch('integers', 'safety_text')(last)) }}
{%- endmacro %}

{% macro default__integers(last) -%}
    generate_series(1, {{ last }})
{%- endmacro %}

{% macro spark__integers(last) -%}
    sequence(1, {{ last }})
{%- endmacro %}


{#- One row for each of some names that the package itself chose. -#}
{% macro explode_names(names) -%}
    {{ safety_text.explode(safety_text.array_of(["'" ~ names | join("', '") ~ "'"])) }}
{%- endmacro %}


{#- How many items two arrays share. NULL counts as empty. -#}
{% macro n_shared_items(left, right) -%}
    coalesce({{ adapter.dispatch('n_shared_items', 'safety_text')(left, right) }}, 0)
{%- endmacro %}

{% macro default__n_shared_items(left, right) -%}
    len(list_intersect({{ left }}, {{ right }}))
{%- endmacro %}

{% macro spark__n_shared_items(left, right) -%}
    array_size(array_intersect({{ left }}, {{ right }}))
{%- endmacro %}
