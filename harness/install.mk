# `make install` for C programs, and `make wheel` for everything else.
PREFIX ?= /usr/local
PRIVATE = $(DESTDIR)$(PREFIX)/lib/refloop

# refloop finds these in ../env/lib, so every copy of it keeps that layout. They never replace the
# system's: the version of libuv decides the order of the phases.
define copy_refloop
install -D -m 755 build/bin/refloop "$(1)/bin/refloop"
install -D -m 644 -t "$(1)/env/lib" $(ENV)/lib/libuv.so.1 $(ENV)/lib/libjansson.so.4
endef

.PHONY: install bundle wheel
install: refloop
	$(call copy_refloop,$(PRIVATE))
	install -D -m 644 -t "$(PRIVATE)" LICENSE THIRD_PARTY_NOTICES.md
	install -D -m 644 -t "$(DESTDIR)$(PREFIX)/include" reference/include/*.h
	install -D -m 644 -t "$(DESTDIR)$(PREFIX)/lib" build/lib/librefloop.a
	install -d "$(DESTDIR)$(PREFIX)/bin" "$(DESTDIR)$(PREFIX)/lib/pkgconfig"
	ln -sf ../lib/refloop/bin/refloop "$(DESTDIR)$(PREFIX)/bin/refloop"
	sed 's|@PREFIX@|$(shell realpath -m "$(PREFIX)" | sed 's/ /\\\\ /g')|; s|@VERSION@|$(VERSION)|' \
		reference/refloop.pc.in > "$(DESTDIR)$(PREFIX)/lib/pkgconfig/refloop.pc"

# What a wheel carries beside the Python package, laid out as in a checkout.
bundle: build
	rm -rf build/bundle
	$(call copy_refloop,build/bundle/build)
	cp -rL --parents cases oracle/nodes.toml oracle/recordings build/generated \
		build/lib/libsteer.so $(BUNDLED) build/bundle

wheel: | $(ENV_READY)
	$(ENV)/bin/python -m hatchling build --target wheel --directory build/dist
