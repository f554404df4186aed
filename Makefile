# make            build the libraries, in target/c
# make run        run the assignment's example
# make play       play in the terminal; pass options as in ARGS="--rows 6"
# make player     run a computer player written on the assignment's functions
# make contest    rank a strategy of your own against the built-in ones
# make tournament rank a class's strategy files, as in ARGS="alice.c bob.c"
# make bench      time the library against hand-written C
# make growth     count instructions at two sizes (needs valgrind)
# make install    honours PREFIX, LIBDIR, INCLUDEDIR, BINDIR and DESTDIR, as does `make uninstall`
#
# To build for another system, set CARGO_BUILD_TARGET and CC, and RUNNER to an emulator if any.

CARGO ?= cargo
CARGO_TARGET_DIR ?= target
OUT = $(CARGO_TARGET_DIR)/c

VERSION := $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml | head -n 1)
MAJOR = $(firstword $(subst ., ,$(VERSION)))
MACHINE := $(shell $(CC) -dumpmachine)

ifneq (,$(findstring -apple-,$(MACHINE)))
SYSTEM = macos
SHARED = libcardmatch.$(MAJOR).dylib
SHARED_LINKS = libcardmatch.dylib
SHARED_FLAGS = -dynamiclib -install_name @rpath/$(SHARED) -headerpad_max_install_names \
	-compatibility_version $(basename $(VERSION)) -current_version $(VERSION) -Wl,-dead_strip \
	-Wl,-unexported_symbol,_rust_eh_personality
else ifneq (,$(findstring -mingw,$(MACHINE))$(findstring -windows-,$(MACHINE)))
SYSTEM = windows
EXE = .exe
SHARED = cardmatch.dll
SHARED_FLAGS = -shared -static-libgcc -Wl,--exclude-libs,ALL,--out-implib,$(OUT)/libcardmatch.dll.a
else
SYSTEM = elf
SHARED = libcardmatch.so.$(VERSION)
SHARED_LINKS = libcardmatch.so.$(MAJOR) libcardmatch.so
SHARED_FLAGS = -shared -Wl,-soname,libcardmatch.so.$(MAJOR),-z,relro,-z,now
endif

.PHONY: all library run play player contest tournament bench growth install uninstall
.DELETE_ON_ERROR:

# ---- The libraries ----

ARCHIVE = $(OUT)/libcardmatch.a
LINK = $(ARCHIVE) $$(cat $(OUT)/system-libs)
PLATFORM = $(MACHINE)$(addprefix +,$(notdir $(CARGO_BUILD_TARGET)))
BUILT_FOR = $(OUT)/built-for-$(PLATFORM)
export CARGO CARGO_TARGET_DIR CC

all library: $(OUT)/$(SHARED)

# Files date the archive, so that after `make`, `sudo make install` has no use for Cargo, which root
# seldom has.
$(ARCHIVE): $(BUILT_FOR) Cargo.toml $(wildcard Cargo.lock) build.rs cbindgen.toml Makefile \
		packaging/build.sh packaging/seal.sh $(shell find src)
	sh packaging/build.sh $(OUT) $(PLATFORM)

$(BUILT_FOR):
	@mkdir -p $(OUT) && rm -f $(OUT)/built-for-* && touch $@

$(OUT)/$(SHARED): $(ARCHIVE)
	$(CC) $(SHARED_FLAGS) $(LDFLAGS) $(OUT)/cardmatch.o $(LINK) -o $@

# ---- Examples and benchmarks ----

CFLAGS ?= -O2
COMPILE = $(CC) -std=c99 -Wall -Wextra -Werror -pedantic $(CFLAGS) $(LDFLAGS) -Iinclude $(filter %.c,$^)

run: $(OUT)/assignment$(EXE)
	@$(RUNNER) $<

play player contest: %: $(OUT)/%$(EXE)
	@$(RUNNER) $< $(ARGS)

tournament: $(OUT)/tournament$(EXE)
	@ENTRY_LIBS="$(LINK)" $(RUNNER) $< $(ARGS)

bench: $(OUT)/driver-c $(OUT)/driver
	@sh benches/compare.sh $^

growth: $(OUT)/driver
	@sh benches/growth.sh $<

vpath %.c examples benches

$(OUT)/%$(EXE): %.c $(ARCHIVE)
	$(COMPILE) $(LINK) -o $@

$(OUT)/play$(EXE): $(wildcard examples/play/*) $(ARCHIVE)
	$(COMPILE) $(LINK) -o $@

$(OUT)/tournament$(EXE): $(wildcard examples/tournament/*.[ch]) $(ARCHIVE)
	$(COMPILE) $(LINK) -lm -o $@

$(OUT)/driver-c: driver.c baseline.c $(ARCHIVE)
	$(COMPILE) -DBASELINE -o $@

# ---- Installing ----

PREFIX ?= /usr/local
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
BINDIR ?= $(PREFIX)/bin
export DESTDIR PREFIX LIBDIR INCLUDEDIR BINDIR OUT VERSION SYSTEM SHARED SHARED_LINKS

install: all
install uninstall:
	sh packaging/install.sh $@
