/* What a C compiler expects of a C library, even when it is told that there is none. Build it with the cartridge.
 *
 * Each function is weak, so a cartridge may define its own. The linker drops those that are not called.
 *
 * SPDX-License-Identifier: MIT OR Apache-2.0 */
#include <stddef.h>
#include <stdint.h>

/* `no_builtin` keeps the compiler from turning a function's loop into a call of that function. */
#define BUILTIN __attribute__((weak, no_builtin))

/* ---- Memory and text ---- */

BUILTIN void *memmove(void *to, const void *from, size_t count) {
#ifdef __wasm_bulk_memory__
    __builtin_memmove(to, from, count);
#else
    unsigned char *out = to;
    const unsigned char *in = from;
    if ((uintptr_t)out < (uintptr_t)in)
        for (size_t n = 0; n < count; n++) out[n] = in[n];
    else
        while (count--) out[count] = in[count];
#endif
    return to;
}

BUILTIN void *memcpy(void *to, const void *from, size_t count) { return memmove(to, from, count); }

BUILTIN void *memset(void *to, int byte, size_t count) {
#ifdef __wasm_bulk_memory__
    __builtin_memset(to, byte, count);
#else
    for (size_t n = 0; n < count; n++) ((unsigned char *)to)[n] = (unsigned char)byte;
#endif
    return to;
}

BUILTIN int memcmp(const void *first, const void *second, size_t count) {
    const unsigned char *a = first, *b = second;
    for (size_t n = 0; n < count; n++)
        if (a[n] != b[n]) return a[n] - b[n];
    return 0;
}

BUILTIN size_t strlen(const char *text) {
    size_t length = 0;
    while (text[length]) length++;
    return length;
}

/* ---- 128-bit numbers. -ftrapv checks a 64-bit multiply with them, and the optimiser sums loops with them. ---- */

__extension__ typedef unsigned __int128 Unsigned;
__extension__ typedef __int128 Signed;

static uint64_t low(Unsigned number) { return (uint64_t)number; }
static uint64_t high(Unsigned number) { return (uint64_t)(number >> 64); }
static Unsigned joined(uint64_t upper, uint64_t lower) { return (Unsigned)upper << 64 | lower; }
static Unsigned magnitude(Signed number) { return number < 0 ? -(Unsigned)number : (Unsigned)number; }

/* The high half of a product, from the products of its 32-bit halves. */
static uint64_t product_high(uint64_t a, uint64_t b) {
    /* `volatile` keeps the optimiser from seeing a 128-bit multiply here, and calling __multi3 for it. */
    volatile uint64_t lows = (a & UINT32_MAX) * (b & UINT32_MAX);
    uint64_t first = (a >> 32) * (b & UINT32_MAX) + (lows >> 32);
    uint64_t second = (a & UINT32_MAX) * (b >> 32) + (first & UINT32_MAX);
    return (a >> 32) * (b >> 32) + (first >> 32) + (second >> 32);
}

BUILTIN Unsigned __multi3(Unsigned a, Unsigned b) {
    return joined(product_high(low(a), low(b)) + low(a) * high(b) + high(a) * low(b), low(a) * low(b));
}

BUILTIN Unsigned __ashlti3(Unsigned number, int bits) {
    if (bits == 0) return number;
    if (bits >= 64) return joined(low(number) << (bits - 64), 0);
    return joined(high(number) << bits | low(number) >> (64 - bits), low(number) << bits);
}

BUILTIN Unsigned __lshrti3(Unsigned number, int bits) {
    if (bits == 0) return number;
    if (bits >= 64) return high(number) >> (bits - 64);
    return joined(high(number) >> bits, low(number) >> bits | high(number) << (64 - bits));
}

BUILTIN Signed __ashrti3(Signed number, int bits) {
    return (Signed)(number < 0 ? ~__lshrti3(~(Unsigned)number, bits) : __lshrti3((Unsigned)number, bits));
}

/* Long division, a bit at a time. */
static Unsigned divide(Unsigned dividend, Unsigned divisor, Unsigned *remainder) {
    if (divisor == 0) __builtin_trap();
    Unsigned quotient = 0, rest = 0;
    for (int bit = 0; bit < 128; bit++) {
        rest = rest << 1 | dividend >> 127;
        dividend <<= 1;
        quotient <<= 1;
        if (rest >= divisor) {
            rest -= divisor;
            quotient |= 1;
        }
    }
    *remainder = rest;
    return quotient;
}

BUILTIN Unsigned __udivti3(Unsigned a, Unsigned b) {
    Unsigned remainder;
    return divide(a, b, &remainder);
}

BUILTIN Unsigned __umodti3(Unsigned a, Unsigned b) {
    Unsigned remainder;
    divide(a, b, &remainder);
    return remainder;
}

BUILTIN Signed __divti3(Signed a, Signed b) {
    Unsigned quotient = __udivti3(magnitude(a), magnitude(b));
    return (Signed)((a < 0) != (b < 0) ? -quotient : quotient);
}

BUILTIN Signed __modti3(Signed a, Signed b) {
    Unsigned remainder = __umodti3(magnitude(a), magnitude(b));
    return (Signed)(a < 0 ? -remainder : remainder);
}

/* ---- Multiplies that report an overflow, which some versions of clang call for -ftrapv ---- */

BUILTIN int64_t __mulodi4(int64_t a, int64_t b, int *overflows) {
    Signed product = (Signed)__multi3((Unsigned)a, (Unsigned)b);
    *overflows = product < INT64_MIN || product > INT64_MAX;
    return (int64_t)product;
}

BUILTIN Signed __muloti4(Signed a, Signed b, int *overflows) {
    Unsigned most = ((Unsigned)1 << 127) - ((a < 0) == (b < 0));
    *overflows = b != 0 && magnitude(a) > __udivti3(most, magnitude(b));
    return (Signed)__multi3((Unsigned)a, (Unsigned)b);
}
