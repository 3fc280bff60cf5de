PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/pip install --quiet --constraint requirements.lock

.PHONY: setup demo demo-full test test-spark test-faults lint benchmark lock

setup: .venv/installed

.venv/installed: pyproject.toml requirements.lock
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --upgrade 'pip>=25.1'
	$(INSTALL) --editable .
	touch $@

.venv/installed-%: .venv/installed
	$(INSTALL) --editable '.[$*]'
	touch $@

.venv/installed-dev: .venv/installed
	$(INSTALL) --editable '.[ja,transformers]' --group dev
	touch $@

demo demo-full: export SAFETY_TEXT_DB := demo.duckdb
demo: setup
	$(BIN)/dbt build
	@$(BIN)/python -m demo.show
	@$(BIN)/safety-text report demo.html --narrative

demo-full: .venv/installed-transformers
	$(BIN)/dbt build --vars '{safety_text__encoder: sentence-transformers/all-MiniLM-L6-v2, safety_text__method_settings: {transformer: {epochs: 1, max_tokens: 256}}}'
	@$(BIN)/python -m demo.show
	@$(BIN)/safety-text report demo.html --narrative

test: .venv/installed-dev
	$(BIN)/pytest --numprocesses 2 --dist loadfile --ignore tests/spark

test-spark: .venv/installed-dev .venv/installed-spark
	$(BIN)/pytest tests/spark

test-faults: .venv/installed-dev
	SAFETY_TEXT_KILLS=20 $(BIN)/pytest tests/builds/test_faults.py

lint: .venv/installed-dev .venv/installed-spark
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	SAFETY_TEXT_DB=:memory: $(BIN)/sqlfluff lint models analyses tests/data

benchmark: .venv/installed-dev .venv/installed-spark
	$(BIN)/python -m benchmarks $(ARGS)

lock: .venv/installed-dev .venv/installed-spark
	$(BIN)/pip freeze --exclude-editable | sed 's/+cpu$$//' > requirements.lock
