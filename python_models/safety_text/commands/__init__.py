"""What the `safety-text` command does to a DuckDB warehouse, between builds."""
