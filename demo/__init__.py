"""The synthetic demo hospital, and a look at its results."""
