{#- The demo runs only in this project itself, and only while no input that stands alone is given.
    Properties files repeat the condition, since they cannot call a macro. -#}
{% macro is_demo() %}
    {{ return(project_name == 'safety_text' and not (
        var('safety_text__reports', none) or var('safety_text__notes', none) or var('safety_text__encounters', none)
    )) }}
{% endmacro %}


{% macro has_input(name) %}
    {{ return(safety_text.is_demo() or var('safety_text__' ~ name, none) is not none) }}
{% endmacro %}


{#- Whether windows of notes join the reports as documents. -#}
{% macro has_windows() %}
    {{ return(safety_text.has_input('encounters') and safety_text.has_input('events') and safety_text.has_input('notes')) }}
{% endmacro %}


{#- What to select an input from, or none when it is not given. -#}
{% macro input_relation(name) %}
    {% if safety_text.is_demo() %}
        {% if name == 'notes' %}
            {{ return('(select * from %s union all select * from %s)' % (
                ref('safety_text', 'safety_text__demo_clinic_notes'), ref('safety_text', 'safety_text__demo_ward_notes')
            )) }}
        {% endif %}
        {{ return(ref('safety_text', 'safety_text__allergy_keywords' if name == 'keywords' else 'safety_text__demo_' ~ name) | string) }}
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
{% macro select_input(name) %}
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
        {%- for column in safety_text.extra_columns(name) %},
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
