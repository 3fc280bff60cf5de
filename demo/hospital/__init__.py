"""A synthetic hospital for the demo. Every report, person and device in it is invented."""
