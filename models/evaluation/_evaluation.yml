models:
  - name: safety_text__metrics
    description: One row per label, method, held-out split and metric.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - safety_text.grain:
          name: safety_text__metrics_grain
          arguments: {columns: [label, method, split, metric]}
    columns:
      - name: label
        data_type: string
        description: "{{ doc('safety_text__label') }}"
      - name: method
        data_type: string
        description: "{{ doc('safety_text__method') }}"
      - name: split
        data_type: string
        description: "`validation`, where choices are made, or `test`, which is only measured."
      - name: metric
        data_type: string
        description: "`auroc`, `average_precision`, `prevalence`, `precision_at_<k>`, or, at the cut-off, `sensitivity`, `specificity`, `ppv`, `npv`, `accuracy` or `f1`."
      - name: value
        data_type: double
        description: NULL where the metric is undefined.
      - name: low
        data_type: double
        description: "The lower end of its 95% interval: a bootstrap for `auroc` and `average_precision`, and Wilson's for the rest."
      - name: high
        data_type: double
        description: The upper end of its 95% interval.
      - name: n_positive
        data_type: bigint
        description: Positive reports measured.
      - name: n_negative
        data_type: bigint
        description: Negative reports measured.
      - name: model_id
        data_type: string
        description: The model, in `safety_text__models`. NULL for an outside score or a baseline.

  - name: safety_text__metric_slices
    description: One row per label, method, slice and metric.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - safety_text.grain:
          name: safety_text__metric_slices_grain
          arguments: {columns: [label, method, split, slice_type, slice, metric]}
    columns:
      - name: label
        data_type: string
        description: "{{ doc('safety_text__label') }}"
      - name: method
        data_type: string
        description: "{{ doc('safety_text__method') }}"
      - name: split
        data_type: string
        description: "`test`, or `train` for the folds of cross-validation."
      - name: slice_type
        data_type: string
        description: "`period`, `unit`, `keywords`, `fold`, a passed-through column, or for a cohort `sex` and `age_band`."
      - name: slice
        data_type: string
        description: The year, the unit, `any` or `none` for keywords, the fold's number, or the column's value.
      - name: metric
        data_type: string
        description: "`auroc`, `average_precision`, `prevalence`, `precision_at_<k>`, or, at the cut-off, `sensitivity`, `specificity`, `ppv`, `npv`, `accuracy` or `f1`."
      - name: value
        data_type: double
        description: NULL where the metric is undefined.
      - name: low
        data_type: double
        description: "The lower end of its 95% interval: a bootstrap for `auroc` and `average_precision`, and Wilson's for the rest."
      - name: high
        data_type: double
        description: The upper end of its 95% interval.
      - name: n_positive
        data_type: bigint
        description: Positive reports measured.
      - name: n_negative
        data_type: bigint
        description: Negative reports measured.
      - name: model_id
        data_type: string
        description: The model, in `safety_text__models`. NULL for an outside score or a baseline.

  - name: safety_text__thresholds
    description: One row per label, method, held-out split and threshold, for ROC, precision-recall and calibration curves.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - safety_text.grain:
          name: safety_text__thresholds_grain
          arguments: {columns: [label, method, split, threshold]}
    columns:
      - name: label
        data_type: string
        description: "{{ doc('safety_text__label') }}"
      - name: method
        data_type: string
        description: "{{ doc('safety_text__method') }}"
      - name: split
        data_type: string
        description: "`validation`, where choices are made, or `test`, which is only measured."
      - name: threshold
        data_type: double
        description: Reports with at least this score are flagged.
      - name: true_positives
        data_type: bigint
        description: Flagged reports that are positive.
      - name: false_positives
        data_type: bigint
        description: Flagged reports that are negative.
      - name: sensitivity
        data_type: double
        description: The share of positive reports that are flagged, or recall.
      - name: false_positive_rate
        data_type: double
        description: The share of negative reports that are flagged.
      - name: ppv
        data_type: double
        description: The share of flagged reports that are positive, or precision.
      - name: band_reports
        data_type: bigint
        description: Reports from this threshold up to the next.
      - name: band_positives
        data_type: bigint
        description: The positive ones among them.
      - name: band_probability
        data_type: double
        description: Their mean calibrated probability. NULL without a calibration.

  - name: safety_text__keyword_comparison
    description: One row per label with keywords, held-out split and way to pick reports for review.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - safety_text.grain:
          name: safety_text__keyword_comparison_grain
          arguments: {columns: [label, split, approach]}
    columns:
      - name: label
        data_type: string
        description: "{{ doc('safety_text__label') }}"
      - name: split
        data_type: string
        description: "`validation`, where choices are made, or `test`, which is only measured."
      - name: approach
        data_type: string
        description: "`keywords` (any hit), `model` (flagged), or `model_same_cases` (read down the scores until as many cases are found as by keywords)."
      - name: n_reports
        data_type: bigint
        description: Reports in the split.
      - name: reports_to_review
        data_type: bigint
        description: Reports that the approach picks.
      - name: cases_found
        data_type: bigint
        description: The positive ones among them.
      - name: false_alarms
        data_type: bigint
        description: The negative ones among them.
      - name: extra_cases
        data_type: bigint
        description: Cases found that hold no keyword.
      - name: ppv
        data_type: double
        description: Cases found over reports to review.
      - name: fall_in_reports
        data_type: double
        description: The share by which there are fewer reports to review than by keywords.
      - name: fall_in_false_alarms
        data_type: double
        description: The share by which there are fewer false alarms than by keywords.

  - name: safety_text__case_breakdown
    description: One row per label and value of a passed-through column, or keyword, among its confirmed cases.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - safety_text.grain:
          name: safety_text__case_breakdown_grain
          arguments: {columns: [label, dimension, value]}
    columns:
      - name: label
        data_type: string
        description: "{{ doc('safety_text__label') }}"
      - name: dimension
        data_type: string
        description: "`keyword`, or the name of a passed-through column."
      - name: value
        data_type: string
        description: The column's value, or a keyword that is neither negated nor history.
      - name: n_cases
        data_type: bigint
        description: Reports labelled positive with that value.
      - name: share
        data_type: double
        description: Their share of the label's cases. A case may hold several keywords.

  - name: safety_text__label_agreement
    description: One row per label and pair of sources that answered it for the same reports.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - safety_text.grain:
          name: safety_text__label_agreement_grain
          arguments: {columns: [label, first_source, second_source]}
    columns:
      - name: label
        data_type: string
        description: "{{ doc('safety_text__label') }}"
      - name: first_source
        data_type: string
        description: The `source` that comes first in the alphabet.
      - name: second_source
        data_type: string
        description: The other.
      - name: n_reports
        data_type: bigint
        description: Reports that both answered.
      - name: n_agreed
        data_type: bigint
        description: Reports on which their latest answers agree.
      - name: kappa
        data_type: double
        description: Cohen's kappa. NULL where both always give one answer.

  - name: safety_text__models
    description: One row per model in the registry, and per model that was skipped.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - safety_text.grain:
          name: safety_text__models_grain
          arguments: {columns: [model_id]}
    columns:
      - name: model_id
        data_type: string
        description: A hash of the model's examples, settings and method version.
      - name: label
        data_type: string
        description: "{{ doc('safety_text__label') }}"
      - name: method
        data_type: string
        description: "{{ doc('safety_text__method') }}"
      - name: status
        data_type: string
        description: "`active` (it scores reports), `stored` (kept, and can be pinned) or `skipped`."
      - name: skip_reason
        data_type: string
        description: Why it was not trained.
      - name: is_pinned
        data_type: boolean
        description: Whether `safety_text__pinned_models` names it.
      - name: is_chosen
        data_type: boolean
        description: Whether `safety_text__predictions` comes from it.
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
      - name: cutoff
        data_type: double
        description: The score from which a report is flagged. It has the best F1 on validation.
      - name: settings
        data_type: string
        description: The settings that shaped it, as JSON.
      - name: details
        data_type: string
        description: What fitting chose, as JSON.
      - name: versions
        data_type: string
        description: The versions of the libraries that fitted it, as JSON.
      - name: trained_at
        data_type: timestamp
        description: When it was fitted, in UTC.

  - name: int_safety_text__held_out_scores
    description: One row per held-out example and whatever scored it.

  - name: int_safety_text__score_curves
    description: One row per model, held-out split and distinct score, with running counts.

  - name: int_safety_text__validation_quality
    description: One row per model, with its average precision and best cut-off on validation.

  - name: int_safety_text__calibration_points
    description: One row per active model and distinct validation score.

  - name: int_safety_text__chosen_models
    description: One row per label, with the model behind its predictions.

  - name: int_safety_text__slices
    description: One row per test example and slice that it is in.

  - name: int_safety_text__curves
    description: One row per model, split, slice and distinct score.

  - name: int_safety_text__curve_bands
    description: One row per curve and band of scores, for the bootstrap.

  - name: int_safety_text__measures
    description: One row per curve and metric.

  - name: int_safety_text__fold_terms
    description: One row per label, fold and term, counted without that fold.
