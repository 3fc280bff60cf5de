models:
  - name: int_safety_text__stems
    description: One row per document, with its tokens stemmed. It grows only while stemming is on.
    config:
      # The condition of the has_documents macro, which a properties file cannot call.
      enabled: &has_documents >-
        {{ (var('safety_text__reports', none) is not none
            or not (var('safety_text__notes', none) or var('safety_text__encounters', none)) and project_name == 'safety_text'
            or none not in [var('safety_text__notes', none), var('safety_text__encounters', none), var('safety_text__events', none)]) | as_bool }}
      materialized: incremental
      tags: [phi]
      post_hook: "{{ safety_text.delete_stale_rows({'int_safety_text__documents': safety_text.text_key()}) }}"

  - name: int_safety_text__registry
    description: One row per part of a stored model. A build only ever appends to it.
    config:
      enabled: *has_documents
      materialized: incremental
      full_refresh: false
    data_tests:
      - safety_text.grain:
          name: int_safety_text__registry_grain
          arguments: {columns: [model_id, part]}

  - name: int_safety_text__learner_scores
    description: One row per document and active model that Python applies.
    config:
      enabled: *has_documents
      materialized: incremental
      post_hook: "{{ safety_text.delete_stale_scores() }}"

  - name: int_safety_text__calibrations
    description: One row per model, with its cut-off and calibration. A build only ever appends to it.
    config:
      enabled: *has_documents
      materialized: incremental
      full_refresh: false
    data_tests:
      - safety_text.grain:
          name: int_safety_text__calibrations_grain
          arguments: {columns: [model_id]}

  - name: int_safety_text__intervals
    description: One row per distinct curve and ranking metric, with its bootstrap interval.
    config:
      enabled: *has_documents
      materialized: incremental
      post_hook: "{{ safety_text.delete_stale_rows({'int_safety_text__curve_bands': ['bands_id']}) }}"

  - name: int_safety_text__fold_scores
    description: One row per learner and train example, scored by a model that its fold did not train.
    config:
      enabled: "{{ (var('safety_text__cross_validation_folds', 1) != 1) | as_bool }}"
      materialized: incremental
      post_hook: "{{ safety_text.delete_stale_rows({'int_safety_text__model_plan': ['model_id']}) }}"

  - name: int_safety_text__explanations
    description: One row per report that is shown with evidence, and model that explains it.
    config:
      enabled: *has_documents
      materialized: incremental
      tags: [phi]
      post_hook: >-
        {{ safety_text.delete_stale_rows({'int_safety_text__to_explain': ['document_type', 'document_id', 'text_hash', 'model_id']}) }}
