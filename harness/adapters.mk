# The example adapters that are written in C. Included by the top-level Makefile.
ADAPTERS := build/bin/libev-adapter build/bin/librefloop-adapter

build/bin/libev-adapter: ADAPTER_LIBRARIES = -lev
build/bin/librefloop-adapter: ADAPTER_LIBRARIES = build/lib/librefloop.a -luv
build/bin/librefloop-adapter: build/lib/librefloop.a

# They see the public headers alone. libev's macros cast between its watcher types.
$(ADAPTERS): build/bin/%-adapter: harness/adapters/%_adapter.c harness/adapters/protocol.h \
		| $(ENV_READY)
	@mkdir -p $(@D)
	@echo "  CC  $<"
	@$(CC) $(CFLAGS) -fno-strict-aliasing -D_GNU_SOURCE -Ireference/include -isystem $(ENV)/include \
		$< $(ENV_LDFLAGS) $(ADAPTER_LIBRARIES) -o $@.tmp && mv $@.tmp $@

.PHONY: adapters
adapters: $(ADAPTERS)
build: adapters

BUNDLED += $(ADAPTERS) harness/adapters/asyncio_adapter.py $(ENV)/lib/libev.so.4
