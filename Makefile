# Each target builds .venv first if it needs to.
PYTHON ?= python3
BIN := .venv/bin
CATALOGUES := $(wildcard bot/i18n/catalogues/*/LC_MESSAGES/*.po)

.PHONY: demo run test test-slow lint bench screenshots catalogues

demo: .venv/with-demo
	$(BIN)/questbot demo $(ARGS)

run: .venv/with-bot
	exec $(BIN)/questbot run

test: .venv/with-dev
	$(BIN)/pytest -n auto --maxprocesses 8 --dist worksteal -m "not slow" $(ARGS)

# These spend much of their time waiting, so four at once suit even two cores.
test-slow: .venv/with-dev
	$(BIN)/python -m tools.cluster $(BIN)/pytest -n 4 --dist worksteal -m slow $(ARGS)

lint: .venv/with-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/lint-imports

bench: .venv/with-dev .venv/with-bench
	$(BIN)/python -m tools.benchmarks $(ARGS)

screenshots: .venv/with-dev
	$(BIN)/python -m tools.screenshots $(ARGS)

catalogues: .venv/with-dev
	$(BIN)/python -m tools.catalogues $(ARGS)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(0 if (3, 11) <= sys.version_info < (3, 15) else \
		"questbot needs Python 3.11 to 3.14. Name one, as in: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/with-%: pyproject.toml constraints.txt $(CATALOGUES) | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check -c constraints.txt \
		-e '.$(if $(filter bot,$*),,[$*])'
	touch $@
