{#- What two spellings of one column name share. The library's column_key does the same. -#}
{% macro column_key(name) %}
    {{ return(modules.re.sub('[\\s_\\-\ufeff]+', '', name | string | lower)) }}
{% endmacro %}


{% macro wanted_columns(name) %}
    {% set contract = safety_text.inputs()[name] %}
    {{ return(contract.required + contract.optional + safety_text.extra_columns(name)) }}
{% endmacro %}


{#- The user's names for each wanted column of an input. Only `text` may have several. -#}
{% macro given_names(name) %}
    {% set renamed = {} if safety_text.is_demo() else var('safety_text__columns', {}).get(name, {}) %}
    {% set taken = [] %}
    {% for theirs in renamed %}
        {% do taken.append(safety_text.column_key(theirs)) %}
    {% endfor %}

    {% set names = {} %}
    {% for column in safety_text.wanted_columns(name) %}
        {% set mapped = renamed.items() | selectattr(1, 'eq', column) | map('first') | map('string') | list %}
        {% do names.update({column: mapped or ([] if taken and safety_text.column_key(column) in taken else [column])}) %}
    {% endfor %}
    {{ return(names) }}
{% endmacro %}


{#- The columns of reports that hold labels, each with its label. -#}
{% macro label_columns() %}
    {% set given = var('safety_text__label_columns', none) or [] %}
    {% set labels = {} %}
    {% for column in given %}
        {% do labels.update({column | string: (given[column] if given is mapping else none) or column}) %}
    {% endfor %}
    {{ return(labels) }}
{% endmacro %}


{#- An input's own columns, in lists under their keys. Only a build looks. -#}
{% macro feed_columns(name) %}
    {% set columns = {} %}
    {% set relation = safety_text.input_relation(name) %}
    {% if relation and safety_text.is_building() %}
        {% for column in adapter.get_column_schema_from_query('select * from ' ~ relation ~ ' as feed limit 0') %}
            {% do columns.setdefault(safety_text.column_key(column.name), []).append(column) %}
        {% endfor %}
    {% endif %}
    {{ return(columns) }}
{% endmacro %}


{#- The column of a feed that a name means, or none. An exact spelling beats a near one. -#}
{% macro find_column(feed, name) %}
    {% set near = feed.get(safety_text.column_key(name), []) %}
    {% for column in near if near | length == 1 or column.name | lower == name | lower %}
        {{ return(column) }}
    {% endfor %}
    {% if near %}
        {% do safety_text.stop(near | map(attribute='name') | join(' and ') ~ ' could both be ' ~ name ~ '; choose one in safety_text__columns.') %}
    {% endif %}
    {{ return(none) }}
{% endmacro %}


{#- The wanted columns that an input has, each with the feed's columns that fill it. -#}
{% macro input_columns(name) %}
    {% set present = {} %}
    {% set feed = safety_text.feed_columns(name) %}
    {% for column, names in (safety_text.given_names(name) if feed else {}).items() %}
        {% for theirs in names %}
            {% set found = safety_text.find_column(feed, theirs) %}
            {% if found %}
                {% do present.setdefault(column, []).append(found) %}
            {% elif theirs != column %}
                {% do safety_text.stop('safety_text__' ~ name ~ ' has no column ' ~ theirs ~ '; correct it in safety_text__columns.') %}
            {% endif %}
        {% endfor %}
    {% endfor %}
    {{ return(present) }}
{% endmacro %}
