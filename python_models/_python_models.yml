models:
  - name: int_safety_text__stems
    description: One row per document, with its tokens stemmed. It grows only while stemming is on.
    config:
      materialized: incremental
      tags: [phi]
      post_hook: "{{ safety_text.delete_stale_rows({'int_safety_text__documents': safety_text.text_key()}) }}"

  - name: int_safety_text__registry
    description: One row per part of a stored model. A build only ever appends to it.
    config:
      materialized: incremental
      full_refresh: false
    data_tests:
      - safety_text.grain:
          name: int_safety_text__registry_grain
          arguments: {columns: [model_id, part]}

  - name: int_safety_text__learner_scores
    description: One row per document and active model that Python applies.
    config:
      materialized: incremental
      post_hook: "{{ safety_text.delete_stale_scores() }}"

  - name: int_safety_text__calibrations
    description: One row per model, with its cut-off and calibration. A build only ever appends to it.
    config:
      materialized: incremental
      full_refresh: false
    data_tests:
      - safety_text.grain:
          name: int_safety_text__calibrations_grain
          arguments: {columns: [model_id]}
