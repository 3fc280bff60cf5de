models:
  - name: safety_text__report_scores
    description: One row per report, label and method. Passed-through columns follow these. A view.
    config:
      access: public
      contract: {enforced: "{{ (not var('safety_text__passthrough_columns', [])) | as_bool }}"}
    data_tests:
      - safety_text.grain:
          name: safety_text__report_scores_grain
          arguments: {columns: [report_id, label, method]}
          # A fault would repeat the scores of many reports, so a sample finds it.
          config: {where: "report_id like '%0'"}
    columns:
      - name: report_id
        data_type: string
        description: "{{ doc('safety_text__report_id') }}"
      - name: label
        data_type: string
        description: "{{ doc('safety_text__label') }}"
      - name: method
        data_type: string
        description: "{{ doc('safety_text__method') }}"
      - name: score
        data_type: double
        description: On the method's own scale, where higher is more likely positive. It is not calibrated.
      - name: split
        data_type: string
        description: "{{ doc('safety_text__split') }}"
      - name: model_id
        data_type: string
        description: "{{ doc('safety_text__model_id') }}"

  - name: safety_text__predictions
    description: One row per report and label, from the best method on validation. Passed-through columns follow these.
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

  - name: int_safety_text__relative_risk_scores
    description: One row per document and active relative_risk model.

  - name: int_safety_text__scores
    description: One row per document and active model.

  - name: int_safety_text__predictions
    description: One row per document and label, from the label's chosen model.

  - name: int_safety_text__keyword_marks
    description: For each document and keywords model, one row with its score and one per hit.
