# `make report`, and the browser that the report's test and screenshot need.
REPORT_TARGETS ?= reference node18 node20 node22 node24 node26 bun deno fake-timers \
	librefloop libev asyncio uvloop
REPORT_RUNS ?= 3
# These are slow to start, and the oracle's section reports ten runs of each.
$(patsubst %,build/results/%.json,node18 node20 node22 node26): REPORT_RUNS = 1
REPORT_RESULTS := $(REPORT_TARGETS:%=build/results/%.json)
CASE_FILES := $(shell find cases)
BROWSER := build/chromium/.ready build/npm/playwright/.ready
TEST_NEEDS += $(BROWSER)

build/chromium/.ready:
	command -v chromium >/dev/null || \
		.ci/debian-packages $(@D) chromium fonts-dejavu-core fonts-inter
	mkdir -p $(@D) && touch $@

build/npm/playwright/.ready: harness/report.mk | $(ENV)/bin/python
	PYTHONPATH=harness $(ENV)/bin/python -c 'from loopcheck.targets import install; \
		install.npm_modules("playwright", ["playwright-core@1.64.1"]); install.node_binary("node24")'
	touch $@

# Divergences (exit 1) and undecided cases (exit 3) are what a report is for.
tolerating_verdicts = $(1) >$(basename $@).log || [ $$? -eq 1 -o $$? -eq 3 ]; test -s $@

build/results/oracle.json: build/bin/refloop $(CASE_FILES) $(wildcard oracle/recordings/*) | harness
	@mkdir -p $(@D) && rm -f $@
	$(call tolerating_verdicts,$(LOOPCHECK) oracle --json $@)

build/results/%.json: build/bin/refloop $(CASE_FILES) harness/loopcheck/data/targets.toml | harness
	@mkdir -p $(@D) && rm -f $@
	$(call tolerating_verdicts,$(LOOPCHECK) run $* --runs $(REPORT_RUNS) --json $@)

.PHONY: report
# One target at a time: each run already uses every core.
report:
	@$(SUBMAKE) build $(BROWSER)
	@$(MAKE) --no-print-directory -j1 $(REPORT_RESULTS) build/results/oracle.json
	rm -rf results/badges
	$(LOOPCHECK) report $(REPORT_RESULTS) --oracle build/results/oracle.json --out results \
		--readme README.md
	build/node/node24/bin/node harness/tests/browser/screenshot.cjs results/report.html \
		results/report.png
