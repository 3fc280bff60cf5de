{% macro note_changes_defaults() %}
    {{ return({
        'change_date': '2025-07-01' if safety_text.is_demo() else none,
        'compared_note_types': [],
        'note_opening': '',
        'min_author_notes': 100,
        'min_note_share': 0.1,
        'min_template_words': 8,
        'tracked_phrases': ['distress score', 'signed after the day of the visit'] if safety_text.is_demo() else [],
        'author_clusters': 3,
    }) }}
{% endmacro %}


{% macro check_note_changes_settings() %}
    {% set change_date = safety_text.setting('change_date') %}
    {% if change_date is none %}
        {{ return(none) }}
    {% endif %}

    {% if not safety_text.has_input('notes') %}
        {% do safety_text.stop('no notes are given for safety_text__change_date; set the var safety_text__notes too.') %}
    {% endif %}
    {% if change_date is not string %}
        {% do safety_text.stop('safety_text__change_date is not text; put the date in quotes, such as "2025-07-01".') %}
    {% endif %}
    {% do safety_text.date_setting('change_date') %}
    {% set present = safety_text.input_columns('notes') %}
    {% for column in ['author_id', 'written_at'] + (['note_type'] if safety_text.setting('compared_note_types') else []) %}
        {% if column not in present %}
            {% do safety_text.stop('safety_text__notes has no column ' ~ column ~ ', which comparing notes needs; add it, or rename the column that holds it.') %}
        {% endif %}
    {% endfor %}

    {% if not 0 < safety_text.setting('min_note_share') <= 1 %}
        {% do safety_text.stop('safety_text__min_note_share is not a share; set it above 0 and at most 1, such as 0.1 for 10%.') %}
    {% endif %}
    {% if safety_text.setting('min_template_words') < 3 %}
        {% do safety_text.stop('safety_text__min_template_words is under the limit; set it to 3 or more.') %}
    {% endif %}
    {% for name, phrases in {
        'tracked_phrases': safety_text.setting('tracked_phrases'),
        'note_opening': [safety_text.setting('note_opening')] | select | list,
    }.items() %}
        {% for phrase in phrases if phrase is not string or not modules.re.search('[^\W_]{2}', phrase) %}
            {% do safety_text.stop('safety_text__' ~ name ~ ' holds a phrase that cleaning leaves empty; give text with a word of two or more characters.') %}
        {% endfor %}
    {% endfor %}
{% endmacro %}
