-- One row per model, held-out split and distinct score: what flagging from that score up finds.
{{ config(enabled=safety_text.has_documents()) }}

{{ safety_text.score_curves(ref('int_safety_text__held_out_scores'), ['model_id', 'label', 'method', 'split']) }}
