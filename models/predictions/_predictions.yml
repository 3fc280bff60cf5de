models:
  - name: safety_text__predictions
    description: One row per report and label, from the label's chosen model. Passed-through columns follow these.
    config:
      access: public
      contract: {enforced: "{{ (not var('safety_text__passthrough_columns', [])) | as_bool }}"}
    data_tests:
      - safety_text.grain:
          name: safety_text__predictions_grain
          arguments: {columns: [report_id, label]}
    columns:
      - name: report_id
        data_type: string
        description: "{{ doc('safety_text__report_id') }}"
      - name: label
        data_type: string
        description: "{{ doc('safety_text__label') }}"
      - name: probability
        data_type: double
        description: The chance that the report is positive, calibrated on validation.
      - name: is_flagged
        data_type: boolean
        description: Whether the score reaches the model's cut-off.
      - name: known_label
        data_type: boolean
        description: The answer in `report_labels`. NULL where it is unknown.
      - name: method
        data_type: string
        description: "{{ doc('safety_text__method') }}"
      - name: model_id
        data_type: string
        description: "{{ doc('safety_text__model_id') }}"
      - name: split
        data_type: string
        description: "{{ doc('safety_text__split') }}"
      - name: reported_at
        data_type: timestamp
        description: When the report was made.
      - name: unit
        data_type: string
        description: The report's unit.

  - name: safety_text__patient_risk
    description: One row per stay that is open at the as-of time, ranked by its latest notes. It needs local validation before clinical use.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - safety_text.grain:
          name: safety_text__patient_risk_grain
          arguments: {columns: [encounter_id]}
    columns:
      - name: encounter_id
        data_type: string
        description: The stay.
      - name: person_id
        data_type: string
        description: The patient.
      - name: as_of
        data_type: timestamp
        description: The time that the list describes.
      - name: unit
        data_type: string
        description: The unit of the stay.
      - name: admitted_at
        data_type: timestamp
        description: When the stay began.
      - name: status
        data_type: string
        description: "`scored`, `no_notes`, or `no_model` while the cohort is too small to train and calibrate one."
      - name: risk_rank
        data_type: integer
        description: The place by score, from 1. Ties share a place. NULL when unscored.
      - name: score
        data_type: double
        description: The score on the method's own scale. It ranks patients and is not a probability.
      - name: probability
        data_type: double
        description: The calibrated probability, corrected to `event_rate`. NULL until that is set.
      - name: is_flagged
        data_type: boolean
        description: Whether the score reaches the cut-off with the best F1 on the matched validation rows. On a ward most flags are false.
      - name: is_monitored
        data_type: boolean
        description: Whether a note of any type in the window holds a monitoring term.
      - name: n_notes
        data_type: bigint
        description: Notes of the chosen types in the window.
      - name: last_note_at
        data_type: timestamp
        description: When the latest of them was written.
      - name: authors
        data_type: string
        description: Their `author_id`s, sorted and joined by commas.
      - name: n_risk_factors
        data_type: bigint
        description: Risk factors in them that are not negated.
      - name: risk_factors
        data_type: string
        description: Those factors' categories with their counts, the commonest first. It holds no words of a note.
      - name: document_id
        data_type: string
        description: The window's id, which is `current:` and the `encounter_id`.
      - name: method
        data_type: string
        description: "{{ doc('safety_text__method') }}"
      - name: model_id
        data_type: string
        description: "{{ doc('safety_text__model_id') }}"

  - name: int_safety_text__predictions
    description: One row per document and label, from the label's chosen model.
