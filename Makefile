PYTHON ?= python3
export PATH := $(CURDIR)/.venv/bin:$(PATH)

# The install bench compiles and needs root, so it runs only when named.
BENCHES := $(filter-out install,$(basename $(notdir $(shell grep -l __main__ bench/*.py))))
EXTENSION := clients/vscode

.PHONY: help demo test lint bench generate encoder install model packages-for-features packages-for-tests tools-for-tests
.PHONY: extension extension-modules extension-lint extension-stubs
.NOTPARALLEL:
.SILENT: help demo install model packages-for-features packages-for-tests tools-for-tests

# Outside CI, what a machine lacks is named and done without.
OR_SKIP = $(if $(CI),,|| echo "Going on without. What needs that is switched off or skipped.")

help:
	sed -n 's/^\([a-z]*\):.*## /make \1\t/p' Makefile | expand -t 16

demo: packages-for-features model ## Tidy a sample folder with the real model, then undo it. YES=1 answers for you.
	.venv/bin/python scripts/demo.py $(if $(filter-out 0,$(YES)),--yes)

# The model takes every core, so its tests run by themselves. The editor's tests are a group, and share one editor.
test: packages-for-tests tools-for-tests extension-modules model ## Run every test.
	.venv/bin/pytest -q -m "not real_model" --numprocesses logical --maxprocesses 4 --dist loadgroup
	.venv/bin/pytest -q -m real_model

lint: install extension-lint ## Check style, types, layers, and that the generated files are current.
	.venv/bin/ruff check
	.venv/bin/ruff format --check
	.venv/bin/mypy
	.venv/bin/lint-imports --no-logo
	scripts/check-generated

bench: packages-for-tests model ## Measure against the targets. BENCHES="request memory" chooses some.
	status=0; for name in $(BENCHES); do .venv/bin/python -m bench.$$name || status=1; done; exit $$status

generate: install extension-stubs ## Write the gRPC stubs and the references in docs/ again.
	scripts/generate-stubs
	.venv/bin/python scripts/api_reference.py > docs/api.md
	.venv/bin/python scripts/command_reference.py > docs/command-line.md

encoder: model ## Tune the encoder on its examples again. That takes about two hours on two cores.
	.venv/bin/pip install --quiet --requirement tuning/requirements.txt
	.venv/bin/python -m tuning

extension: $(EXTENSION)/node_modules/.package-lock.json ## Build the VS Code extension, clients/vscode/sayso.vsix.
	npm --prefix $(EXTENSION) run --silent package

install: ## Install Sayso and its tools into .venv.
	$(PYTHON) scripts/install.py

model: ## The same, and download a model if there is none.
	$(PYTHON) scripts/install.py --model

packages-for-features packages-for-tests: packages-for-%:
	scripts/system-packages $* || echo "Going on without them. What needs them is switched off or skipped."

tools-for-tests:
	scripts/editor-tools $(OR_SKIP)
	scripts/mcp-test-servers $(OR_SKIP)

NO_NODE := The VS Code extension needs npm and Node.js 20 or later, from your distribution or from nodejs.org
HAS_NODE := $(shell command -v npm > /dev/null && node -p 'parseInt(process.versions.node) >= 20')

$(EXTENSION)/node_modules/.package-lock.json: $(EXTENSION)/package-lock.json
	$(if $(filter true,$(HAS_NODE)),npm --prefix $(EXTENSION) ci --no-audit --no-fund --loglevel error,$(error $(NO_NODE)))

ifneq ($(filter true,$(HAS_NODE))$(CI),)
extension-modules: $(EXTENSION)/node_modules/.package-lock.json

extension-stubs: install extension-modules
	$(EXTENSION)/generate-stubs

extension-lint: install extension-modules
	$(EXTENSION)/generate-stubs --check
	npm --prefix $(EXTENSION) run --silent lint
else
extension-modules extension-stubs extension-lint:
	@echo "$(NO_NODE). Going on without its stubs, checks and tests."
endif
