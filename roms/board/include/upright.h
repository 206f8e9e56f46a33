/* Version 2 of Upright's WebAssembly interface, for C11 with no C library.
 *
 * The cabinet draws, with the board's own fonts and pixel loops. A cartridge defines the exports that are
 * declared at the end of this file. Any number of source files may include it.
 *
 * SPDX-License-Identifier: MIT OR Apache-2.0 */
#ifndef UPRIGHT_H
#define UPRIGHT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* From builtins.c, which also has what the compiler calls by itself. */
void *memcpy(void *to, const void *from, size_t count);
void *memmove(void *to, const void *from, size_t count);
void *memset(void *to, int byte, size_t count);
int memcmp(const void *first, const void *second, size_t count);
size_t strlen(const char *text);

enum { UP_WIDTH = 292, UP_HEIGHT = 240, UP_SECOND = 60 };

/* The bits of `controls`. */
enum {
    UP_UP = 1, UP_DOWN = 2, UP_LEFT = 4, UP_RIGHT = 8,
    UP_AIM_UP = 16, UP_AIM_DOWN = 32, UP_AIM_LEFT = 64, UP_AIM_RIGHT = 128,
    UP_A = 256, UP_B = 512,
};

/* The slots of the standard palette, and a sprite's see-through pixel. */
enum {
    UP_BLACK, UP_RED, UP_ORANGE, UP_YELLOW, UP_GREEN, UP_CYAN, UP_BLUE, UP_PURPLE,
    UP_GREY, UP_WHITE, UP_PINK, UP_BROWN, UP_DARK_GREEN, UP_NAVY, UP_SLATE, UP_DARK_RED,
    UP_CLEAR = 255,
};

/* A colour for `up_port.palette`: red and green from 0 to 7, blue from 0 to 3. */
#define UP_COLOR(red, green, blue) ((blue) << 6 | (green) << 3 | (red))

/* JSON written as it is, with no backslashes, for the label. */
#define UP_JSON(...) #__VA_ARGS__

/* ---- The port ---- */

typedef struct {
    uint64_t seed;
    uint32_t players, mode;
    int64_t options[32];
    uint64_t cues;
    uint32_t rumble, scores[2], player, over, aims;
    int32_t aim_from[2];
    uint8_t palette[16];
    char last_words[184];
    uint32_t revision, hand_over;
    uint32_t first_chapter, chapter;
    uint32_t record_state, record, beaten_for;
    uint32_t tune, pace, position;
    uint32_t life_lost; /* Set it to 1 in the step in which a player dies. */
    uint8_t reserved[84];
} UpPort;
_Static_assert(sizeof(UpPort) == 640, "the port has the cabinet's layout");

__attribute__((weak)) UpPort up_port;
__attribute__((weak, export_name("upright_v2"))) UpPort *upright_v2(void) { return &up_port; }

/* Asks for a sound, by its place in the label's `sounds`. */
static inline void up_play(int sound) { up_port.cues |= (uint64_t)1 << sound; }

/* Call it in every step that has music: a place in the label's `tunes`, and a pace in percent.
 * Another tune starts from its beginning. */
static inline void up_music(uint32_t tune, uint32_t pace) {
    up_port.position = up_port.tune == tune + 1 ? up_port.position + up_port.pace : 0;
    up_port.tune = tune + 1;
    up_port.pace = pace;
}

static inline void up_stop_music(void) { up_port.tune = 0; }

/* A number from 0 to `limit` - 1, as the board's `Dice::below`. Start `dice` at `up_port.seed`. */
static inline uint32_t up_below(uint64_t *dice, uint32_t limit) {
    uint64_t mixed = *dice += 0x9e3779b97f4a7c15;
    mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9;
    mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111eb;
    return (uint32_t)((((mixed ^ mixed >> 31) >> 32) * limit) >> 32);
}

/* ---- What is drawn ---- */

typedef struct { int32_t x, y; } UpPoint;
typedef struct { int32_t x, y, width, height; } UpRect;
typedef struct { uint8_t *pixels; UpRect clip; } UpCanvas;

/* Slots or UP_CLEAR, row by row. */
typedef struct { const uint8_t *pixels; int32_t width, height; } UpSprite;

/* `tile` has the size of one tile, and the pixels of all, one tile after another. */
typedef struct {
    const uint16_t *cells;
    int32_t columns, rows;
    uint32_t wraps;
    UpSprite tile;
    uint32_t tile_count;
} UpLayer;

enum { UP_FLIP_X = 1, UP_FLIP_Y = 2, UP_FLIP_DIAGONAL = 4 };

/* A cell of a layer, for the tile with this id, from 0. An empty cell is 0. */
#define UP_TILE(id, flip) ((uint16_t)(((id) + 1) | (flip) << 13))

/* Angles go clockwise, in 65,536ths of a turn. */
#define UP_DEGREES(degrees) ((uint16_t)((degrees) * 65536LL / 360))

/* Letters of 3x5, 5x7, 7x7 and 14x14 pixels. */
typedef enum { UP_SMALL, UP_NORMAL, UP_BOLD, UP_LARGE } UpFont;

/* Which part of a line its x means. */
typedef enum { UP_FROM_LEFT, UP_CENTRED, UP_FROM_RIGHT } UpAnchor;

/* The picture, to return from `upright_draw`, and the part of it that is drawn on. */
__attribute__((weak)) uint8_t up_pixels[UP_HEIGHT][UP_WIDTH];
__attribute__((weak)) UpCanvas up_canvas = {(uint8_t *)up_pixels, {0, 0, UP_WIDTH, UP_HEIGHT}};

/* ---- The imports. Those that draw give false if a number is out of range. ---- */

#define UP_IMPORT(name) __attribute__((import_module("upright"), import_name(#name))) upright_##name
bool UP_IMPORT(fill)(const UpCanvas *, int x, int y, int width, int height, int ink);
bool UP_IMPORT(line)(const UpCanvas *, int x, int y, int to_x, int to_y, int ink);
bool UP_IMPORT(circle)(const UpCanvas *, int x, int y, int radius, int gap, int ink);
bool UP_IMPORT(disc)(const UpCanvas *, int x, int y, int radius, int ink);
bool UP_IMPORT(polygon)(const UpCanvas *, const UpPoint *corners, int count, int ink);
bool UP_IMPORT(text)(const UpCanvas *, int x, int y, UpFont, int ink, const char *text, int length);
bool UP_IMPORT(sprite)(const UpCanvas *, const UpSprite *, int x, int y, int flip, int angle, const uint8_t *inks);
bool UP_IMPORT(tiles)(const UpCanvas *, const UpLayer *, int x, int y);
void UP_IMPORT(log_line)(const char *text, int length);
#undef UP_IMPORT

/* ---- Drawing on `up_canvas` ---- */

static inline void up_fill(int x, int y, int width, int height, int ink) {
    upright_fill(&up_canvas, x, y, width, height, ink);
}

static inline void up_clear(void) { up_fill(0, 0, UP_WIDTH, UP_HEIGHT, UP_BLACK); }

static inline void up_line(int x, int y, int to_x, int to_y, int ink) {
    upright_line(&up_canvas, x, y, to_x, to_y, ink);
}

static inline void up_circle(int x, int y, int radius, int ink) { upright_circle(&up_canvas, x, y, radius, 1, ink); }

static inline void up_disc(int x, int y, int radius, int ink) { upright_disc(&up_canvas, x, y, radius, ink); }

static inline void up_polygon(const UpPoint *corners, int count, int ink) {
    upright_polygon(&up_canvas, corners, count, ink);
}

/* With its top-left corner at (x, y). */
static inline void up_sprite(const UpSprite *sprite, int x, int y) {
    upright_sprite(&up_canvas, sprite, x, y, 0, 0, NULL);
}

/* With its middle at (x, y), flipped and then turned. `inks` is NULL, or the slot to draw for each of the 16. */
static inline void up_posed(const UpSprite *sprite, int x, int y, int flip, int angle, const uint8_t *inks) {
    bool is_on_its_side = flip & UP_FLIP_DIAGONAL;
    int width = is_on_its_side ? sprite->height : sprite->width;
    int height = is_on_its_side ? sprite->width : sprite->height;
    upright_sprite(&up_canvas, sprite, x - width / 2, y - height / 2, flip, angle, inks);
}

/* The layer's pixel (camera_x, camera_y) is at the screen's top-left corner. */
static inline void up_tiles(const UpLayer *layer, int camera_x, int camera_y) {
    upright_tiles(&up_canvas, layer, -camera_x, -camera_y);
}

/* Turns art into pixels: `0` to `9` and `a` to `f` are slots, `.` is see-through, and all else is layout. */
static inline void up_unpack(uint8_t *pixels, size_t room, const char *art) {
    for (uint8_t *end = pixels + room; *art && pixels < end; art++) {
        if (*art == '.') *pixels++ = UP_CLEAR;
        else if (*art >= '0' && *art <= '9') *pixels++ = (uint8_t)(*art - '0');
        else if (*art >= 'a' && *art <= 'f') *pixels++ = (uint8_t)(*art - 'a' + 10);
        else if (*art >= 'A' && *art <= 'F') *pixels++ = (uint8_t)(*art - 'A' + 10);
    }
}

/* ---- Text, in UTF-8. Small letters are drawn as capitals. ---- */

static inline int up_length(const char *text) {
    /* `volatile` keeps the compiler from calling `strlen`, so that the header works without builtins.c. */
    const volatile char *end = text;
    while (*end) end++;
    return (int)(end - text);
}

static inline int up_text_width(UpFont font, const char *text) {
    static const int advances[] = {4, 6, 8, 16};
    int letters = 0;
    for (; *text; text++) letters += (*text & 0xc0) != 0x80;
    return letters == 0 ? 0 : letters * advances[font] - (font == UP_LARGE ? 2 : 1);
}

/* One line, with its top at y. */
static inline void up_text(int x, int y, UpFont font, UpAnchor anchor, int ink, const char *text) {
    int width = up_text_width(font, text);
    int left = anchor == UP_FROM_LEFT ? x : anchor == UP_CENTRED ? x - width / 2 : x - width;
    upright_text(&up_canvas, left, y, font, ink, text, up_length(text));
}

typedef struct { char text[128]; } UpLine;

/* `up_format`'s own: one conversion, such as `%-6.2f`, and the line that it is written to. */
typedef struct {
    char *out, *end;
    bool is_left, has_zeros, is_alternative;
    const char *plus;
    /* The precision is negative if there is none. */
    int width, precision;
} UpConversion;

static inline void up_put(UpConversion *to, const char *text, int length) {
    for (int n = 0; n < length && to->out < to->end; n++) *to->out++ = text[n];
}

static inline void up_repeat(UpConversion *to, char letter, int times) {
    for (int n = 0; n < times && to->out < to->end; n++) *to->out++ = letter;
}

/* Writes a sign or prefix, `zeros` zeros and the text, filled out to the width. */
static inline void up_put_field(UpConversion *to, const char *sign, int zeros, const char *text, int length) {
    int spare = to->width - up_length(sign) - zeros - length;
    if (!to->is_left && !to->has_zeros) up_repeat(to, ' ', spare);
    up_put(to, sign, up_length(sign));
    if (!to->is_left && to->has_zeros) up_repeat(to, '0', spare);
    up_repeat(to, '0', zeros);
    up_put(to, text, length);
    if (to->is_left) up_repeat(to, ' ', spare);
}

/* Writes at least `least` digits that end before `end`, and gives the first. */
static inline char *up_digits(char *end, uint64_t number, unsigned base, bool in_capitals, int least) {
    for (; number > 0 || least > 0; number /= base, least--)
        *--end = (in_capitals ? "0123456789ABCDEF" : "0123456789abcdef")[number % base];
    return end;
}

static inline void up_put_integer(UpConversion *to, const char *sign, uint64_t number, char kind) {
    char room[24], *end = room + sizeof room;
    unsigned base = kind == 'x' || kind == 'X' ? 16 : kind == 'o' ? 8 : 10;
    char *first = up_digits(end, number, base, kind == 'X', to->precision != 0);
    if (to->is_alternative && base == 16 && number > 0) sign = kind == 'X' ? "0X" : "0x";
    if (to->is_alternative && base == 8 && (first == end || *first != '0')) *--first = '0';
    int length = (int)(end - first);
    to->has_zeros &= to->precision < 0;
    up_put_field(to, sign, to->precision > length ? to->precision - length : 0, first, length);
}

static inline void up_put_decimal(UpConversion *to, double number) {
    const char *sign = __builtin_signbit(number) ? "-" : to->plus;
    number = __builtin_fabs(number);
    if (!(number < 1e19)) {
        to->has_zeros = false;
        up_put_field(to, sign, 0, number != number ? "nan" : __builtin_isinf(number) ? "inf" : "big", 3);
        return;
    }
    int places = to->precision < 0 ? 6 : to->precision > 15 ? 15 : to->precision;
    uint64_t one = 1, whole = (uint64_t)(places > 0 ? number : __builtin_rint(number));
    for (int n = 0; n < places; n++) one *= 10;
    uint64_t fraction = places > 0 ? (uint64_t)__builtin_rint((number - (double)whole) * (double)one) : 0;
    char room[40], *end = room + sizeof room, *first = up_digits(end, fraction % one, 10, false, places);
    if (places > 0 || to->is_alternative) *--first = '.';
    first = up_digits(first, whole + fraction / one, 10, false, 1);
    up_put_field(to, sign, 0, first, (int)(end - first));
}

/* Reads a width or a precision, which `*` takes from the arguments. */
static inline int up_read_count(const char **format, __builtin_va_list *arguments) {
    const int most = 9999;
    int count = 0;
    if (**format == '*') {
        ++*format;
        count = __builtin_va_arg(*arguments, int);
    } else {
        for (; **format >= '0' && **format <= '9'; ++*format)
            if (count < most) count = count * 10 + (**format - '0');
    }
    return count > most ? most : count < -most ? -most : count;
}

/* Writes the conversion that follows a `%`, and gives the rest of the format. */
static inline const char *up_convert(UpConversion *to, const char *format, __builtin_va_list *arguments) {
    *to = (UpConversion){to->out, to->end, false, false, false, "", 0, -1};
    for (;; format++) {
        if (*format == '-') to->is_left = true;
        else if (*format == '0') to->has_zeros = true;
        else if (*format == '#') to->is_alternative = true;
        else if (*format == '+') to->plus = "+";
        else if (*format == ' ') to->plus = *to->plus ? to->plus : " ";
        else break;
    }
    to->width = up_read_count(&format, arguments);
    if (to->width < 0) to->is_left = true, to->width = -to->width;
    if (*format == '.') format++, to->precision = up_read_count(&format, arguments);

    /* `long`, `size_t` and `ptrdiff_t` have 32 bits in WebAssembly. */
    int bits = 32;
    for (; *format == 'h' || *format == 'l' || *format == 'j' || *format == 'z' || *format == 't'; format++) {
        if (*format == 'h') bits = bits == 32 ? 16 : 8;
        if (*format == 'j' || (*format == 'l' && format[1] == 'l')) bits = 64;
    }

    char kind = *format;
    if (kind == 'd' || kind == 'i' || kind == 'u' || kind == 'x' || kind == 'X' || kind == 'o') {
        uint64_t mask = UINT64_MAX >> (64 - bits);
        uint64_t number = bits == 64 ? __builtin_va_arg(*arguments, uint64_t) : __builtin_va_arg(*arguments, unsigned);
        bool is_signed = kind == 'd' || kind == 'i', is_negative = is_signed && (number >> (bits - 1) & 1);
        up_put_integer(to, is_negative ? "-" : is_signed ? to->plus : "", (is_negative ? -number : number) & mask, kind);
    } else if (kind == 'p') {
        up_put_integer(to, "0x", (uintptr_t)__builtin_va_arg(*arguments, void *), 'x');
    } else if (kind == 'f' || kind == 'F' || kind == 'g' || kind == 'G' || kind == 'e' || kind == 'E') {
        up_put_decimal(to, __builtin_va_arg(*arguments, double));
    } else if (kind == 's') {
        const char *text = __builtin_va_arg(*arguments, const char *);
        int length = 0;
        while (length != to->precision && ((const volatile char *)text)[length]) length++;
        up_put_field(to, "", 0, text, length);
    } else if (kind == 'c') {
        char letter = (char)__builtin_va_arg(*arguments, int);
        up_put_field(to, "", 0, &letter, 1);
    } else if (kind == '%' || kind == 0) {
        up_put(to, "%", 1);
    } else {
        /* With this argument's size unknown, none of the rest can be found. */
        up_put(to, "%?", 2);
        return "";
    }
    return kind ? format + 1 : format;
}

/* As `snprintf`, for up to 127 bytes. Use it in place: `up_format("SCORE %06u", score).text`.
 * %e and %g are written as %f, which has up to 15 places and writes "big" from 1e19 up. */
__attribute__((format(printf, 1, 2))) static inline UpLine up_format(const char *format, ...) {
    UpLine line = {{0}};
    UpConversion to = {.out = line.text, .end = line.text + sizeof line.text - 1};
    __builtin_va_list arguments;
    __builtin_va_start(arguments, format);
    while (*format) {
        if (*format == '%') format = up_convert(&to, format + 1, &arguments);
        else up_put(&to, format++, 1);
    }
    __builtin_va_end(arguments);
    return line;
}

static inline void up_log_text(const char *text) { upright_log_line(text, up_length(text)); }

/* Logs a line, formatted as by `up_format`. It shows under `upright --game FILE`, and never changes a game. */
#define up_log(...) up_log_text(up_format(__VA_ARGS__).text)

/* Stops with ROM ERROR, and this as its cause. */
_Noreturn static inline void up_fail(const char *cause) {
    for (size_t n = 0; cause[n] && n < sizeof up_port.last_words; n++) up_port.last_words[n] = cause[n];
    __builtin_trap();
}

/* ---- The exports. Define the first four, and any of the rest. ---- */

#define UP_EXPORT(name) __attribute__((export_name("upright_" #name))) upright_##name
const char *UP_EXPORT(info)(void);
void UP_EXPORT(start)(void);
void UP_EXPORT(step)(uint32_t controls);
void *UP_EXPORT(draw)(uint32_t calm);
void *UP_EXPORT(page)(uint32_t page, uint32_t frame, uint32_t calm);
uint32_t UP_EXPORT(pilot)(void);
const char *UP_EXPORT(status)(void);
const char *UP_EXPORT(summary)(void);
const char *UP_EXPORT(check)(void);
void UP_EXPORT(step_together)(uint32_t first, uint32_t second);
void UP_EXPORT(join)(void);
uint32_t UP_EXPORT(pilot_together)(uint32_t seat);
#undef UP_EXPORT

#endif
