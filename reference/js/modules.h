/* Finding, reading and running the program's own files. */
#ifndef RL_JS_MODULES_H
#define RL_JS_MODULES_H

#include "js/engine.h"

typedef enum {
  RL_MODULE_COMMONJS,
  RL_MODULE_ES,
  RL_MODULE_JSON,
  RL_MODULE_UNDECLARED, /* only its syntax can tell */
} rl_module_kind;

/* NUL-terminated, from the loop's allocator. */
typedef struct {
  char *text;
  size_t size;
} rl_source;

/* source.c. A file that cannot be read voids the run. */
rl_source rl_js_read_source(rl_js *js, const char *path);
rl_module_kind rl_js_module_kind(rl_js *js, const char *path);
/* Compiles without running: a function for CommonJS, a module record otherwise. Settles an
 * undeclared `*kind`. A syntax error voids the run, since it may be QuickJS that falls short. */
JSValue rl_js_compile(rl_js *js, const char *path, rl_module_kind *kind);
/* Voids the run with the pending exception, which arose from loading `path`. */
_Noreturn void rl_js_fail_to_load(rl_js *js, const char *path);

/* resolve.c: the library name of a built-in, or NULL for a path. Packages are refused. */
const char *rl_js_builtin_name(JSContext *ctx, const char *specifier);
/* Finds the file that `specifier` names from the file `referrer`. `guess` adds require's guesses.
 */
bool rl_js_resolve(JSContext *ctx, const char *referrer, const char *specifier, bool guess,
                   char path[PATH_MAX]);

/* commonjs.c. `body` is the compiled file, or JS_UNDEFINED; it is taken over. */
JSValue rl_js_load_commonjs(rl_js *js, const char *path, JSValue body, bool is_main);
JSValue rl_js_new_require(JSContext *ctx, JSValueConst referrer);

/* esm.c */
void rl_js_esm_init(rl_js *js);
void rl_js_set_import_meta(JSContext *ctx, JSValueConst module, const char *path);

#endif
