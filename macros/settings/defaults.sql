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
        'stemming': var('safety_text__sentence_sweep', false) is true,
        'zero_reversed_scores': true,

        'methods': [
            'relative_risk', 'keywords', 'elastic_net', 'log_count_ratio', 'char_ngrams', 'xgboost', 'feed_forward', 'attention', 'ensemble',
        ],
        'rich_term_counts': [2, 5, 10, 40, 60, 100],
        'sentence_sweep': false,
        'ensemble_margin': 0.02,
        'top_k': [50, 100, 200, 1000],
        'review_queue_size': 200,
        'audit_size': 10,
        'method_settings': {},
        'cross_validation_folds': 1,
        'min_examples': 10,
        'max_training_reports': 2000000,
        'pinned_models': [],
        'freeze_models': false,
    }.items() | list
        + safety_text.units_defaults().items() | list
        + safety_text.japanese_defaults().items() | list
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
        'keywords': {'version': 1},
        'log_count_ratio': {
            'version': 1,
            'l1_ratio': 0.0,
            'inverse_penalties': [1, 2, 4, 8, 16],
            'smoothing': 0.3,
            'floor': 0.5,
        },
        'char_ngrams': {
            'version': 1,
            'l1_ratio': 0.2,
            'inverse_penalties': [1, 2, 4, 8, 16],
        },
        'feed_forward': {
            'version': 1,
            'max_features': 20000,
            'hidden_size': 32,
            'dropout': 0.1,
            'learning_rate': 0.1,
            'batch_size': 256,
            'epochs': 15,
        },
        'attention': {
            'version': 1,
            'published': false,
            'shared': true,
            'networks': 2,
            'word_size': 100,
            'character_size': 30,
            'filters': 50,
            'hidden_size': 100,
            'dropout': 0.3,
            'optimiser': 'adam',
            'learning_rate': 0.004,
            'batch_size': 64,
            'epochs': 10,
            'max_words': 400,
            'max_examples': 100000,
            'pretrain_until': '',
        },
        'ensemble': {'version': 1, 'min_positives': 50},
        'xgboost': {
            'version': 1,
            'max_features': 6000,
            'max_depth': 10,
            'learning_rate': 0.1,
            'max_rounds': 1000,
        },
    }) }}
{% endmacro %}


{#- What the setting `published` gives: the allergy paper's own network. -#}
{% macro published_attention() %}
    {{ return({
        'shared': false, 'networks': 1, 'word_size': 50, 'dropout': 0.5, 'optimiser': 'sgd', 'learning_rate': 0.1, 'batch_size': 10,
    }) }}
{% endmacro %}


{#- The tokeniser's version is part of every stored token row and model id. -#}
{% macro versions() %}
    {{ return({'package': '0.1.0', 'tokeniser': 1}) }}
{% endmacro %}
