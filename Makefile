PYTHON ?= python3
BIN := .venv/bin
PREPARE := $(PYTHON) packaging/prepare.py

.PHONY: run test lint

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
