# Builds with clang and lld. For Zig's compiler: make CC="zig cc"
CC = clang
# -ftrapv stops with ROM ERROR where a signed number overflows. -mbulk-memory makes memset and memcpy quick.
CFLAGS = --target=wasm32-freestanding -ffreestanding -std=c11 -O2 -Wall -Wextra -ftrapv -mbulk-memory
LDFLAGS = -nostdlib -Wl,--no-entry -Wl,-z,stack-size=65536 -s
# --stack-first stops with ROM ERROR (a bad pointer) where the stack overflows. Otherwise it would overwrite globals.
# Zig always links that way, and refuses the flag.
ifeq (,$(findstring zig,$(CC)))
LDFLAGS += -Wl,--stack-first
endif

{{id}}.wasm: $(wildcard *.c *.h) Makefile
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $(wildcard *.c)
