{#- The path and sheet of an input that Python must read, or none. SQL reads Parquet itself.
    python_models/_files.yml repeats the pattern, since a properties file cannot call a macro. -#}
{% macro file_of(value) %}
    {% set parts = modules.re.fullmatch('(?i)(.*\.(?:csv|tsv|txt|jsonl|ndjson|xls[xmb]?|ods))(?:#(.+))?', value | string) %}
    {{ return({'path': parts.group(1), 'sheet': parts.group(2)} if parts else none) }}
{% endmacro %}


{#- What the library's Request needs to read an input. No other column enters the warehouse. -#}
{% macro file_request(name) %}
    {% set wanted, required = [], [] %}
    {% for column, names in safety_text.given_names(name).items() %}
        {% set is_extra = column in safety_text.extra_columns(name) %}
        {% for theirs in names %}
            {% do wanted.append((theirs, 'name' if is_extra else safety_text.cell_kind(column))) %}
        {% endfor %}
        {% do required.extend(names or [column]) if column in safety_text.inputs()[name].required %}
    {% endfor %}
    {% for theirs in (safety_text.label_columns() if name == 'reports' else []) %}
        {% do wanted.append((theirs, 'flag')) %}
    {% endfor %}

    {% set columns = {} %}
    {% for theirs, kind in wanted %}
        {% do columns.setdefault(safety_text.column_key(theirs), (theirs, kind)) %}
    {% endfor %}
    {{ return(dict(
        safety_text.file_of(safety_text.setting(name)),
        input=name,
        columns=dict(columns.values()),
        required=required,
        encoding=safety_text.setting('encoding'),
        date_order=safety_text.setting('date_order'),
    )) }}
{% endmacro %}


{% macro cell_kind(column) %}
    {% set by_name = {'text': 'narrative', 'birth_date': 'birth_date', 'keyword': 'word', 'label': 'word'} %}
    {% set by_type = {'timestamp': 'date', 'boolean': 'flag', 'double': 'number', 'bigint': 'number'} %}
    {{ return(by_name.get(column) or by_type.get(safety_text.column_type(column), 'id' if column.endswith('_id') else 'name')) }}
{% endmacro %}
