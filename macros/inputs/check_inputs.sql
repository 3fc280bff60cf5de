{#- Stops the build on a broken input. Returns the names of the inputs that have rows. -#}
{% macro check_inputs(last_build) %}
    {% if safety_text.input_relation('reports') is none %}
        {% do safety_text.stop('no reports are given; set the var safety_text__reports to a ref, a source or a Parquet path.') %}
    {% endif %}

    {% set filled = [] %}
    {% for name in safety_text.inputs() %}
        {% set relation = safety_text.input_relation(name) %}
        {% if relation %}
            {% do safety_text.check_columns(name) %}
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

    {% do safety_text.check_passthrough_columns() %}
    {% do safety_text.check_report_ids() %}
    {{ return(filled) }}
{% endmacro %}


{% macro check_columns(name) %}
    {% set present = safety_text.input_columns(name) %}
    {% for column in safety_text.inputs()[name].required if column not in present %}
        {% do safety_text.stop('safety_text__' ~ name ~ ' has no column ' ~ column ~ '; add it, or rename the column that holds it.') %}
    {% endfor %}
{% endmacro %}


{% macro check_passthrough_columns() %}
    {% set present = safety_text.input_columns('reports') %}
    {% set contract = safety_text.inputs().reports %}
    {% set taken = contract.required + contract.optional + [
        'document_type', 'document_id', 'text_hash', 'person_hash', 'tokeniser_version', 'exclusion_reason',
        'label', 'method', 'model_id', 'score', 'probability', 'is_flagged', 'known_label',
    ] %}
    {% for column in safety_text.setting('passthrough_columns') | map('lower') %}
        {% if column not in present %}
            {% do safety_text.stop('safety_text__reports has no column ' ~ column ~ '; take it out of safety_text__passthrough_columns.') %}
        {% elif column in taken %}
            {% do safety_text.stop('the name ' ~ column ~ ' is already in use; take it out of safety_text__passthrough_columns, or rename the column.') %}
        {% endif %}
        {% do taken.append(column) %}
    {% endfor %}
{% endmacro %}


{#- A row sent twice is harmless, but nothing can say which of two different reports is meant. -#}
{% macro check_report_ids() %}
    {% set reports = '(' ~ safety_text.select_input('reports', safety_text.setting('passthrough_columns')) ~ ') as reports' %}
    {% set repeated_ids = "select trim(report_id) as id from " ~ reports ~ " where trim(report_id) <> '' group by 1 having count(*) > 1" %}
    {% if not run_query('select 1 as found from (' ~ repeated_ids ~ ') as repeated_ids limit 1').rows %}
        {{ return(none) }}
    {% endif %}

    {% set query %}
        with versions as (
            select distinct repeated_ids.id, text, reported_at, unit, person_id, split {{ safety_text.passthrough_columns('reports') }}
            from {{ reports }}
            inner join ({{ repeated_ids }}) as repeated_ids on trim(reports.report_id) = repeated_ids.id
        )

        select count(*) as n_ids, '=' || min(id) as example
        from (select id from versions group by id having count(*) > 1) as clashes
    {% endset %}
    {% set n_ids, example = run_query(query).rows[0] %}
    {% if n_ids > 0 %}
        {#- A badly loaded file can put narrative in the id column, so only what looks like an id is shown. -#}
        {% set hint = ' (such as ' ~ example[1:] ~ ')' if modules.re.fullmatch('=[\w./-]{1,40}', example) else '' %}
        {% do safety_text.stop(
            'safety_text__reports has different reports under one report_id, for ' ~ n_ids | int ~ ' id(s)' ~ hint
            ~ '; give each report its own id, or keep only its latest version.'
        ) %}
    {% endif %}
{% endmacro %}
