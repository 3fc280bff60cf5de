models:
  - name: int_safety_text__merges
    description: One row per period and merge of its two most similar n-gram lists, with the authors of both.
    config:
      # The condition of the compares_notes macro, which a properties file cannot call.
      enabled: >-
        {{ ((var('safety_text__notes', none) is not none and var('safety_text__change_date', none) is not none)
            or (project_name == 'safety_text' and not (var('safety_text__reports', none)
            or var('safety_text__notes', none) or var('safety_text__encounters', none)))) | as_bool }}
