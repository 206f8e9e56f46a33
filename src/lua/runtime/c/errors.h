/* Lua's errors: throwing and catching them, and the trace of one that ends the game. */

#define CABINET(name) __attribute__((import_module("upright"), import_name(#name)))

/* The name under which the kit's own Lua is loaded. A trace leaves it out. */
#define KIT "upright"
#define MOST_LEVELS 200
#define LINE_BYTES 160

/* A protected call that is under way. */
struct attempt {
    lua_State *thread;
    void (*function)(lua_State *, void *);
    void *data;
    struct attempt *outer;
};

CABINET(try_call) int try_call(struct attempt *);
CABINET(throw) _Noreturn void throw(void);

static struct attempt *innermost;
/* The coroutine that the latest error came out of, if it did. */
static lua_State *failed_coroutine;
/* These are static, since the memory may be full. */
static char cause[512], calls[10 * LINE_BYTES], place[LINE_BYTES];

/* A throw leaves the C stack's pointer where it was thrown. This function's return puts it back. */
__attribute__((noinline)) static void try_running(lua_State *L, void (*function)(lua_State *, void *), void *data) {
    struct attempt attempt = {L, function, data, innermost};
    innermost = &attempt;
    try_call(&attempt);
    innermost = attempt.outer;
}

__attribute__((export_name("upright_try"))) void upright_try(struct attempt *attempt) {
    attempt->function(attempt->thread, attempt->data);
}

/* Adds a line to `calls`, unless it is full or the line repeats the last, as in recursion. */
static void note_call(const lua_Debug *call) {
    char line[LINE_BYTES];
    /* The lines outside all functions would have the name that the kit calls them by. */
    const char *name = call->name && strcmp(call->what, "main") != 0 ? call->name : "", *in = *name ? " in " : "";
    size_t used = strlen(calls);
    snprintf(line, sizeof line, "\n%s:%d%s%s", call->short_src, call->currentline, in, name);
    if (used == 0) snprintf(place, sizeof place, "%s:%d: ", call->short_src, call->currentline);
    else if (strcmp(strrchr(calls, '\n'), line) == 0) return;
    if (used + strlen(line) < sizeof calls) strcpy(calls + used, line);
}

/* Lists the game's calls that are under way, through every coroutine, and sets `place` to the innermost. */
static void note_calls(void) {
    lua_Debug call;
    calls[0] = place[0] = 0;
    for (struct attempt *attempt = innermost; attempt; attempt = attempt->outer) {
        if (attempt->outer && attempt->outer->thread == attempt->thread) continue;
        for (int level = 0; level < MOST_LEVELS && lua_getstack(attempt->thread, level, &call); level++) {
            lua_getinfo(attempt->thread, "Sln", &call);
            if (call.currentline > 0 && strcmp(call.short_src, KIT) != 0) note_call(&call);
        }
    }
}

/* Whether this call is `coroutine.wrap` passing on an error whose calls have been noted. */
static int passes_error_on(const CallInfo *call) {
    const TValue *function = s2v(call->func.p);
    return ttisCclosure(function) && clCvalue(function)->f == luaB_auxwrap &&
           thvalue(&clCvalue(function)->upvalue[0]) == failed_coroutine;
}

/* Lua calls no handler when memory runs out, or in a coroutine. */
static _Noreturn void throw_status(int status) {
    if (status != LUA_YIELD) {
        lua_State *L = innermost->thread;
        int ends_coroutine = innermost->outer && innermost->outer->thread != L;
        if ((ends_coroutine || status == LUA_ERRMEM) && !passes_error_on(L->ci)) note_calls();
        failed_coroutine = ends_coroutine ? L : NULL;
    }
    throw();
}

/* What follows `file:12: ` in a message that starts so, or else NULL. */
static const char *after_place(const char *message) {
    for (const char *colon = strchr(message, ':'); colon; colon = strchr(colon + 1, ':')) {
        size_t digits = strspn(colon + 1, "0123456789");
        if (digits > 0 && strncmp(colon + 1 + digits, ": ", 2) == 0) return colon + digits + 3;
    }
    return NULL;
}

/* Ends the game. A message is given the game's own line, in place of the kit's or of none. */
static _Noreturn void fail(const char *message) {
    const char *rest = after_place(message);
    if (rest && strncmp(message, KIT ":", strlen(KIT ":")) != 0) snprintf(cause, sizeof cause, "%s", message);
    else snprintf(cause, sizeof cause, "%s%s", place, rest ? rest : message);
    for (char *letter = cause; *letter; letter++) {
        if (*letter == '\n') *letter = ' ';
    }
    __builtin_trap();
}

static _Noreturn void fail_for_memory(void) {
    fail("out of memory: a Lua game may use 12 MiB");
}

/* For the kit's own memory, which Lua does not know of. */
_Noreturn void upright_out_of_memory(void) {
    note_calls();
    fail_for_memory();
}

/* What a game calls instead of each of PICO-8's most used functions. */
static const char *const pico_8_names[][2] = {
    {"abs", "math.abs"},     {"add", "table.insert"}, {"all", "ipairs"},   {"btn", "pad.a, pad.left and so on"},
    {"btnp", "pad.pressed"}, {"circ", "circle"},      {"circfill", "disc"}, {"cls", "clear"},
    {"del", "table.remove"}, {"flr", "math.floor"},   {"max", "math.max"}, {"mid", "clamp"},
    {"min", "math.min"},     {"pset", "plot"},        {"rectfill", "fill"}, {"rnd", "dice"},
    {"sfx", "play"},         {"spr", "sprite"},       {"sqrt", "math.sqrt"},
};

static const char *with_advice(lua_State *L, const char *message) {
    char missing[LINE_BYTES];
    for (size_t place = 0; place < sizeof pico_8_names / sizeof *pico_8_names; place++) {
        snprintf(missing, sizeof missing, "call a nil value (global '%s')", pico_8_names[place][0]);
        if (strstr(message, missing)) return lua_pushfstring(L, "%s; use %s", message, pico_8_names[place][1]);
    }
    return message;
}

/* The handler of errors that no pcall catches. */
static int on_error(lua_State *L) {
    if (!passes_error_on(L->ci->previous)) note_calls();
    if (!lua_isstring(L, 1) && !luaL_callmeta(L, 1, "__tostring")) {
        lua_pushfstring(L, "an error was raised with a %s value", luaL_typename(L, 1));
    }
    const char *message = lua_tostring(L, -1);
    fail(message && *message ? with_advice(L, message) : "an error was raised with no message");
}

/* With no cause of its own, the cabinet has stopped the game, as in an endless loop. */
const char *upright_fault_text(void) {
    static char text[sizeof cause + sizeof calls];
    if (!cause[0]) note_calls();
    snprintf(text, sizeof text, "%s%s", cause, calls);
    return text;
}
