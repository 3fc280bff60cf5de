models:
  - name: safety_text__term_scores
    description: One row per label and term, from the label's `train` reports.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - safety_text.grain:
          name: safety_text__term_scores_grain
          arguments: {columns: [label, term]}
    columns:
      - name: label
        data_type: string
        description: "{{ doc('safety_text__label') }}"
      - name: term
        data_type: string
        description: "{{ doc('safety_text__term') }}"
      - name: stem
        data_type: string
        description: "{{ doc('safety_text__stem') }}"
      - name: n_words
        data_type: integer
        description: "{{ doc('safety_text__n_words') }}"
      - name: positives_with
        data_type: bigint
        description: Positive reports that hold the term (A).
      - name: positives_without
        data_type: bigint
        description: Positive reports that do not (B).
      - name: negatives_with
        data_type: bigint
        description: Negative reports that hold the term (C).
      - name: negatives_without
        data_type: bigint
        description: Negative reports that do not (D).
      - name: chi_square
        data_type: double
        description: Pearson's statistic, uncorrected. NULL for a term in every report.
      - name: p_value
        data_type: double
        description: Its p-value, on one degree of freedom.
      - name: q_value
        data_type: double
        description: The Benjamini-Hochberg q-value among the label's terms.
      - name: chi_square_rank
        data_type: bigint
        description: 1 for the label's largest chi-square, in either direction. Ties share a rank.
      - name: direction
        data_type: string
        description: "`positive` where the term is in a larger share of positive reports than of negative ones, `negative` where smaller, `none` where equal."
      - name: relative_risk
        data_type: double
        description: The share of positive reports with the term over the share of negative ones, corrected only where A or C is 0.
      - name: relative_risk_low
        data_type: double
        description: The lower end of its 95% interval.
      - name: relative_risk_high
        data_type: double
        description: The upper end of its 95% interval.
      - name: term_score
        data_type: double
        description: The add-one relative risk, or -1 over it when it is under 1, or 0 where adding one reverses the direction. NULL for a Japanese word that is not a noun.
      - name: training_set_id
        data_type: string
        description: A hash of the reports and settings behind the label's rows.
      - name: is_noun
        data_type: boolean
        description: Whether a single Japanese word is a noun in half or more of the reports that hold it. NULL for every other term.

  - name: int_safety_text__training_sets
    description: One row per label, with the size and the hash of its train rows.

  - name: int_safety_text__train_documents
    description: One row per train document that has an answer, with the group that shares its answers.

  - name: int_safety_text__answer_groups
    description: One row per group of train documents and label that they answer.
