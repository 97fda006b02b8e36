# `make bench`. BENCH_NODE=/path/to/node adds a build to those of which the fastest is the peer.
build/bench-tools/.ready: harness/bench/environment.yml | $(ENV_READY)
	$(create_environment)

build/bin/million: harness/bench/million.c build/lib/librefloop.a
	$(CC) $(CFLAGS) -D_GNU_SOURCE -Ireference/include $^ $(ENV_LDFLAGS) -luv -o $@

.PHONY: bench
bench:
	@$(SUBMAKE) build build/bin/million build/bench-tools/.ready
	PYTHONPATH=harness $(ENV)/bin/python -m bench $(if $(BENCH_NODE),--node $(BENCH_NODE)) $(ROWS)
