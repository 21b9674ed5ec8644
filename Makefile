PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

.PHONY: run test lint bench load

run: .venv/.demo
	$(BIN)/ethnos-bot

test: .venv/.dev
	$(BIN)/pytest -q -n auto

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Each benchmark runs even if an earlier one has missed its target.
bench: .venv/.dev .venv/catanatron
	@missed=0; for name in playouts pictures moves places; do $(BIN)/python -m benchmarks.$$name || missed=1; done; exit $$missed

load: .venv/.dev
	$(BIN)/python -m benchmarks.load

# The playouts' baseline. It is GPL, so it stays in a folder that only that benchmark looks in.
.venv/catanatron: | $(BIN)/python
	$(INSTALL) --no-deps --target $@ catanatron==3.2.1 networkx==3.6.1

$(BIN)/python:
	$(PYTHON) -m venv .venv

# One stamp for each extra, so that only a changed dependency installs again.
.venv/.%: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) -e ".[$*]"
	touch $@
