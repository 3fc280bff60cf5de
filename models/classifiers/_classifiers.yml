models:
  - name: safety_text__labels
    description: One row per label, with its examples. Held-out texts that repeat a train text are not counted.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - safety_text.grain:
          name: safety_text__labels_grain
          arguments: {columns: [label]}
    columns:
      - name: label
        data_type: string
        description: "{{ doc('safety_text__label') }}"
      - name: document_type
        data_type: string
        description: "{{ doc('safety_text__document_type') }}"
      - name: status
        data_type: string
        description: "`ready`, `uncalibrated` (scored, but not predicted) or `skipped`."
      - name: reason
        data_type: string
        description: Why the label is not ready.
      - name: train_positives
        data_type: bigint
        description: Positive `train` reports.
      - name: train_negatives
        data_type: bigint
        description: Negative `train` reports.
      - name: validation_positives
        data_type: bigint
        description: Positive `validation` reports.
      - name: validation_negatives
        data_type: bigint
        description: Negative `validation` reports.
      - name: test_positives
        data_type: bigint
        description: Positive `test` reports.
      - name: test_negatives
        data_type: bigint
        description: Negative `test` reports.
      - name: n_terms
        data_type: bigint
        description: Its rows in `safety_text__term_scores`.
      - name: training_set_id
        data_type: string
        description: A hash of its train reports and the term settings.
      - name: validation_set_id
        data_type: string
        description: A hash of its validation reports.

  - name: int_safety_text__examples
    description: One row per document and label that models learn from or are measured on.

  - name: int_safety_text__learner_terms
    description: One row per label and term, as learners read it.

  - name: int_safety_text__model_plan
    description: One row per label and method, with the id of the model that today's examples call for.

  - name: int_safety_text__model_history
    description: One row per build and model that it scored with.

  - name: int_safety_text__active_models
    description: One row per label and method, with the model that scores it.
    data_tests:
      - safety_text.grain:
          name: int_safety_text__active_models_grain
          arguments: {columns: [label, method]}

  - name: safety_text__sentence_sweep
    description: One row per label, method and number of information-rich terms that was tried on validation.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - safety_text.grain:
          name: safety_text__sentence_sweep_grain
          arguments: {columns: [label, method, selection]}
    columns:
      - name: label
        data_type: string
        description: "{{ doc('safety_text__label') }}"
      - name: method
        data_type: string
        description: "{{ doc('safety_text__method') }}"
      - name: selection
        data_type: string
        description: "`all text`, or the number of terms."
      - name: n_terms
        data_type: bigint
        description: How many information-rich terms picked the sentences. NULL for all text.
      - name: n_features
        data_type: bigint
        description: Distinct terms left in the train reports.
      - name: average_precision
        data_type: double
        description: On validation.
      - name: is_used
        data_type: boolean
        description: Whether the stored model reads this selection.
      - name: model_id
        data_type: string
        description: "{{ doc('safety_text__model_id') }}"

  - name: safety_text__rich_sentences
    description: One row per label and sentence that holds one of the label's 100 most information-rich terms. A view.
    config:
      access: public
      contract: {enforced: true}
      tags: [phi]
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
      - name: sentence_number
        data_type: integer
        description: The sentence's place in the document, from 1.
      - name: rich_place
        data_type: integer
        description: The place by chi-square of its best term. The selection of N terms is `rich_place <= N`.
      - name: sentence
        data_type: string
        description: Its tokens, joined by one space.
