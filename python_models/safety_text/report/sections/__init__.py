"""Each section reads its tables, and is None where the inputs do not support it."""
