/* require() and the CommonJS wrapper. */
#include "js/modules.h"

#include <string.h>

static JSValueConst program_cache(rl_js *js) {
  if (!JS_IsObject(js->slots[RL_JS_PROGRAM_CACHE]))
    js->slots[RL_JS_PROGRAM_CACHE] = JS_NewObjectProto(js->ctx, JS_NULL);
  return js->slots[RL_JS_PROGRAM_CACHE];
}

/* The function that serves as require() also serves as require.resolve(). */
enum { LOAD, RESOLVE_ONLY };

static JSValue require_file(rl_js *js, const char *referrer, const char *specifier, int job) {
  char path[PATH_MAX];
  if (!rl_js_resolve(js->ctx, referrer, specifier, true, path))
    return rl_js_throw_coded(js->ctx, "MODULE_NOT_FOUND", "Cannot find module '%s'", specifier);
  return job == LOAD ? rl_js_load_commonjs(js, path, JS_UNDEFINED, false)
                     : JS_NewString(js->ctx, path);
}

static JSValue require(JSContext *ctx, JSValueConst self, int argc, JSValueConst *argv, int job,
                       JSValue *data) {
  (void)self;
  if (job == RESOLVE_ONLY && argc > 1 && JS_IsObject(argv[1]))
    rl_js_refuse(ctx, "require.resolve() with options");
  if (!JS_IsString(argv[0]))
    rl_js_refuse(ctx, "require() of something other than a string");
  const char *specifier = JS_ToCString(ctx, argv[0]), *referrer = JS_ToCString(ctx, data[0]);
  const char *builtin = rl_js_builtin_name(ctx, specifier);
  JSValue result;
  if (builtin)
    result = job == LOAD ? rl_js_require_library(ctx, builtin) : JS_DupValue(ctx, argv[0]);
  else
    result = require_file(rl_js_of(ctx), referrer, specifier, job);
  JS_FreeCString(ctx, specifier);
  JS_FreeCString(ctx, referrer);
  return result;
}

JSValue rl_js_new_require(JSContext *ctx, JSValueConst referrer) {
  JSValue function = JS_NewCFunctionData(ctx, require, 1, LOAD, 1, &referrer);
  JSValue resolve = JS_NewCFunctionData(ctx, require, 1, RESOLVE_ONLY, 1, &referrer);
  rl_js_guard(ctx, resolve, "require.resolve", "paths");
  JS_SetPropertyStr(ctx, function, "resolve", resolve);
  JS_SetPropertyStr(ctx, function, "main",
                    JS_DupValue(ctx, rl_js_of(ctx)->slots[RL_JS_MAIN_MODULE]));
  JS_SetPropertyStr(ctx, function, "cache", JS_DupValue(ctx, program_cache(rl_js_of(ctx))));
  rl_js_guard(ctx, function, "require", "extensions");
  return function;
}

static JSValue run_body(JSContext *ctx, JSValueConst body, JSValueConst module, const char *path) {
  size_t directory = (size_t)(strrchr(path, '/') - path);
  JSValue filename = JS_NewString(ctx, path);
  JSValue arguments[] = {JS_GetPropertyStr(ctx, module, "exports"),
                         rl_js_new_require(ctx, filename), JS_DupValue(ctx, module), filename,
                         JS_NewStringLen(ctx, path, directory ? directory : 1)};
  JSValue result = JS_Call(ctx, body, arguments[0], RL_COUNT_OF(arguments), arguments);
  for (size_t i = 0; i < RL_COUNT_OF(arguments); i++)
    JS_FreeValue(ctx, arguments[i]);
  return result;
}

static JSValue run_file(rl_js *js, const char *path, JSValue body, JSValueConst module) {
  JSContext *ctx = js->ctx;
  rl_module_kind kind = JS_IsUndefined(body) ? rl_js_module_kind(js, path) : RL_MODULE_COMMONJS;
  if (kind == RL_MODULE_JSON) {
    rl_source source = rl_js_read_source(js, path);
    JSValue parsed = JS_ParseJSON(ctx, source.text, source.size, path);
    rl__free(js->loop, source.text);
    if (JS_IsException(parsed))
      rl_js_fail_to_load(js, path);
    JS_SetPropertyStr(ctx, module, "exports", parsed);
    return JS_UNDEFINED;
  }
  if (JS_IsUndefined(body) && kind != RL_MODULE_ES)
    body = rl_js_compile(js, path, &kind);
  if (kind == RL_MODULE_ES)
    rl_js_refuse(ctx, "require() of an ES module");
  JSValue result = run_body(ctx, body, module, path);
  JS_FreeValue(ctx, body);
  return result;
}

static JSValue new_module(JSContext *ctx, const char *path, bool is_main) {
  JSValue module = JS_NewObject(ctx);
  JS_SetPropertyStr(ctx, module, "id", JS_NewString(ctx, is_main ? "." : path));
  JS_SetPropertyStr(ctx, module, "exports", JS_NewObject(ctx));
  JS_SetPropertyStr(ctx, module, "filename", JS_NewString(ctx, path));
  JS_SetPropertyStr(ctx, module, "loaded", JS_FALSE);
  rl_js_guard(ctx, module, "module", "path paths parent children require isPreloading");
  return module;
}

static void forget(JSContext *ctx, JSValueConst cache, const char *path) {
  JSAtom key = JS_NewAtom(ctx, path);
  JS_DeleteProperty(ctx, cache, key, 0);
  JS_FreeAtom(ctx, key);
}

JSValue rl_js_load_commonjs(rl_js *js, const char *path, JSValue body, bool is_main) {
  JSContext *ctx = js->ctx;
  JSValue cache = program_cache(js), result = JS_UNDEFINED;
  JSValue module = JS_GetPropertyStr(ctx, cache, path);
  if (JS_IsUndefined(module)) {
    module = new_module(ctx, path, is_main);
    JS_SetPropertyStr(ctx, cache, path, JS_DupValue(ctx, module));
    if (is_main)
      rl_js_set_slot(js, RL_JS_MAIN_MODULE, JS_DupValue(ctx, module));
    result = run_file(js, path, body, module);
    if (JS_IsException(result))
      forget(ctx, cache, path);
    else
      JS_SetPropertyStr(ctx, module, "loaded", JS_TRUE);
  } else {
    JS_FreeValue(ctx, body);
  }
  if (!JS_IsException(result)) {
    JS_FreeValue(ctx, result);
    result = JS_GetPropertyStr(ctx, module, "exports");
  }
  JS_FreeValue(ctx, module);
  return result;
}
