models:
  - name: int_safety_text__risk_word_spans
    description: One row per hit of the word list, with its character offsets.
    config:
      # The conditions of the finds_risk_factors and has_tagger macros, which a properties file cannot call.
      enabled: >-
        {{ ((var('safety_text__change_date', none) is none or var('safety_text__encounters', none) is not none
            or var('safety_text__note_spans', none) is not none) if var('safety_text__notes', none)
            else project_name == 'safety_text' and not (var('safety_text__reports', none) or var('safety_text__encounters', none))) | as_bool }}
      materialized: incremental
      post_hook: "{{ safety_text.delete_stale_rows({'int_safety_text__note_keys': safety_text.word_hit_key()}) }}"

  - name: int_safety_text__tagger_registry
    description: One row per part of a stored tagger. A build only ever appends to it.
    config:
      enabled: &has_tagger >-
        {{ (not not var('safety_text__encoder', none) and (
            (var('safety_text__note_spans', none) is not none) if var('safety_text__notes', none)
            else project_name == 'safety_text' and not (var('safety_text__reports', none) or var('safety_text__encounters', none))
        )) | as_bool }}
      materialized: incremental
      full_refresh: false
    data_tests:
      - safety_text.grain:
          name: int_safety_text__tagger_registry_grain
          arguments: {columns: [model_id, part]}

  - name: int_safety_text__tagger_spans
    description: One row per span that the active tagger found, or one with no category for a note with none.
    config:
      enabled: *has_tagger
      materialized: incremental
      post_hook: >-
        {{ safety_text.delete_stale_rows({
            'int_safety_text__note_keys': ['note_id', 'text_hash'], 'int_safety_text__active_tagger': ['model_id']
        }) }}
