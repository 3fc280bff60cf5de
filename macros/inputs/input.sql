{#- The demo runs only in this project itself, and only while no input that stands alone is given.
    Properties files repeat the condition, since they cannot call a macro. -#}
{% macro is_demo() %}
    {{ return(project_name == 'safety_text' and not (
        var('safety_text__reports', none) or var('safety_text__notes', none) or var('safety_text__encounters', none)
    )) }}
{% endmacro %}


{% macro has_input(name) %}
    {% set is_in_reports = name == 'report_labels' and safety_text.label_columns() | length > 0 %}
    {{ return(safety_text.is_demo() or is_in_reports or var('safety_text__' ~ name, none) is not none) }}
{% endmacro %}


{#- Whether windows of notes join the reports as documents. -#}
{% macro has_windows() %}
    {{ return(safety_text.has_input('encounters') and safety_text.has_input('events') and safety_text.has_input('notes')) }}
{% endmacro %}


{#- Whether there is anything to tokenise, learn from and score. -#}
{% macro has_documents() %}
    {{ return(safety_text.has_input('reports') or safety_text.has_windows()) }}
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
    {% elif safety_text.file_of(value) %}
        {{ return('(select %s.* from %s as files where %s is not null)' % (name, ref('safety_text', 'stg_safety_text__files'), name)) }}
    {% elif '/' in value or modules.re.search('(?i)\.(json|xml|gz|zip)$', value) %}
        {% do safety_text.stop(
            'safety_text__' ~ name ~ ' is not a file that can be read; give a .csv, .tsv, .xlsx, .jsonl or .parquet path, a ref or a source.'
        ) %}
    {% endif %}
    {#- var() has already rendered an expression written in braces. -#}
    {{ return(value) }}
{% endmacro %}


{#- `dbt compile` and `dbt docs generate` may run before an input exists, so only a build looks. -#}
{% macro is_building() %}
    {{ return(execute and flags.WHICH in ['build', 'run', 'retry', 'seed']) }}
{% endmacro %}


{#- The columns that users pass through, each after a comma. -#}
{% macro passthrough_columns(alias) %}
    {%- for column in safety_text.setting('passthrough_columns') %}, {{ alias }}.{{ adapter.quote(column) }}{% endfor -%}
{% endmacro %}
