models:
  - name: stg_safety_text__settings
    description: One row, with the settings as JSON. Building it checks the settings and the inputs.

  - name: stg_safety_text__reports
    description: The reports input, typed, with the reason for each row that cannot be used.
    config:
      tags: [phi]

  - name: stg_safety_text__report_labels
    description: The report_labels input, typed, with the reason for each row that cannot be used.

  - name: stg_safety_text__units
    description: The units input, typed, with the reason for each row that cannot be used.

  - name: stg_safety_text__keywords
    description: The keywords input, typed, with the reason for each row that cannot be used.

  - name: stg_safety_text__outside_scores
    description: The outside_scores input, typed, with the reason for each row that cannot be used.

  - name: stg_safety_text__notes
    description: The notes input, typed, with the reason for each row that cannot be used.
    config:
      tags: [phi]

  - name: stg_safety_text__note_spans
    description: The note_spans input, typed, with the reason for each row that cannot be used.

  - name: stg_safety_text__encounters
    description: The encounters input, typed, with the reason for each row that cannot be used.
    config:
      tags: [phi]

  - name: stg_safety_text__diagnoses
    description: The diagnoses input, typed, with the reason for each row that cannot be used.
    config:
      tags: [phi]

  - name: stg_safety_text__events
    description: The events input, typed, with the reason for each row that cannot be used.
    config:
      tags: [phi]

  - name: stg_safety_text__medications
    description: The medications input, typed, with the reason for each row that cannot be used.
    config:
      tags: [phi]
