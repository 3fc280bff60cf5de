"""Pretrained encoders. Nothing imports this package until safety_text__encoder is set."""

from importlib.util import find_spec

from .. import SafetyTextError

if find_spec("transformers") is None:
    raise SafetyTextError(
        "safety_text__encoder is set, and the transformers library is missing; "
        "run pip install 'dbt-safety-text[transformers]'."
    )
