# `sam build` runs build-NAME for the layer and for each function, in a copy of its folder.
ROOT := $(dir $(lastword $(MAKEFILE_LIST)))..
UV ?= $(firstword $(wildcard $(ROOT)/.venv/bin/uv) uv)
# Where pyenv has Python 3.14, this lets uv find it rather than download one.
export PYENV_VERSION := 3.14

# Tests go, or the market bundle would pass Lambda's size limit. Lambda cannot write bytecode, and
# zipping changes file times, so it is compiled here in the form that ignores them.
define bundle
	@$(UV) pip install --quiet --no-deps --link-mode copy -r requirements.txt --target "$(1)" \
		--python 3.14 --python-platform x86_64-manylinux_2_34
	@find "$(1)" -type d \( -name tests -o -name __pycache__ \) -prune -exec rm -r {} +
	@$(UV) run --quiet --no-project --python 3.14 \
		python -m compileall -qq -j 0 --invalidation-mode unchecked-hash "$(1)"
endef

build-Core:
	@mkdir -p "$(ARTIFACTS_DIR)/python"
	@cp -R finsense "$(ARTIFACTS_DIR)/python"
	@cp -R "$(ROOT)/preambles" "$(ARTIFACTS_DIR)/python/finsense"
	$(call bundle,$(ARTIFACTS_DIR)/python)

# SAM publishes a version only when a function's own code changes. The stamp makes every build a
# change, so that a new layer or parameter goes live too.
build-%:
	@cp *.py "$(ARTIFACTS_DIR)"
	@date > "$(ARTIFACTS_DIR)/built-at"
	$(call bundle,$(ARTIFACTS_DIR))
