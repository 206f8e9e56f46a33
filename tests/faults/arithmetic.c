/* Logs what the C project's built-ins and `up_format` give. Each line has the right result beside it. */
#include "upright.h"

#define SAYS(expected, ...) up_log("got [%s] for [%s]", up_format(__VA_ARGS__).text, expected)
#define WIDE(expected, number) SAYS(expected, "%llx:%llx", (uint64_t)((unsigned __int128)(number) >> 64), (uint64_t)(number))

/* Volatile, so that nothing is worked out at compile time. */
static volatile int64_t big = -3000000000, other = 3000000001;
static volatile int seven = 7, seventy = 70;

static void log_wide_numbers(void) {
    __int128 cube = (__int128)big * other * other;
    unsigned __int128 bits = (unsigned __int128)cube;
    SAYS("-9000000003000000000", "%lld", big * other);
    WIDE("ffffffffa8c21f9a:2b35a0f11027a200", cube);
    WIDE("ffffffffffffffff:fffea131e4fff842", cube / 70000000000007);
    WIDE("ffffffffffffffff:ffffffff4d4b1832", cube % 70000000000007);
    WIDE("40564:ea5243f7d1e65261", bits / 70000000000007);
    WIDE("0:188afe150159", bits % 70000000000007);
    WIDE("ffffffd4610fcd15:9ad0788813d10000", bits << seven);
    WIDE("cd683c4409e88000:0", bits << seventy);
    WIDE("1ffffffff51843f:34566b41e2204f44", bits >> seven);
    WIDE("0:3fffffffea3087e", bits >> seventy);
    WIDE("ffffffffff51843f:34566b41e2204f44", cube >> seven);
    WIDE("ffffffffffffffff:fffffffffea3087e", cube >> seventy);
}

static void log_text(void) {
    char text[16];
    memset(text, 0, sizeof text);
    memcpy(text, "abcdefgh", (size_t)seven);
    memmove(text + 2, text, (size_t)seven);
    SAYS("ababcdefg 9 1", "%s %zu %d", text, strlen(text), memcmp(text, "abac", (size_t)seven - 3) < 0);

    SAYS("000042|    42|42    |-00042|+42| 42", "%06u|%6d|%-6d|%06d|%+d|% d", 42u, 42, 42, -42, 42, 42);
    SAYS("ff|00FF|0xff|017|  007|", "%x|%04X|%#x|%#o|%5.3d|%.0d", 255u, 255u, 255u, 15u, 7, 0);
    SAYS("-2147483648|18446744073709551615|-1|255", "%ld|%llu|%hd|%hhu", -2147483647L - 1, UINT64_MAX,
         (short)-1, (unsigned char)255);
    SAYS("   ab|ab   |a|Z|%|  7|7  ", "%5s|%-5s|%.1s|%c|%%|%*d|%*d", "ab", "ab", "ab", 'Z', 3, 7, -3, 7);
    SAYS("1.500000|-0.25|003.1|10.0|2", "%f|%.2f|%05.1f|%.1f|%.0f", 1.5, -0.25, 3.14, 9.96, 2.5);
    SAYS("127", "%zu", strlen(up_format("%0300d", 1).text));
}

/* A few lines in each frame, since the cabinet limits them. */
void log_arithmetic(int frame) {
    if (frame == 0) log_wide_numbers();
    if (frame == 1) log_text();
}
