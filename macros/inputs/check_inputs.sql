{#- Stops the build on a broken input. Returns the names of the inputs that have rows. -#}
{% macro check_inputs(last_build) %}
    {% do safety_text.check_parents() %}

    {% set filled = [] %}
    {% for name in safety_text.inputs() %}
        {% set relation = safety_text.input_relation(name) %}
        {% if relation %}
            {% do safety_text.check_columns(name) %}
            {% do safety_text.check_keys(name) if safety_text.inputs()[name].is_keyed %}
        {% endif %}
        {% if name == 'report_labels' and safety_text.label_columns() %}
            {% set relation = '(' ~ safety_text.select_input(name) ~ ')' %}
        {% endif %}
        {% if relation and not flags.EMPTY and run_query('select 1 as found from ' ~ relation ~ ' as feed limit 1').rows %}
            {% do filled.append(name) %}
        {% elif name in last_build.filled_inputs and not safety_text.setting('allow_empty_inputs') %}
            {% do safety_text.stop(
                'safety_text__' ~ name ~ ' had rows in the last build and has none now' ~ (' (--empty)' if flags.EMPTY else '')
                ~ '; restore the feed, or set safety_text__allow_empty_inputs to true to clear its tables.'
            ) %}
        {% endif %}
    {% endfor %}

    {% do safety_text.check_cohort_inputs() %}
    {{ return(filled) }}
{% endmacro %}


{% macro check_parents() %}
    {% set given = [] %}
    {% for name in safety_text.inputs() if var('safety_text__' ~ name, none) is not none %}
        {% do given.append(name) %}
    {% endfor %}
    {% for name in given %}
        {% set parent = safety_text.inputs()[name].parent %}
        {% if parent and parent not in given %}
            {% do safety_text.stop('no ' ~ parent ~ ' are given for safety_text__' ~ name ~ '; set the var safety_text__' ~ parent ~ ' too.') %}
        {% endif %}
    {% endfor %}
    {% if (given or not safety_text.is_demo()) and not given | select('in', ['reports', 'notes', 'encounters']) | list %}
        {% do safety_text.stop('no reports are given, nor notes or encounters; set the var safety_text__reports to a ref, a source or a file.') %}
    {% endif %}
{% endmacro %}


{% macro check_columns(name) %}
    {% set present = safety_text.input_columns(name) %}
    {% set contract = safety_text.inputs()[name] %}
    {% for column in contract.required if column not in present %}
        {% do safety_text.stop('safety_text__' ~ name ~ ' has no column ' ~ column ~ '; name the column that holds it, as in '
            ~ 'safety_text__columns: {' ~ name ~ ': {Your column: ' ~ column ~ '}}.') %}
    {% endfor %}

    {% set taken = contract.required + contract.optional + [
        'document_type', 'document_id', 'text_hash', 'person_hash', 'tokeniser_version', 'exclusion_reason', 'features', 'slices',
        'label', 'method', 'model_id', 'score', 'probability', 'is_flagged', 'known_label',
    ] %}
    {% for column in safety_text.extra_columns(name) %}
        {% set fix = '; take it out of safety_text__' ~ contract.extra_columns %}
        {% if column not in present %}
            {% do safety_text.stop('safety_text__' ~ name ~ ' has no column ' ~ column ~ fix ~ '.') %}
        {% elif column | lower in taken %}
            {% do safety_text.stop('the name ' ~ column ~ ' is already in use' ~ fix ~ ', or rename the column.') %}
        {% endif %}
        {% do taken.append(column | lower) %}
    {% endfor %}
{% endmacro %}


{#- A row sent twice is harmless, but nothing can say which of two different rows is meant. -#}
{% macro check_keys(name) %}
    {% set contract = safety_text.inputs()[name] %}
    {% set key = contract.id %}
    {% set rows = '(' ~ safety_text.select_input(name) ~ ') as feed_rows' %}
    {% set id = safety_text.trim_spaces('feed_rows.' ~ key) %}
    {% set repeated_ids = "select %s as id from %s where %s <> '' group by 1 having count(*) > 1" % (id, rows, id) %}
    {% if not run_query(safety_text.repeated_buckets(rows, id) ~ ' limit 1').rows %}
        {{ return(none) }}
    {% endif %}

    {% set query %}
        with versions as (
            select distinct
                repeated_ids.id as repeated_id
                {%- for column in safety_text.wanted_columns(name) if column != key %},
                feed_rows.{{ adapter.quote(column) }}
                {%- endfor %}
            from {{ rows }}
            inner join ({{ repeated_ids }}) as repeated_ids on {{ id }} = repeated_ids.id
        )

        select count(*) as n_ids, '=' || min(repeated_id) as example
        from (select repeated_id from versions group by repeated_id having count(*) > 1) as clashes
    {% endset %}
    {% set n_ids, example = run_query(query).rows[0] %}
    {% if n_ids > 0 %}
        {% set hint = ' (such as ' ~ example[1:] ~ ')' if modules.re.fullmatch('=' ~ safety_text.id_pattern(), example) else '' %}
        {% do safety_text.stop(
            'safety_text__' ~ name ~ ' has different rows under one ' ~ key ~ ', for ' ~ n_ids | int ~ ' id(s)' ~ hint
            ~ '; give each its own ' ~ key ~ ', or keep only its latest version.'
        ) %}
    {% endif %}
{% endmacro %}
