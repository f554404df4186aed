CARGO ?= cargo
CARGO_TARGET_DIR ?= target
export CARGO_TARGET_DIR

CFLAGS ?= -O2
STRICT = -std=c99 -Wall -Wextra -Werror -pedantic
SYSTEM_LIBS = -lpthread -ldl -lm

RELEASE = $(CARGO_TARGET_DIR)/release
BIN = $(CARGO_TARGET_DIR)/c

.PHONY: run library

run: $(BIN)/assignment
	@$<

library:
	$(CARGO) build --release

$(BIN)/%: examples/%.c library
	@mkdir -p $(BIN)
	$(CC) $(STRICT) $(CFLAGS) -Iinclude $< $(RELEASE)/libcardmatch.a $(SYSTEM_LIBS) -o $@
