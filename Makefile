## This Makefile needs GNU make, which is called gmake on the BSDs.
##
## make             build the libraries, in target/c
## make check-func1 check your solution of the assignment, as in ARGS=my; this needs no Rust
## make run         run the assignment's example
## make play        play in the terminal; pass options as in ARGS="--rows 6"
## make player      run a computer player written on the assignment's functions
## make contest     rank a strategy of your own against the built-in ones
## make tournament  rank the strategy files of a class, as in ARGS="alice.c bob.c"
## make bench       time the library against hand-written C
## make growth      count instructions at two sizes (needs valgrind)
## make install     install under PREFIX or prefix; docs/linking.md lists the other variables
## make uninstall   remove what make install put there
## make clean       remove what make built
## make help        show this text
##
## To build for another system, set CARGO_BUILD_TARGET and CC, and RUNNER to an emulator if any.

CARGO ?= cargo
CARGO_TARGET_DIR ?= target
OUT = $(CARGO_TARGET_DIR)/c
# Otherwise `make clean` would remove some other folder.
ifneq (1,$(words $(CARGO_TARGET_DIR)))
$(error CARGO_TARGET_DIR must be one path without spaces, not "$(CARGO_TARGET_DIR)")
endif

VERSION := $(firstword $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml))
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

.PHONY: all check-func1 run play player contest tournament bench growth install uninstall clean help
.DELETE_ON_ERROR:

# ---- The libraries ----

ARCHIVE = $(OUT)/libcardmatch.a
# The sealed archive, or Cargo's own where sealing is impossible, and the system's libraries.
LINK = $$(cat $(OUT)/link-flags)
PLATFORM = $(MACHINE)$(addprefix +,$(notdir $(CARGO_BUILD_TARGET)))
BUILT_FOR = $(OUT)/built-for-$(PLATFORM)
export CARGO CARGO_TARGET_DIR CC

all: $(OUT)/$(SHARED)

# Files date the archive, so that after `make`, `sudo make install` has no use for Cargo, which root
# seldom has. If sealing fails, the archive stays missing, and the next `make` tries again.
$(ARCHIVE): $(BUILT_FOR) Cargo.toml $(wildcard Cargo.lock) build.rs cbindgen.toml Makefile \
		packaging/build.sh packaging/seal.sh $(shell find src)
	sh packaging/build.sh $(OUT)

$(BUILT_FOR):
	@mkdir -p $(OUT) && rm -f $(OUT)/built-for-* && touch $@

$(OUT)/$(SHARED): $(ARCHIVE)
	@test -f $(ARCHIVE) || { echo "Only the examples work without sealing: see docs/linking.md." >&2; exit 1; }
	$(CC) $(SHARED_FLAGS) $(LDFLAGS) $(OUT)/cardmatch.o $(LINK) -o $@
	@for link in $(SHARED_LINKS); do ln -sf $(SHARED) $(OUT)/$$link || exit; done

clean:
	rm -rf $(OUT)
	$(CARGO) clean --release --package cardmatch

help:
	@sed -n 's/^## \{0,1\}//p' Makefile

# ---- Examples and benchmarks ----

CFLAGS ?= -O2
# Only the project's own checks set CARDMATCH_WERROR, to -Werror.
COMPILE = $(CC) -std=c99 -Wall -Wextra -pedantic $(CARDMATCH_WERROR) $(CFLAGS) $(LDFLAGS) -Iinclude $(filter %.c,$^)

# Without exec, a shell would stand between make and the program, and keep a signal from it.
run: $(OUT)/assignment$(EXE)
	@exec $(RUNNER) $<

check-func1 play player contest tournament: %: $(OUT)/%$(EXE)
	@exec $(RUNNER) $< $(ARGS)

bench: $(OUT)/driver-c $(OUT)/driver
	@exec sh benches/compare.sh $^

growth: $(OUT)/driver
	@exec sh benches/growth.sh $<

vpath %.c examples benches

$(OUT)/%$(EXE): %.c $(ARCHIVE)
	$(COMPILE) $(LINK) -o $@

$(OUT)/play$(EXE): $(wildcard examples/play/*) $(ARCHIVE)
	$(COMPILE) $(LINK) -o $@

CLASSROOM = $(wildcard $(addprefix examples/classroom/,base/*.[ch] intake/*.[ch] build/*.[ch] run/*.[ch] $(1)))
NEEDS_POSIX = $(if $(EXE),$(error make $(basename $(@F)) needs a POSIX system. On Windows, use WSL))

# These two print nothing as they are built, since their output may go to a CSV file. Each appears
# whole, under its name, so that another make never starts a program that is still being written.
$(OUT)/check-func1$(EXE): $(call CLASSROOM,check/*.[ch] check/driver/trial.h)
	@$(NEEDS_POSIX) mkdir -p $(OUT) && $(COMPILE) -ldl -o $@.$$$$ && mv -f $@.$$$$ $@

$(OUT)/tournament$(EXE): $(call CLASSROOM,tournament/*.[ch] tournament/leg/*) $(ARCHIVE)
	@$(NEEDS_POSIX) $(COMPILE) $(LINK) -lm -o $@.$$$$ && mv -f $@.$$$$ $@

$(OUT)/driver-c: driver.c baseline.c $(ARCHIVE)
	$(COMPILE) -DBASELINE -o $@

# ---- Installing ----

# Each folder has two names. GNU's, in lower case, wins if it is on the command line.
PREFIX ?= /usr/local
prefix = $(PREFIX)
exec_prefix = $(prefix)
LIBDIR ?= $(exec_prefix)/lib
INCLUDEDIR ?= $(prefix)/include
BINDIR ?= $(exec_prefix)/bin
libdir = $(LIBDIR)
includedir = $(INCLUDEDIR)
bindir = $(BINDIR)
export DESTDIR INSTALL_NAME_DIR prefix libdir includedir bindir OUT VERSION SYSTEM SHARED SHARED_LINKS

install: all
install uninstall:
	sh packaging/install.sh $@
