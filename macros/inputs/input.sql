{#- Each input's key, its required columns and its optional ones. -#}
{% macro inputs() %}
    {{ return({
        'reports': {
            'required': ['report_id', 'text'],
            'optional': ['reported_at', 'unit', 'person_id', 'split'],
        },
        'report_labels': {
            'required': ['report_id', 'label', 'is_positive'],
            'optional': ['labelled_at', 'source'],
        },
    }) }}
{% endmacro %}


{#- The demo runs only in this project itself, and only while no input is given.
    seeds/demo/_demo.yml repeats the condition, since a properties file cannot call a macro. -#}
{% macro is_demo() %}
    {% for name in safety_text.inputs() if safety_text.setting(name) is not none %}
        {{ return(false) }}
    {% endfor %}
    {{ return(project_name == 'safety_text') }}
{% endmacro %}


{#- What to select an input from, or none when it is not given. -#}
{% macro input_relation(name) %}
    {% if safety_text.is_demo() %}
        {{ return(ref('safety_text', 'safety_text__demo_' ~ name) | string) }}
    {% endif %}

    {% set value = safety_text.setting(name) %}
    {% if value is none %}
        {{ return(none) }}
    {% elif value is not string %}
        {% do safety_text.stop('safety_text__' ~ name ~ ' is not text; put its ref, source or path in quotes.') %}
    {% elif modules.re.match('\s*(ref|source)\s*\(', value) %}
        {{ return(render('{{ ' ~ value ~ ' }}')) }}
    {% elif value.lower().endswith('.parquet') %}
        {{ return(safety_text.parquet_file(value)) }}
    {% elif '/' in value or modules.re.search('(?i)\.(csv|tsv|txt|xlsx?|jsonl?)$', value) %}
        {% do safety_text.stop('safety_text__' ~ name ~ ' is not a .parquet path; give one, a ref or a source.') %}
    {% endif %}
    {#- var() has already rendered an expression written in braces. -#}
    {{ return(value) }}
{% endmacro %}


{#- An input's columns, keyed by their names in lower case. -#}
{% macro input_columns(name) %}
    {% set columns = {} %}
    {% set relation = safety_text.input_relation(name) %}
    {% if execute and relation and safety_text.is_building() %}
        {% for column in adapter.get_column_schema_from_query('select * from ' ~ relation ~ ' as feed limit 0') %}
            {% do columns.update({column.name | lower: column}) %}
        {% endfor %}
    {% endif %}
    {{ return(columns) }}
{% endmacro %}


{#- An input under the contract's column names: flags as booleans, the rest as text, and NULL for
    an absent optional column. -#}
{% macro select_input(name, extra_columns=[]) %}
    {%- set contract = safety_text.inputs()[name] %}
    {%- set relation = safety_text.input_relation(name) %}
    {%- set present = safety_text.input_columns(name) %}
    select
        {%- for column in contract.required + contract.optional %}
        {%- set value = adapter.quote(present[column].name) if column in present else 'null' %}
        {%- set text = 'cast(' ~ value ~ ' as string)' %}
        {%- if column.startswith('is_') %}
        {{ value if column in present and present[column].dtype | lower == 'boolean' else safety_text.parse_boolean(text) }}
        {%- else %}
        {{ text }}
        {%- endif %} as {{ column }}{{ ',' if not loop.last }}
        {%- endfor %}
        {%- for column in extra_columns %},
        {{ adapter.quote(column) }}
        {%- endfor %}
    {{ 'from ' ~ relation ~ ' as feed' if relation else 'where false' }}
{%- endmacro %}


{#- `dbt compile` and `dbt docs generate` may run before an input exists, so only a build looks. -#}
{% macro is_building() %}
    {{ return(execute and flags.WHICH in ['build', 'run', 'retry', 'seed']) }}
{% endmacro %}


{#- The columns that users pass through, each after a comma. -#}
{% macro passthrough_columns(alias) %}
    {%- for column in safety_text.setting('passthrough_columns') %}, {{ alias }}.{{ adapter.quote(column) }}{% endfor -%}
{% endmacro %}
