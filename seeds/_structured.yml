seeds:
  - name: safety_text__structured_codes
    description: The diagnosis codes behind each feature of the structured method. Model-written; no clinician has reviewed them.
    config:
      # The condition of the has_windows macro, which a properties file cannot call.
      enabled: &has_windows >-
        {{ ((project_name == 'safety_text' and not (var('safety_text__reports', none)
            or var('safety_text__notes', none) or var('safety_text__encounters', none)))
            or (var('safety_text__encounters', none) is not none and var('safety_text__events', none) is not none
            and var('safety_text__notes', none) is not none)) | as_bool }}
      column_types: {feature: string, code_system: string, code_prefix: string}

  - name: safety_text__structured_terms
    description: >-
      The drug classes, encounter types and note keywords behind the other features of the structured method.
      Model-written; no clinician has reviewed them.
    config:
      enabled: *has_windows
      column_types: {feature: string, input_column: string, term: string}
