seeds:
  - name: safety_text__risk_words
    description: >-
      Words and phrases for eight categories of risk factor, used while there is no tagger. The list
      is model-written, and no clinician has reviewed it.
    config:
      # The condition of the has_input macro, which a properties file cannot call.
      enabled: >-
        {{ (var('safety_text__notes', none) is not none or (project_name == 'safety_text'
            and not (var('safety_text__reports', none) or var('safety_text__encounters', none)))) | as_bool }}
      column_types: {category: string, keyword: string}
