/* Starts Lua, and calls the hooks that the kit's boot.lua returns. */

/* What stays on Lua's stack between calls. */
enum { HANDLER = 1, HOOKS };

static const luaL_Reg libraries[] = {
    {LUA_GNAME, luaopen_base},         {LUA_COLIBNAME, luaopen_coroutine}, {LUA_MATHLIBNAME, luaopen_math},
    {LUA_STRLIBNAME, luaopen_string},  {LUA_TABLIBNAME, luaopen_table},    {LUA_UTF8LIBNAME, luaopen_utf8},
};

/* The name and value of a function's nth upvalue. The kit looks through them for what `draw` has changed. */
static int upvalue(lua_State *L) {
    const char *name = lua_getupvalue(L, 1, (int)luaL_checkinteger(L, 2));
    if (!name) return 0;
    lua_pushstring(L, name);
    lua_insert(L, -2);
    return 2;
}

static void run(lua_State *L, int arguments) {
    int status = lua_pcall(L, arguments, 1, HANDLER);
    if (status == LUA_ERRMEM) fail_for_memory();
    if (status != LUA_OK) fail(lua_isstring(L, -1) ? lua_tostring(L, -1) : "Lua has failed");
}

lua_State *upright_boot(lua_Alloc allocate, const luaL_Reg *natives, const char *boot, size_t length) {
    lua_State *L = lua_newstate(allocate, NULL);
    for (size_t place = 0; place < sizeof libraries / sizeof *libraries; place++) {
        luaL_requiref(L, libraries[place].name, libraries[place].func, 1);
        lua_pop(L, 1);
    }
    lua_pushcfunction(L, on_error);
    if (luaL_loadbufferx(L, boot, length, "=" KIT, "t") != LUA_OK) fail(lua_tostring(L, -1));
    lua_newtable(L);
    luaL_setfuncs(L, natives, 0);
    lua_pushcfunction(L, upvalue);
    lua_setfield(L, -2, "upvalue");
    run(L, 1);
    return L;
}

/* It leaves the hook's result on top of the stack. */
void upright_call(lua_State *L, const char *hook, lua_Integer first, lua_Integer second) {
    /* It may be from a call whose heap has been put back. */
    failed_coroutine = NULL;
    lua_settop(L, HOOKS);
    lua_getfield(L, HOOKS, hook);
    lua_pushinteger(L, first);
    lua_pushinteger(L, second);
    run(L, 2);
}

/* Lets Lua allocate this much before it next collects. On a snapshot, collecting would be work thrown away. */
void upright_postpone_collection(lua_State *L, size_t bytes) {
    luaE_setdebt(G(L), -(l_mem)bytes);
}
