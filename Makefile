PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

RECENT := import sys; sys.version_info >= (3, 11) or sys.exit(1)
# A .venv is made again if its Python is gone, too old or without pip.
VENV := $(shell $(BIN)/python -c '$(RECENT); import pip' 2>/dev/null || echo new-venv)

.PHONY: run test lint bench load new-venv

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
	@missed=0; for name in playouts pictures moves places stalls; do $(BIN)/python -m benchmarks.$$name || missed=1; done; exit $$missed

load: .venv/.dev
	$(BIN)/python -m benchmarks.load

# The playouts' baseline. It is GPL, so it stays in a folder that only that benchmark looks in.
.venv/catanatron: $(VENV)
	$(INSTALL) --no-deps --target $@ catanatron==3.2.1 networkx==3.6.1

new-venv:
	@$(PYTHON) -c '$(RECENT)' 2>/dev/null || { \
	  echo "ethnos-bot needs Python 3.11 or later, which $(PYTHON) is not. Install it from python.org or with"; \
	  echo "your package manager. If it has another name, say so: make run PYTHON=python3.13"; exit 1; } >&2
	$(PYTHON) -m venv --clear .venv

# One stamp for each extra, so that only a changed dependency installs again.
.venv/.%: pyproject.toml constraints.txt $(VENV)
	$(INSTALL) -e ".[$*]"
	touch $@
