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

  - name: safety_text__keyword_hits
    description: One row per place where a label's keyword is written.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - safety_text.grain:
          name: safety_text__keyword_hits_grain
          arguments: {columns: [document_type, document_id, label, keyword, sentence_number, word_number]}
    columns:
      - name: document_type
        data_type: string
        description: "{{ doc('safety_text__document_type') }}"
      - name: document_id
        data_type: string
        description: "{{ doc('safety_text__document_id') }}"
      - name: label
        data_type: string
        description: "{{ doc('safety_text__label') }}"
      - name: keyword
        data_type: string
        description: The keyword, as the list gives it.
      - name: sentence_number
        data_type: integer
        description: The sentence's place in the document, from 1.
      - name: word_number
        data_type: integer
        description: The place in the sentence of its first word, from 1.
      - name: is_negated
        data_type: boolean
        description: Whether a cue such as "no" or "negative for" governs it.
      - name: is_history
        data_type: boolean
        description: Whether a cue such as "history of" puts it in the past.

  - name: int_safety_text__relative_risk_scores
    description: One row per document and active relative_risk model.

  - name: int_safety_text__scores
    description: One row per document and active model.

  - name: int_safety_text__keyword_marks
    description: For each document and keywords model, one row with its score and one per hit.
