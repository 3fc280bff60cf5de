-- One row per row of the reports input, typed, with the reason if it cannot be used.

{{ safety_text.stage_input('reports', safety_text.unsegmented_checks()) }}
