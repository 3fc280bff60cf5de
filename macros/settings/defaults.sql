{#- Every setting and its default. A project sets one as the var safety_text__<name>. -#}
{% macro defaults() %}
    {{ return(dict({
        'reports': none, 'report_labels': none, 'units': none, 'keywords': none, 'outside_scores': none, 'notes': none,
        'note_spans': none, 'encounters': none, 'diagnoses': none, 'events': none, 'medications': none,
        'encounter_columns': [],
        'passthrough_columns': [],
        'allow_empty_inputs': false,

        'min_reports': 5,
        'max_ngram_words': 2,
        'stemming': false,
        'zero_reversed_scores': true,

        'methods': ['relative_risk', 'elastic_net', 'xgboost'],
        'method_settings': {},
        'cross_validation_folds': 1,
        'min_examples': 10,
        'max_training_reports': 2000000,
        'pinned_models': [],
        'freeze_models': false,
    }.items() | list
        + safety_text.units_defaults().items() | list
        + safety_text.note_changes_defaults().items() | list
        + safety_text.cohort_defaults().items() | list
        + safety_text.encoders_defaults().items() | list
        + safety_text.files_defaults().items() | list)) }}
{% endmacro %}


{#- Each method's own settings. Raise a version when the same data would give another model. -#}
{% macro method_defaults() %}
    {{ return({
        'relative_risk': {'version': 1},
        'structured': safety_text.structured_defaults(),
        'transformer': safety_text.transformer_defaults(),
        'elastic_net': {
            'version': 1,
            'l1_ratio': 0.2,
            'inverse_penalties': [1, 2, 4, 8, 16],
        },
        'xgboost': {
            'version': 1,
            'max_features': 6000,
            'max_depth': 10,
            'learning_rate': 0.1,
            'max_rounds': 1000,
        },
    }) }}
{% endmacro %}


{#- The tokeniser's version is part of every stored token row and model id. -#}
{% macro versions() %}
    {{ return({'package': '0.1.0', 'tokeniser': 1}) }}
{% endmacro %}
