models:
  - name: safety_text__exclusions
    description: One row per input row that was left out, with the reason. Rows in = rows used + rows here.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - safety_text.grain:
          name: safety_text__exclusions_grain
          arguments: {columns: [input, row_id, label, reason, copy_number], nullable: [row_id, label]}
    columns:
      - name: input
        data_type: string
        description: The input that held the row.
      - name: row_id
        data_type: string
        description: The id that the row gives, such as its `report_id`. NULL where it has none, or one that could be narrative, with spaces, letters outside ASCII or over 64 characters.
      - name: label
        data_type: string
        description: The row's label, where it has one that could not be narrative.
      - name: reason
        data_type: string
        description: Why the row was left out. The inputs page lists the reasons.
      - name: copy_number
        data_type: bigint
        description: Tells apart rows that agree in every other column, from 1.

  - name: int_safety_text__texts
    description: One row per usable document, with its text.
    config:
      tags: [phi]

  - name: int_safety_text__documents
    description: One row per document, with its split and the hash of its text.
    data_tests:
      - safety_text.grain:
          name: int_safety_text__documents_grain
          arguments: {columns: [document_type, document_id]}

  - name: int_safety_text__repeated_labels
    description: One row per label row that may share its report and label with another, and whether it won.

  - name: int_safety_text__answers
    description: One row per document and label whose answer is known.
