/* Lua: runs `script.lua`, which finds SEED and SIZE in globals. */
#include "../../workload.h"
#include "lauxlib.h"
#include "lualib.h"

int main(int argc, char **argv) {
    int size = start(argc, argv, 10);
    lua_State *lua = luaL_newstate();
    CHECK(lua);
    luaL_openlibs(lua);
    lua_pushinteger(lua, random_bits());
    lua_setglobal(lua, "SEED");
    lua_pushinteger(lua, size);
    lua_setglobal(lua, "SIZE");
    if (luaL_dofile(lua, "script.lua"))
        fail(lua_tostring(lua, -1));
    lua_close(lua);
    return 0;
}
