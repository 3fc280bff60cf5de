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
        description: "`auroc`, `average_precision`, `prevalence`, or, at the model's cut-off, `sensitivity`, `specificity`, `ppv`, `npv`, `accuracy` or `f1`."
      - name: value
        data_type: double
        description: NULL where the metric is undefined.
      - name: low
        data_type: double
        description: The lower end of its 95% interval.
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
        description: "{{ doc('safety_text__model_id') }}"

  - name: int_safety_text__score_curves
    description: One row per active model, held-out split and distinct score, with running counts.

  - name: int_safety_text__ranking_quality
    description: One row per active model and held-out split, with AUROC and average precision.

  - name: int_safety_text__calibration_points
    description: One row per active model and distinct validation score.

  - name: int_safety_text__chosen_models
    description: One row per label, with the model behind its predictions.
