models:
  - name: int_safety_text__assignments
    description: One row per case and control that it was given.
    config:
      # The condition of the has_cohort macro, which a properties file cannot call.
      enabled: >-
        {{ ((project_name == 'safety_text' and not (var('safety_text__reports', none)
            or var('safety_text__notes', none) or var('safety_text__encounters', none)))
            or (var('safety_text__encounters', none) is not none and var('safety_text__events', none) is not none)) | as_bool }}
