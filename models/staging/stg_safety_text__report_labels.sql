-- One row per row of the report_labels input, typed, with the reason if it cannot be used.

{{ safety_text.stage_input('report_labels') }}
