"""The allergy paper's attention network: its layers, its input and its training."""
