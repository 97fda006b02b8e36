# `make test` and its parts. Included by the top-level Makefile.
LINT := build/lint
CRITERION_LIB = $(abspath $(CRITERION))/lib/$(shell $(CC) -print-multiarch)
# Unlike RUNPATH, RPATH also serves the libraries that Criterion itself needs.
CRITERION_LDFLAGS = -L$(CRITERION_LIB) -Wl,--disable-new-dtags,-rpath,$(CRITERION_LIB)

C_FILES := $(shell find reference oracle harness -name '*.[ch]')
TIDY_STAMPS := $(patsubst %,build/tidy/%.ok,$(filter %.c,$(C_FILES)))

$(LINT)/.ready: .ci/lint-environment.yml | $(ENV_READY)
	$(create_environment)

$(CRITERION_READY):
	echo '#include <criterion/criterion.h>' | $(CC) -E - >/dev/null 2>&1 || \
		.ci/debian-packages $(@D) libcriterion-dev
	mkdir -p $(@D) && touch $@

build/tidy/%.ok: % .clang-tidy $(filter %.h,$(C_FILES)) | $(LINT)/.ready $(CRITERION_READY)
	@$(LINT)/bin/clang-tidy --quiet $< -- -std=c17 $(REFERENCE_FLAGS) -U_FORTIFY_SOURCE \
		-isystem $(CRITERION)/include -fno-caret-diagnostics
	@mkdir -p $(@D) && touch $@

.PHONY: test lint format test-c test-python cross-check sanitized
test:
	@$(SUBMAKE) build build/bin/reference-tests sanitized $(TEST_NEEDS)
	@$(SUBMAKE) lint
	@$(MAKE) --no-print-directory test-c cross-check test-python

lint: $(TIDY_STAMPS) build | $(LINT)/.ready
	@$(LINT)/bin/clang-format --dry-run --Werror $(C_FILES)
	$(ENV)/bin/ruff check harness
	$(ENV)/bin/ruff format --check harness
	$(ENV)/bin/mypy
	$(LINT)/bin/actionlint docs/examples/workflow.yml
	$(LOOPCHECK) lint

format: | $(LINT)/.ready
	@$(LINT)/bin/clang-format -i $(C_FILES)
	$(ENV)/bin/ruff format harness

sanitized: build/obj/library_modules.c | $(CRITERION_READY)
	@$(MAKE) --no-print-directory VARIANT=asan refloop build/asan/bin/reference-tests

test-c: build/bin/reference-tests sanitized
	build/bin/reference-tests
	build/asan/bin/reference-tests

# Every profile against the recordings, Node 24 live, and libuv under the sanitizers.
cross-check: build sanitized
	$(LOOPCHECK) oracle
	$(LOOPCHECK) oracle --live
	ASAN_OPTIONS=abort_on_error=1 UBSAN_OPTIONS=abort_on_error=1 \
		$(LOOPCHECK) run --cmd '$(abspath build/asan/bin/refloop) {}' --runs 1

test-python: build sanitized $(TEST_NEEDS)
	$(ENV)/bin/pytest -q -n $(JOBS)
