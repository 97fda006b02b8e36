# The steering library. It is preloaded into Node, so it takes libuv's headers but links no libuv.
STEER_SOURCES := $(wildcard oracle/steer/*.c)
# Fortified builds define read() inline, which would clash with the hook of that name.
STEER_FLAGS = -D_GNU_SOURCE -U_FORTIFY_SOURCE -isystem $(ENV)/include

build/lib/libsteer.so: $(STEER_SOURCES) oracle/steer/steer.h | $(ENV)/include/uv.h
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(STEER_FLAGS) -fPIC -fvisibility=hidden -shared -pthread \
		$(STEER_SOURCES) -ldl -o $@.tmp
	@mv $@.tmp $@
