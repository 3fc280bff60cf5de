{#- Stops the build on a misspelt var or a value of the wrong kind. -#}
{% macro check_settings() %}
    {% set defaults = safety_text.defaults() %}
    {% set project_vars = adapter.config.vars.to_dict() %}
    {% for scope in [project_vars, project_vars.get('safety_text', {}), adapter.config.cli_vars] %}
        {% for name in scope if name.startswith('safety_text_') %}
            {% do safety_text.check_choice(name, defaults | map('replace', '', 'safety_text__', 1) | list, 'a safety_text var') %}
        {% endfor %}
    {% endfor %}

    {% for name, default in defaults.items() if default is not none %}
        {% set least = 0 if name in ['audit_size', 'max_age_gap', 'event_merge_minutes'] else 1 %}
        {% do safety_text.check_kind('safety_text__' ~ name, safety_text.setting(name), default, least) %}
    {% endfor %}
    {% if safety_text.setting('max_ngram_words') > 3 %}
        {% do safety_text.stop('safety_text__max_ngram_words is over the limit; set it to 1, 2 or 3.') %}
    {% endif %}

    {% do safety_text.check_units_settings() %}
    {% do safety_text.check_japanese_settings() %}
    {% do safety_text.check_note_changes_settings() %}
    {% do safety_text.check_cohort_settings() %}
    {% do safety_text.check_encoders_settings() %}
    {% do safety_text.check_files_settings() %}

    {% for name in ['rich_term_counts', 'top_k'] %}
        {% for value in safety_text.setting(name) %}
            {% do safety_text.check_kind('an item of safety_text__' ~ name, value, 1) %}
        {% endfor %}
    {% endfor %}
    {% if safety_text.setting('rich_term_counts') | select('gt', 100) | list %}
        {% do safety_text.stop('safety_text__rich_term_counts is over the limit; use counts up to 100.') %}
    {% endif %}
    {% if 'ensemble' in safety_text.setting('methods') and not safety_text.method_settings('ensemble').members %}
        {% do safety_text.stop('the ensemble has no learner to combine; add one to safety_text__methods, such as elastic_net.') %}
    {% endif %}

    {% set methods = safety_text.method_defaults() %}
    {% for method in safety_text.setting('methods') %}
        {% do safety_text.check_choice(method, methods | list, 'a method for safety_text__methods') %}
    {% endfor %}
    {% for method, choices in safety_text.setting('method_settings').items() %}
        {% set place = 'safety_text__method_settings.' ~ method %}
        {% do safety_text.check_choice(method, methods | list, 'a method for safety_text__method_settings') %}
        {% do safety_text.check_kind(place, choices, {}) %}
        {% for name, value in choices.items() %}
            {% do safety_text.check_choice(name, methods[method] | reject('eq', 'version') | list, 'a setting of ' ~ place) %}
            {% if name == 'pretrain_until' %}
                {% if not modules.re.fullmatch('(\d{4}-\d\d-\d\d)?', value | string) %}
                    {% do safety_text.stop(place ~ '.pretrain_until is not a date; write it as 2027-01-31.') %}
                {% endif %}
            {% elif name == 'optimiser' %}
                {% do safety_text.check_choice(value, ['adam', 'sgd'], 'an optimiser') %}
            {% else %}
                {% do safety_text.check_kind(place ~ '.' ~ name, value, methods[method][name]) %}
                {% do safety_text.check_range(place, name, value) %}
            {% endif %}
        {% endfor %}
    {% endfor %}
{% endmacro %}


{#- Outside these, a learner would divide by zero or fit nonsense. -#}
{% macro check_range(place, name, value) %}
    {% if name == 'inverse_penalties' %}
        {% set wanted, fits = 'a list of numbers over 0', value and value | select('number') | select('gt', 0) | list == value %}
    {% elif name in ['learning_rate', 'smoothing'] %}
        {% set wanted, fits = 'a number over 0', value > 0 %}
    {% elif name == 'l1_ratio' %}
        {% set wanted, fits = 'a share from 0 to 1', value <= 1 %}
    {% elif name == 'dropout' %}
        {% set wanted, fits = 'a share under 1', value < 1 %}
    {% endif %}
    {% if fits is defined and not fits %}
        {% do safety_text.stop(place ~ '.' ~ name ~ ' is ' ~ tojson(value, 'a date') ~ '; set it to ' ~ wanted ~ '.') %}
    {% endif %}
{% endmacro %}


{% macro check_choice(name, choices, what) %}
    {% if name not in choices %}
        {% do safety_text.stop(name ~ ' is not ' ~ what ~ '; use one of: ' ~ choices | sort | join(', ') ~ '.') %}
    {% endif %}
{% endmacro %}


{#- A setting must be the same kind of value as its default. -#}
{% macro check_kind(name, value, default, least=1) %}
    {% if default is boolean %}
        {% set kind, fits = 'true or false', value is boolean %}
    {% elif default is integer %}
        {% set kind, fits = 'a whole number of ' ~ least ~ ' or more', value is integer and value >= least %}
    {% elif default is number %}
        {% set kind, fits = 'a number of 0 or more', value is number and value is not boolean and value >= 0 %}
    {% elif default is string %}
        {% set kind, fits = 'text', value is string %}
    {% elif default is mapping %}
        {% set kind, fits = 'a mapping, such as {name: value}', value is mapping %}
    {% else %}
        {% set kind, fits = 'a list, such as [a, b]', value is sequence and value is not string and value is not mapping %}
    {% endif %}
    {% if not fits %}
        {% do safety_text.stop(name ~ ' is ' ~ tojson(value, 'a date') ~ '; set it to ' ~ kind ~ '.') %}
    {% endif %}
{% endmacro %}
