# The Python harness: its launcher and the generated cases. Included by the top-level Makefile.
ENV ?= build/env

LOOPCHECK := build/bin/loopcheck
MATRIX := build/generated/matrix/.done

.PHONY: harness
harness: $(LOOPCHECK) $(MATRIX)

$(LOOPCHECK): harness/launcher.sh
	install -D -m 755 $< $@

$(MATRIX): $(wildcard harness/loopcheck/suite/*.py) \
		harness/loopcheck/data/features.toml | $(ENV)/bin/python
	PYTHONPATH=harness $(ENV)/bin/python -m loopcheck.suite.matrix_cases build/generated
	touch $@
