# make run        build the library and run the assignment's example
# make play       play against the computer; pass options as ARGS="--rows 6"
# make player     run a computer player written on the assignment's functions alone
# make bench      time the library against hand-written C
# make growth     count instructions at two sizes (needs valgrind)
# make            build the libraries that `make install` installs
# make install    honours PREFIX, LIBDIR, INCLUDEDIR and DESTDIR, as does `make uninstall`

CARGO ?= cargo
CARGO_TARGET_DIR ?= target
export CARGO_TARGET_DIR

CFLAGS ?= -O2
COMPILE = $(CC) -std=c99 -Wall -Wextra -Werror -pedantic $(CFLAGS) -Iinclude
LINK_STATIC = $(CARGO_TARGET_DIR)/release/libcardmatch.a -lpthread -ldl -lm
BIN = $(CARGO_TARGET_DIR)/c

.PHONY: all run play player bench growth library install uninstall

run: $(BIN)/assignment
	@$<

play player: %: $(BIN)/%
	@$< $(ARGS)

bench: $(BIN)/driver-c $(BIN)/driver
	@sh benches/compare.sh $^

growth: $(BIN)/driver
	@sh benches/growth.sh $<

library:
	$(CARGO) build --release
	@mkdir -p $(BIN)

vpath %.c examples benches

$(BIN)/%: %.c library
	$(COMPILE) $< $(LINK_STATIC) -o $@

$(BIN)/driver-c: driver.c baseline.c library
	$(COMPILE) $(filter %.c,$^) -o $@
