# librefloop, refloop and their tests. Included by the top-level Makefile.
# VARIANT=asan builds the same under ASan and UBSan, in build/asan/.
OUT := build$(if $(VARIANT),/$(VARIANT))
SANITIZE := $(if $(VARIANT),-O1 -fsanitize=address$(comma)undefined -fno-sanitize-recover=all)

REFERENCE_FLAGS = -D_GNU_SOURCE -DRL_RELEASE='"$(VERSION)"' -Ireference -Ireference/include \
	-isystem $(ENV)/include
REFERENCE_CFLAGS = $(CFLAGS) $(SANITIZE) $(REFERENCE_FLAGS) -fPIC -fno-semantic-interposition
ENV_LDFLAGS = -L$(ENV)/lib -Wl,-rpath,'$$ORIGIN/$(if $(VARIANT),../)../env/lib'
QUICKJS = $(ENV)/lib/quickjs/libquickjs.a
PROGRAM_LIBRARIES = $(QUICKJS) -Wl,--wrap=gettimeofday,--wrap=vsnprintf \
	$(ENV_LDFLAGS) -luv -ljansson -lm

objects_of = $(patsubst reference/%.c,$(OUT)/obj/%.o,$(wildcard $(1:%=reference/%/*.c)))
LIBRARY_OBJECTS := $(call objects_of,loop uv)
SEARCH_OBJECTS := $(call objects_of,sim explore)
PROGRAM_OBJECTS := $(call objects_of,js adapt cli) $(OUT)/obj/library_modules.o
TEST_OBJECTS := $(call objects_of,tests)
JS_LIBRARY := $(sort $(shell find reference/js/lib -name '*.js'))

$(OUT)/obj/%.o: reference/%.c | $(ENV_READY)
	@mkdir -p $(@D)
	@echo "  CC  $<"
	@$(CC) $(REFERENCE_CFLAGS) $(EXTRA_FLAGS) -MMD -MP -c $< -o $@

build/obj/embed_library: reference/tools/embed_library.c reference/js/lexer.c \
		reference/js/lexer.h reference/js/library.h | $(ENV_READY)
	@mkdir -p $(@D)
	@$(CC) $(CFLAGS) $(REFERENCE_FLAGS) $(filter %.c,$^) $(QUICKJS) -lm -o $@

build/obj/library_modules.c: build/obj/embed_library $(JS_LIBRARY)
	@echo "  JS  reference/js/lib"
	@$< reference/js/lib $(JS_LIBRARY) > $@

$(OUT)/obj/library_modules.o: build/obj/library_modules.c
	@$(CC) $(REFERENCE_CFLAGS) -c $< -o $@

$(OUT)/lib/librefloop.a: $(LIBRARY_OBJECTS)
	@mkdir -p $(@D)
	@rm -f $@ && $(AR) rcs $@ $^

# Not position-independent: relocating QuickJS's tables would be a tenth of a small run.
$(OUT)/bin/refloop: $(PROGRAM_OBJECTS) $(SEARCH_OBJECTS) $(LIBRARY_OBJECTS)
	@mkdir -p $(@D)
	@echo "  LD  $@"
	@$(CC) $(CFLAGS) $(SANITIZE) -no-pie $^ $(PROGRAM_LIBRARIES) -o $@.tmp && mv $@.tmp $@

$(TEST_OBJECTS): EXTRA_FLAGS = -isystem $(CRITERION)/include
$(TEST_OBJECTS): | $(CRITERION_READY)

$(OUT)/bin/reference-tests: $(TEST_OBJECTS) $(SEARCH_OBJECTS) $(LIBRARY_OBJECTS)
	@mkdir -p $(@D)
	@echo "  LD  $@"
	@$(CC) $(CFLAGS) $(SANITIZE) $^ $(ENV_LDFLAGS) $(CRITERION_LDFLAGS) -luv -lcriterion -lm -o $@

.PHONY: refloop
refloop: $(OUT)/bin/refloop $(OUT)/lib/librefloop.a

-include $(wildcard $(OUT)/obj/*/*.d)
