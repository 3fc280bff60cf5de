PYTHON ?= python3
BIN := .venv/bin

.PHONY: setup demo test test-spark lint benchmark lock

setup: .venv/installed

.venv/installed: pyproject.toml requirements.lock
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --upgrade 'pip>=25.1'
	$(BIN)/pip install --quiet --constraint requirements.lock --editable .
	touch $@

.venv/installed-dev: .venv/installed
	$(BIN)/pip install --quiet --constraint requirements.lock --group dev
	touch $@

.venv/installed-spark: .venv/installed-dev
	$(BIN)/pip install --quiet --constraint requirements.lock --editable '.[spark]'
	touch $@

demo: export SAFETY_TEXT_DB := demo.duckdb
demo: setup
	$(BIN)/dbt build
	@$(BIN)/python -m demo.show

test: .venv/installed-dev
	$(BIN)/pytest --numprocesses 2 --dist loadscope --ignore tests/spark

test-spark: .venv/installed-spark
	$(BIN)/pytest tests/spark

lint: .venv/installed-spark
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	SAFETY_TEXT_DB=:memory: $(BIN)/sqlfluff lint models tests/data

benchmark: .venv/installed-spark
	$(BIN)/python -m benchmarks $(ARGS)

lock: .venv/installed-spark
	$(BIN)/pip freeze --exclude-editable | sed 's/+cpu$$//' > requirements.lock
