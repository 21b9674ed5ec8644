PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

.PHONY: run test lint bench

run: .venv/.demo
	$(BIN)/ethnos-bot

test: .venv/.dev
	$(BIN)/pytest -q -n auto

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/.dev
	$(BIN)/python -m benchmarks.pictures
	$(BIN)/python -m benchmarks.slow_play

$(BIN)/python:
	$(PYTHON) -m venv .venv

# One stamp for each extra, so that only a changed dependency installs again.
.venv/.%: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) -e ".[$*]"
	touch $@
