seeds:
  - name: safety_text__allergy_keywords
    description: >-
      A starting list for the `keywords` input. It is model-written, and no clinician has reviewed it.
    config:
      column_types: {label: string, keyword: string}
