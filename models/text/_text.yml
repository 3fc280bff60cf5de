models:
  - name: safety_text__sentences
    description: One row per sentence of a document, as its tokens. A view.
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
      - name: sentence_number
        data_type: integer
        description: The sentence's place in the document, from 1.
      - name: sentence
        data_type: string
        description: Its tokens, joined by one space.

  - name: safety_text__tokens
    description: One row per word of a document. A view.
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
      - name: sentence_number
        data_type: integer
        description: The sentence's place in the document, from 1.
      - name: word_number
        data_type: integer
        description: The word's place in the sentence, from 1.
      - name: token
        data_type: string
        description: The word in lower case, never stemmed.

  - name: safety_text__document_terms
    description: One row per document and n-gram that it holds, however rare. A view.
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
      - name: term
        data_type: string
        description: Lower-case words joined by one space. Stems, when stemming is on.
      - name: n_words
        data_type: integer
        description: "{{ doc('safety_text__n_words') }}"
      - name: n_occurrences
        data_type: bigint
        description: How often the document holds the term.

  - name: safety_text__term_counts
    description: One row per n-gram that clears the privacy floor, counted over all reports.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - safety_text.grain:
          name: safety_text__term_counts_grain
          arguments: {columns: [term]}
    columns:
      - name: term
        data_type: string
        description: "{{ doc('safety_text__term') }}"
      - name: stem
        data_type: string
        description: "{{ doc('safety_text__stem') }}"
      - name: n_words
        data_type: integer
        description: "{{ doc('safety_text__n_words') }}"
      - name: n_reports
        data_type: bigint
        description: Reports that hold the term, labelled or not, in any split.

  - name: int_safety_text__tokens
    description: One row per document, with its tokens as one string.
    config:
      tags: [phi]
    data_tests:
      - safety_text.grain:
          name: int_safety_text__tokens_grain
          arguments: {columns: [document_type, document_id]}

  - name: int_safety_text__term_tokens
    description: One row per document, with the tokens or stems that terms are made of.
    config:
      tags: [phi]

  - name: int_safety_text__japanese_texts
    description: One row per document that holds Japanese, with its text.
    config:
      tags: [phi]

  - name: int_safety_text__japanese_tokens
    description: One row per document that holds Japanese, with the tokens of its segmented text.
    config:
      tags: [phi]
