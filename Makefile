PYTHON ?= python3
BIN := .venv/bin
PREPARE := $(PYTHON) packaging/prepare.py
SPANISH := resources/translations/criptofolio_es.ts

.PHONY: router run test lint benchmark package screenshots translations

run:
	@$(PREPARE) run
	@if $(PREPARE) has-display; then $(BIN)/criptofolio; else \
	  echo "There is no display, so the window cannot open. The demo answers here instead."; \
	  for question in "What do I hold?" "¿Cuánto tengo que pagar por 2025?"; do \
	    printf '\n$$ criptofolio --demo ask "%s"\n' "$$question"; \
	    $(BIN)/criptofolio --demo ask "$$question" || exit; \
	  done; fi

test:
	@$(PREPARE) test
	$(BIN)/pytest

lint:
	@$(PREPARE) lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# ARGS picks parts and sizes: make benchmark ARGS="ledger --rows 10000"
benchmark:
	@$(PREPARE) test
	$(BIN)/python -m benchmarks $(ARGS)

package:
	@$(PREPARE) libraries
	$(PYTHON) packaging/build.py

screenshots:
	@$(PREPARE) test
	$(BIN)/python docs/screenshots/take.py

# Collects the window's texts into the .ts file, and compiles the translations in it.
translations:
	@$(PREPARE) run
	$(BIN)/pyside6-lupdate -extensions py -locations none -no-obsolete criptofolio_desktop/ui -ts $(SPANISH)
	$(BIN)/pyside6-lrelease $(SPANISH)

# Fits the question router to its example phrasings, and rewrites resources/router.json.
router:
	@$(PREPARE) run
	$(BIN)/python -m criptofolio_desktop.advisor.routing.training
