# Each target sets up what it needs in .venv. PYTHON names the interpreter, 3.11 or later.
PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt --editable

.PHONY: play test lint pins

play: .venv/.play
	$(BIN)/briscola play $(ARGS)

test: .venv/.dev
	$(BIN)/python scripts/ensure_chromium.py
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile --no-loadscope-reorder $(ARGS)

# The page's linters need Node.js 20 or later.
lint: .venv/.dev node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent lint

# Pin the newest releases that fit, for every platform and every Python that we support.
pins: .venv/.dev
	$(BIN)/uv pip compile pyproject.toml --extra dev --universal --python-version 3.11 \
		--no-header --no-annotate --no-strip-markers --quiet --upgrade --output-file constraints.txt

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: set PYTHON")'
	$(PYTHON) -m venv .venv

.venv/.play: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) .
	touch $@

.venv/.dev: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) '.[dev]'
	touch $@ .venv/.play

node_modules: package-lock.json
	npm ci --no-audit --no-fund
	touch $@
