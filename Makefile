# make            build the libraries
# make run        run the assignment's example
# make play       play against the computer; pass options as in ARGS="--rows 6"
# make player     run a computer player written on the assignment's functions
# make bench      time the library against hand-written C
# make growth     count instructions at two sizes (needs valgrind)
# make install    honours PREFIX, LIBDIR, INCLUDEDIR and DESTDIR, as does `make uninstall`

CARGO ?= cargo
CARGO_TARGET_DIR ?= target
export CARGO_TARGET_DIR

BIN = $(CARGO_TARGET_DIR)/c
DIST = $(CARGO_TARGET_DIR)/dist

.PHONY: all library run play player bench growth install uninstall

all: library $(DIST)/system-libs

library:
	$(CARGO) build --release

# ---- Examples and benchmarks ----

CFLAGS ?= -O2
COMPILE = $(CC) -std=c99 -Wall -Wextra -Werror -pedantic $(CFLAGS) -Iinclude

run: $(BIN)/assignment
	@$<

play player: %: $(BIN)/%
	@$< $(ARGS)

bench: $(BIN)/driver-c $(BIN)/driver
	@sh benches/compare.sh $^

growth: $(BIN)/driver
	@sh benches/growth.sh $<

vpath %.c examples benches

$(BIN)/%: %.c library
	@mkdir -p $(BIN)
	$(COMPILE) $< $(CARGO_TARGET_DIR)/release/libcardmatch.a -lpthread -ldl -lm -o $@

$(BIN)/driver-c: driver.c baseline.c library
	@mkdir -p $(BIN)
	$(COMPILE) $(filter %.c,$^) -o $@

# ---- Installing ----

PREFIX ?= /usr/local
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include

VERSION := $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml | head -n 1)
SONAME = libcardmatch.so.$(firstword $(subst ., ,$(VERSION)))
SOURCES = Cargo.toml Cargo.lock Makefile build.rs cbindgen.toml $(wildcard src/*.rs src/*/*.rs)

# The file lists what a static link needs. It also dates both libraries, so that after `make`,
# `sudo make install` has no use for Cargo, which root seldom has.
$(DIST)/system-libs: $(SOURCES)
	$(CARGO) rustc --profile dist --lib --crate-type staticlib,cdylib -- \
		-C link-arg=-Wl,-soname,$(SONAME) --print native-static-libs=$@
	@touch -c $@

install: $(DIST)/system-libs
	@case "$(LIBDIR):$(INCLUDEDIR)" in /*:/*) ;; *) \
		echo "PREFIX, LIBDIR and INCLUDEDIR must be absolute: cardmatch.pc names them" >&2; exit 1;; esac
	install -d "$(DESTDIR)$(INCLUDEDIR)" "$(DESTDIR)$(LIBDIR)/pkgconfig"
	install -m 644 include/func1.h "$(DESTDIR)$(INCLUDEDIR)"
	install -m 644 $(DIST)/libcardmatch.a "$(DESTDIR)$(LIBDIR)"
	install -m 755 $(DIST)/libcardmatch.so "$(DESTDIR)$(LIBDIR)/libcardmatch.so.$(VERSION)"
	ln -sf libcardmatch.so.$(VERSION) "$(DESTDIR)$(LIBDIR)/$(SONAME)"
	ln -sf $(SONAME) "$(DESTDIR)$(LIBDIR)/libcardmatch.so"
	@system_libs=$$(cat $<) && printf '%s\n' \
		'prefix=$(PREFIX)' 'libdir=$(LIBDIR)' 'includedir=$(INCLUDEDIR)' \
		"static_libs=\$${libdir}/libcardmatch.a $$system_libs" '' \
		'Name: cardmatch' 'Description: The card game Memory (Concentration)' 'Version: $(VERSION)' \
		'Cflags: "-I$${includedir}"' 'Libs: "-L$${libdir}" -lcardmatch' "Libs.private: $$system_libs" \
		> "$(DESTDIR)$(LIBDIR)/pkgconfig/cardmatch.pc"
	chmod 644 "$(DESTDIR)$(LIBDIR)/pkgconfig/cardmatch.pc"

uninstall:
	rm -f "$(DESTDIR)$(INCLUDEDIR)/func1.h" $(foreach file,libcardmatch.a libcardmatch.so $(SONAME) \
		libcardmatch.so.$(VERSION) pkgconfig/cardmatch.pc,"$(DESTDIR)$(LIBDIR)/$(file)")
