/* QuickJS: calls `main(SEED, SIZE)` in `script.js`, and prints what it returns. */
#include "../../workload.h"
#include "quickjs.h"

int main(int argc, char **argv) {
    static char script[1 << 14];
    int size = start(argc, argv, 5);
    FILE *file = fopen("script.js", "r");
    CHECK(file);
    size_t length = fread(script, 1, sizeof script / 2, file);
    length += sprintf(script + length, "main(%u, %d)", random_bits(), size);

    JSContext *context = JS_NewContext(JS_NewRuntime());
    JSValue result = JS_Eval(context, script, length, "script.js", JS_EVAL_TYPE_GLOBAL);
    if (JS_IsException(result))
        fail(JS_ToCString(context, JS_GetException(context)));
    puts(JS_ToCString(context, result));
    return 0;
}
