PYTHON ?= python3
export PATH := $(CURDIR)/.venv/bin:$(PATH)

BENCHES := $(basename $(notdir $(shell grep -l __main__ bench/*.py)))

.PHONY: help demo test lint bench generate install model packages-for-features packages-for-tests
.NOTPARALLEL:
.SILENT: help demo install model packages-for-features packages-for-tests

help:
	sed -n 's/^\([a-z]*\):.*## /make \1\t/p' Makefile | expand -t 16

demo: packages-for-features model ## Tidy a sample folder with the real model, then undo it. YES=1 answers for you.
	.venv/bin/python scripts/demo.py $(if $(filter-out 0,$(YES)),--yes)

# The model takes every core, so its tests run by themselves.
test: packages-for-tests model ## Run every test.
	.venv/bin/pytest -q -m "not real_model" --numprocesses logical --maxprocesses 4
	.venv/bin/pytest -q -m real_model

lint: install ## Check style, types, layers, and that the generated files are current.
	.venv/bin/ruff check
	.venv/bin/ruff format --check
	.venv/bin/mypy
	.venv/bin/lint-imports --no-logo
	scripts/check-generated

bench: packages-for-tests model ## Measure against the targets. BENCHES="request memory" chooses some.
	status=0; for name in $(BENCHES); do .venv/bin/python -m bench.$$name || status=1; done; exit $$status

generate: install ## Write the gRPC stubs and docs/command-line.md again.
	scripts/generate-stubs
	.venv/bin/python scripts/command_reference.py > docs/command-line.md

install: ## Install Sayso and its tools into .venv.
	$(PYTHON) scripts/install.py

model: ## The same, and download a model if there is none.
	$(PYTHON) scripts/install.py --model

packages-for-features packages-for-tests: packages-for-%:
	scripts/system-packages $* || echo "Going on without them. What needs them is switched off or skipped."
