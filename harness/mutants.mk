# `make mutants` and `make fuzz-mutants`. MUTANTS='NAME… --whole-suite' chooses some, and passes options on.
# harness/mutants writes build/mutants/src/NAME.c, a changed copy of one source, and asks for
# build/mutants/NAME. The linker keeps the first definition of a symbol, which is the mutant's.
MUTANT_PARTS := $(PROGRAM_OBJECTS) $(SEARCH_OBJECTS) $(LIBRARY_OBJECTS)

build/mutants/%: build/mutants/src/%.c $(MUTANT_PARTS)
	@$(CC) -std=c17 -Werror=implicit-function-declaration $(REFERENCE_FLAGS) -s -no-pie \
		-Wl,--allow-multiple-definition $^ $(PROGRAM_LIBRARIES) -o $@

.PHONY: mutants fuzz-mutants
mutants:
	@$(SUBMAKE) refloop harness
	PYTHONPATH=harness $(ENV)/bin/python -m mutants $(MUTANTS)

fuzz-mutants:
	@$(SUBMAKE) refloop harness
	PYTHONPATH=harness $(ENV)/bin/python -m mutants.fuzzing $(MUTANTS)
