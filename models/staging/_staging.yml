models:
  - name: stg_safety_text__settings
    description: One row, with the settings as JSON. Building it checks the settings and the inputs.

  - name: stg_safety_text__reports
    description: The reports input, typed, with the reason for each row that cannot be used.
    config:
      tags: [phi]

  - name: stg_safety_text__report_labels
    description: The report_labels input, typed, with the reason for each row that cannot be used.
