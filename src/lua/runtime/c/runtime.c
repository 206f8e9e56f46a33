/* All the C as one unit, so that the compiler can inline across Lua's files. */

#include "settings.h"

#include "lapi.c"
#include "lcode.c"
#include "lctype.c"
#include "ldebug.c"
#include "ldo.c"
#include "ldump.c"
#include "lfunc.c"
#include "lgc.c"
#include "llex.c"
#include "lmem.c"
#include "lobject.c"
#include "lopcodes.c"
#include "lparser.c"
#include "lstate.c"
#include "lstring.c"
#include "ltm.c"
#include "lundump.c"
#include "lzio.c"

/* An address would make the order of `pairs` depend on the size of the art and the source. */
#undef point2uint
#define point2uint(object) upright_key_number((void *)(uintptr_t)(object))
#include "ltable.c"

/* Each jump notes where it is, so that the trace of an endless loop has the loop's line. */
#undef GETARG_sJ
#define GETARG_sJ(i) (savepc(L), getarg(i, POS_sJ, SIZE_sJ) - OFFSET_sJ)
#include "lvm.c"

#include "lauxlib.c"

/* There are no files and no clock. The kit removes or replaces the functions that would use these. */
#define luaL_loadfilex(L, name, mode) LUA_ERRFILE
#define time(pointer) 0
#include "lbaselib.c"
#include "lcorolib.c"
#include "lmathlib.c"
#include "lstrlib.c"
#include "ltablib.c"
#include "lutf8lib.c"

#include "errors.h"
#include "calls.h"
#include "no_system.h"
