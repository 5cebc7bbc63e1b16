BIN := .venv/bin
UV := $(BIN)/uv
WEB_SOURCES := $(shell find frontend -type f -not -path '*/node_modules/*' -not -path '*/dist*')

.PHONY: run setup test check-python check-web lock
.DELETE_ON_ERROR:

run: setup
	$(BIN)/finsense serve $(if $(PORT),--port $(PORT))

setup: .venv/installed frontend/dist/index.html

test: check-python check-web
	$(BIN)/pytest --numprocesses 2 --dist loadfile

check-python: .venv/installed
	$(BIN)/ruff format --check .
	$(BIN)/ruff check .
	$(BIN)/mypy
	$(BIN)/lint-imports

check-web: setup
	cd frontend && npm run lint && npm run typecheck && npm run types:check && npm test

# Any Python can fetch uv, which then finds or downloads the one that .python-version names.
# It starts outside the checkout, where pyenv does not insist on that version.
.venv/pyvenv.cfg: .python-version
	rm -rf .venv
	cd / && python3 -m venv "$(CURDIR)/.venv/bootstrap"
	.venv/bootstrap/bin/pip install --quiet --disable-pip-version-check uv
	.venv/bootstrap/bin/uv venv --quiet --allow-existing --seed .venv
	.venv/bootstrap/bin/uv pip install --quiet --python $(BIN)/python uv
	rm -r .venv/bootstrap

# Compiled now, so that the first start is as quick as the rest.
.venv/installed: requirements.txt pyproject.toml .venv/pyvenv.cfg
	$(UV) pip install --quiet --python $(BIN)/python --compile-bytecode -r requirements.txt -e .
	touch $@

frontend/node_modules/.package-lock.json: frontend/package-lock.json
	cd frontend && npm ci --no-audit --no-fund

frontend/dist/index.html: frontend/node_modules/.package-lock.json $(WEB_SOURCES)
	cd frontend && npm run build

# After changing pyproject.toml or a requirements.in. Lambdas get the versions that were tested.
COMPILE := $(UV) pip compile --quiet --no-header --no-annotate --python-version $(shell cat .python-version)
FOR_LAMBDA := $(COMPILE) --python-platform linux -c requirements.txt
IN_THE_LAYER = $$(sed 's/==.*//; s/^/--no-emit-package /' layers/core/requirements.txt)
lock: .venv/pyvenv.cfg
	$(COMPILE) --universal pyproject.toml --group dev -o requirements.txt
	$(COMPILE) --universal -c requirements.txt bench/requirements.in -o bench/requirements.txt
	$(FOR_LAMBDA) layers/core/requirements.in > layers/core/requirements.txt
	for wanted in functions/*/requirements.in; do \
		$(FOR_LAMBDA) $(IN_THE_LAYER) $$wanted > $${wanted%.in}.txt || exit; \
	done
