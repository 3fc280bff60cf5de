{#- Each input's required and optional columns; the column that a row is known by, and whether it
    is a key; and the input that it needs, whose `id` it must name when it has a `parent`. -#}
{% macro inputs() %}
    {{ return({
        'reports': {
            'required': ['report_id', 'text'],
            'optional': ['reported_at', 'unit', 'person_id', 'split'],
            'id': 'report_id', 'is_keyed': true, 'extra_columns': 'passthrough_columns',
        },
        'report_labels': {
            'required': ['report_id', 'label', 'is_positive'],
            'optional': ['labelled_at', 'source'],
            'id': 'report_id', 'parent': 'reports',
        },
        'units': {
            'required': ['unit'],
            'optional': ['staff_count', 'peer_group'],
            'id': 'unit', 'is_keyed': true,
        },
        'keywords': {
            'required': ['label', 'keyword'],
            'optional': [],
            'id': 'keyword',
        },
        'outside_scores': {
            'required': ['document_type', 'document_id', 'label', 'method', 'score'],
            'optional': [],
            'id': 'document_id',
        },
        'notes': {
            'required': ['note_id', 'text'],
            'optional': ['written_at', 'author_id', 'note_type', 'encounter_id', 'person_id', 'split', 'is_annotated'],
            'id': 'note_id', 'is_keyed': true,
        },
        'note_spans': {
            'required': ['note_id', 'start_char', 'end_char', 'category'],
            'optional': ['annotator'],
            'id': 'note_id', 'parent': 'notes',
        },
        'encounters': {
            'required': ['encounter_id', 'person_id', 'sex', 'birth_date', 'admitted_at'],
            'optional': ['discharged_at', 'encounter_type', 'unit'],
            'id': 'encounter_id', 'is_keyed': true, 'extra_columns': 'encounter_columns',
        },
        'diagnoses': {
            'required': ['encounter_id', 'code'],
            'optional': ['code_system', 'recorded_at'],
            'id': 'encounter_id', 'parent': 'encounters',
        },
        'events': {
            'required': ['event_id', 'encounter_id', 'occurred_at'],
            'optional': ['source'],
            'id': 'event_id', 'is_keyed': true, 'parent': 'encounters',
        },
        'medications': {
            'required': ['encounter_id', 'drug_class', 'given_at'],
            'optional': [],
            'id': 'encounter_id', 'parent': 'encounters',
        },
    }) }}
{% endmacro %}


{% macro column_type(column) %}
    {% set types = {'birth_date': 'timestamp', 'staff_count': 'double', 'score': 'double', 'start_char': 'bigint', 'end_char': 'bigint'} %}
    {{ return('boolean' if column.startswith('is_') else 'timestamp' if column.endswith('_at') else types.get(column, 'string')) }}
{% endmacro %}


{#- The user's own columns that an input carries along. -#}
{% macro extra_columns(name) %}
    {% set contract = safety_text.inputs()[name] %}
    {{ return(safety_text.setting(contract.extra_columns) if 'extra_columns' in contract else []) }}
{% endmacro %}
