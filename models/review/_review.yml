models:
  - name: safety_text__review_queue
    description: One row per label and unlabelled report to review, with its evidence.
    config:
      access: public
      contract: {enforced: true}
      tags: [phi]
    data_tests:
      - safety_text.grain:
          name: safety_text__review_queue_grain
          arguments: {columns: [label, report_id]}
    columns:
      - name: label
        data_type: string
        description: "{{ doc('safety_text__label') }}"
      - name: report_id
        data_type: string
        description: "{{ doc('safety_text__report_id') }}"
      - name: queue_rank
        data_type: integer
        description: 1 for the label's highest score.
      - name: source
        data_type: string
        description: "`review_queue` for a report picked by score, and `audit` for one picked at random. Give it as the `source` of the verdict."
      - name: score
        data_type: double
        description: On the method's own scale.
      - name: probability
        data_type: double
        description: The calibrated chance that it is positive. NULL until the label has validation reports.
      - name: is_flagged
        data_type: boolean
        description: Whether the score reaches the cut-off. NULL until the label has validation reports.
      - name: sentence
        data_type: string
        description: The sentence whose words raise the score most, as written, and at most 1,000 characters. NULL where no word raises it.
      - name: start_char
        data_type: integer
        description: Where the sentence starts in the report's text, from 0.
      - name: end_char
        data_type: integer
        description: Where it ends, with the end excluded.
      - name: words
        data_type: string
        description: Up to five words that raise the score most, joined by commas.
      - name: reported_at
        data_type: timestamp
        description: When the report was made.
      - name: unit
        data_type: string
        description: The report's unit.
      - name: method
        data_type: string
        description: "{{ doc('safety_text__method') }}"
      - name: model_id
        data_type: string
        description: "{{ doc('safety_text__model_id') }}"

  - name: safety_text__evidence
    description: One row per label and report that is flagged or queued. A view.
    config:
      access: public
      contract: {enforced: true}
      tags: [phi]
    data_tests:
      - safety_text.grain:
          name: safety_text__evidence_grain
          arguments: {columns: [report_id, label]}
    columns:
      - name: report_id
        data_type: string
        description: "{{ doc('safety_text__report_id') }}"
      - name: label
        data_type: string
        description: "{{ doc('safety_text__label') }}"
      - name: sentence
        data_type: string
        description: The sentence whose words raise the score most, as written, and at most 1,000 characters. NULL where no word raises it.
      - name: start_char
        data_type: integer
        description: Where the sentence starts in the report's text, from 0.
      - name: end_char
        data_type: integer
        description: Where it ends, with the end excluded.
      - name: words
        data_type: string
        description: Up to five words that raise the score most, joined by commas.
      - name: method
        data_type: string
        description: The method that the evidence comes from.
      - name: model_id
        data_type: string
        description: "{{ doc('safety_text__model_id') }}"

  - name: safety_text__evidence_words
    description: One row per label, report with evidence, and each of the five words that raise its score most. A view.
    config:
      access: public
      contract: {enforced: true}
      tags: [phi]
    columns:
      - name: report_id
        data_type: string
        description: "{{ doc('safety_text__report_id') }}"
      - name: label
        data_type: string
        description: "{{ doc('safety_text__label') }}"
      - name: word_rank
        data_type: integer
        description: 1 for the word that raises the score most.
      - name: word
        data_type: string
        description: The word, as a token.
      - name: sentence_number
        data_type: integer
        description: Its sentence's place in the report, from 1.
      - name: start_char
        data_type: integer
        description: Where it starts in the report's text, from 0.
      - name: end_char
        data_type: integer
        description: Where it ends, with the end excluded.
      - name: weight
        data_type: double
        description: What it adds to the score, in log-odds for a learner.

  - name: safety_text__attention_weights
    description: One row per label, report with evidence, and word. A view.
    config:
      access: public
      contract: {enforced: true}
      tags: [phi]
    columns:
      - name: report_id
        data_type: string
        description: "{{ doc('safety_text__report_id') }}"
      - name: label
        data_type: string
        description: "{{ doc('safety_text__label') }}"
      - name: word_position
        data_type: integer
        description: The word's place in the report, from 1.
      - name: word
        data_type: string
        description: The word, as a token.
      - name: sentence_number
        data_type: integer
        description: Its sentence's place in the report, from 1.
      - name: start_char
        data_type: integer
        description: Where it starts in the report's text, from 0.
      - name: end_char
        data_type: integer
        description: Where it ends, with the end excluded.
      - name: attention
        data_type: double
        description: The `attention` method's weight for it. A report's weights add up to 1.

  - name: safety_text__attention_terms
    description: One row per label and word or phrase that draws high attention in reports with a probability over 0.8.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - safety_text.grain:
          name: safety_text__attention_terms_grain
          arguments: {columns: [label, term]}
    columns:
      - name: label
        data_type: string
        description: "{{ doc('safety_text__label') }}"
      - name: term
        data_type: string
        description: "{{ doc('safety_text__term') }}"
      - name: n_words
        data_type: integer
        description: "{{ doc('safety_text__n_words') }}"
      - name: n_reports
        data_type: bigint
        description: Reports in which its attention is over one standard deviation above the report's mean.
      - name: mean_z_score
        data_type: double
        description: Its mean z-score there.
      - name: is_missing_from_keywords
        data_type: boolean
        description: Whether it holds none of the label's keywords.

  - name: int_safety_text__review_models
    description: One row per label, with the models that rank its queue and explain it.

  - name: int_safety_text__queued
    description: One row per label and report to review.

  - name: int_safety_text__to_explain
    description: One row per report that is shown with evidence, and model that must explain it.
