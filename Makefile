PYTHON ?= python3
export PATH := $(CURDIR)/.venv/bin:$(PATH)

BENCHES := $(filter-out __init__ rig,$(basename $(notdir $(wildcard bench/*.py))))

.PHONY: help demo test lint bench generate install model system-packages
.NOTPARALLEL:
.SILENT: help demo install model system-packages

help:
	sed -n 's/^\([a-z]*\):.*## /make \1\t/p' Makefile | expand -t 16

demo: system-packages model ## Tidy a sample folder with the real model, then undo it. YES=1 answers for you.
	.venv/bin/python scripts/demo.py $(if $(filter-out 0,$(YES)),--yes)

# The model takes every core, so its tests run by themselves.
test: system-packages model ## Run every test.
	.venv/bin/pytest -q -m "not real_model" --numprocesses logical --maxprocesses 4
	.venv/bin/pytest -q -m real_model

lint: install ## Check style, types, layers, and that the generated files are current.
	.venv/bin/ruff check
	.venv/bin/ruff format --check
	.venv/bin/mypy
	.venv/bin/lint-imports --no-logo
	scripts/check-generated

bench: system-packages model ## Measure against the targets. BENCHES="request memory" chooses some.
	for name in $(BENCHES); do .venv/bin/python -m bench.$$name || exit; done

generate: install ## Write the gRPC stubs and docs/command-line.md again.
	scripts/generate-stubs
	.venv/bin/python scripts/command_reference.py > docs/command-line.md

install: ## Install Sayso and its tools into .venv.
	$(PYTHON) scripts/install.py

model: ## The same, and download a model if there is none.
	$(PYTHON) scripts/install.py --model

system-packages:
	scripts/system-packages features || echo "Going on. What needs them is switched off, and its tests are skipped."
