/* How Lua is configured. Its own files are compiled unchanged. */

#define LUA_CORE
#define LUA_LIB
#define ltable_c
#define lvm_c
#define NDEBUG
#include "lprefix.h"

#include <math.h>
#include <stdint.h>
#include <time.h>

#include "luaconf.h"

#undef LUAI_FUNC
#undef LUAI_DDEC
#undef LUAI_DDEF
#define LUAI_FUNC static
#define LUAI_DDEC(definition) static definition
#define LUAI_DDEF static

/* The same hashes and the same sorting everywhere. */
#define luai_makeseed(L) 1u
#define l_randomizePivot() (~0u)

/* Calls through C, such as pcall, take about ten of the cabinet's 1,000 each. */
#define LUAI_MAXCCALLS 80
/* Endless recursion then overflows the stack well before it fills the memory. */
#undef LUAI_MAXSTACK
#define LUAI_MAXSTACK 100000

#define LUA_USE_JUMPTABLE 0
#define l_signalT int
#undef lua_getlocaledecpoint
#define lua_getlocaledecpoint() '.'
#define lua_writestring(text, length) ((void)(text), (void)(length))
#define lua_writeline() ((void)0)
#define lua_writestringerror(format, text) ((void)(text))

struct lua_State;
static void try_running(struct lua_State *L, void (*function)(struct lua_State *, void *), void *data);
static _Noreturn void throw_status(int status);
#define luai_jmpbuf char
#define LUAI_TRY(L, jump, statement) try_running(L, f, ud)
#define LUAI_THROW(L, jump) throw_status((jump)->status)

/* A number for an object that is a table's key. It is kept in the four bytes before the object. */
unsigned upright_key_number(void *object);
#define luai_userstatethread(L, thread) (*(unsigned *)lua_getextraspace(thread) = 0)

/* `fmod` goes bit by bit. For a whole divisor, as in `x % 292`, this gives the same exact result. */
static inline double floored_remainder(double a, double b) {
    if (b >= 1 && b < 1e9 && b == floor(b) && a > 0 && a < 1e15) {
        double left = a - floor(a / b) * b;
        return left < 0 ? left + b : left;
    }
    double left = fmod(a, b);
    return (left > 0 ? b < 0 : left < 0 && b > 0) ? left + b : left;
}
#define luai_nummod(L, a, b, result) ((void)L, (result) = floored_remainder(a, b))
